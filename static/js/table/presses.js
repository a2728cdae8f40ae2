/**
 * Makes a double press count once, anywhere on the page. The first half can move, make or focus another control,
 * and the second half would then act on something that the player never chose.
 */

/** The usual limit of a double click. */
const DOUBLE_MS = 500;
/** Less than the distance between the middles of two cards. */
const DOUBLE_PX = 40;
/** Controls that are meant to be pressed twice: a raised card is played by its second tap. */
const TAKES_TWO = ".card.raised, input, [data-repeats]";

/** @typedef {{at: number, control: Element, key?: string, point?: [number, number]}} Press */

/** @param {Event} event */
function controlOf({ target }) {
  const element = target instanceof Element ? target : document.body;
  return element.closest("label")?.control ?? element.closest("button, a") ?? element;
}

/** @param {Press} first @param {Press} second */
function isDouble(first, second) {
  if (second.at - first.at >= DOUBLE_MS) return false;
  if (!first.point || !second.point) return first.key === second.key;
  return Math.hypot(first.point[0] - second.point[0], first.point[1] - second.point[1]) < DOUBLE_PX;
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardPresses() {
  /** @type {Press | null} The latest that was let through. */
  let last = null;

  /** @param {UIEvent} event @param {Pick<Press, "key" | "point">} how */
  function judge(event, how) {
    const press = { at: event.timeStamp, control: controlOf(event), ...how };
    // The browser's own count knows the player's double-click speed, and a first click made on the page before.
    const isSecond = event.detail === 2 || (last && isDouble(last, press));
    if (isSecond && !(press.control === last?.control && press.control.matches(TAKES_TWO))) ignore(event);
    else last = press;
  }

  /** Enter and Space arrive as clicks with no count. @param {MouseEvent} event */
  function onClick(event) {
    if (event.isTrusted) judge(event, event.detail ? { point: [event.clientX, event.clientY] } : { key: "Enter" });
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key } = event;
    if (key === "Enter" && event.repeat) return ignore(event);
    if (key === "Enter" || key === " ") return;
    const isTyping = controlOf(event).matches("input, textarea, select");
    const isShortcut = key.length === 1 && !(isTyping || event.altKey || event.ctrlKey || event.metaKey);
    if (isShortcut) judge(event, { key });
    else last = null; // after an arrow or Tab, the player has chosen where the next press goes
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}

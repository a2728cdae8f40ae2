/** The keyboard's place among the cards: one tab stop a group, arrow keys within it, and a neighbour after a play. */

const HAND = '[data-zone="hand-bottom"]';
const STACKS = ".stacks.bottom";
const GROUPS = `${HAND}, ${STACKS}, [data-zone="table"], .choices, .calls`;

/** @param {Element | null | undefined} group */
const buttonsOf = (group) => [...(group?.querySelectorAll("button") ?? [])];

/** The nearest button in the row above or below. @param {HTMLElement} from @param {HTMLElement[]} all @param {number} way */
function acrossRows(from, all, way) {
  const rise = (/** @type {HTMLElement} */ to) => to.getBoundingClientRect().y - from.getBoundingClientRect().y;
  const distance = (/** @type {HTMLElement} */ to) =>
    Math.hypot(to.getBoundingClientRect().x - from.getBoundingClientRect().x, rise(to));
  return all.filter((to) => rise(to) * way > 1).sort((a, b) => distance(a) - distance(b))[0];
}

export class Roving {
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.addEventListener("focusin", () => this.#setStops());
    document.addEventListener("keydown", (event) => this.#arrow(event));
  }

  /** The cards that the player plays from: the hand, and then the tops of their stacks. */
  hand() {
    return [HAND, STACKS].flatMap((group) => buttonsOf(this.#root.querySelector(group)));
  }

  focusHand(place = 0) {
    const cards = this.hand();
    const target = cards[Math.min(place, cards.length - 1)] ?? this.#root.querySelector(HAND);
    target?.focus({ preventScroll: true });
  }

  /** @param {() => void} arrange */
  keep(arrange) {
    const focused = document.activeElement;
    const place = this.hand().indexOf(/** @type {HTMLButtonElement} */ (focused));
    const wasOnCards = focused?.closest(GROUPS);
    arrange();
    const isLost = focused !== document.activeElement || (focused?.matches(HAND) && this.hand().length > 0);
    if (wasOnCards && isLost) this.focusHand(Math.max(place, 0));
    this.#setStops();
  }

  #setStops() {
    for (const group of this.#root.querySelectorAll(GROUPS)) {
      const all = buttonsOf(group);
      const stop =
        all.find((each) => each === document.activeElement) ??
        all.find((each) => each.getAttribute("tabindex") === "0");
      for (const button of all) button.tabIndex = button === (stop ?? all[0]) ? 0 : -1;
    }
  }

  /** @param {KeyboardEvent} event */
  #arrow(event) {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || !(target instanceof HTMLElement)) return;
    if (target.matches("body, main") && (key === "ArrowLeft" || key === "ArrowRight")) return this.focusHand();
    const all = target.closest(`${HAND}, ${STACKS}`) ? this.hand() : buttonsOf(target.closest(GROUPS));
    const place = all.indexOf(/** @type {HTMLButtonElement} */ (target));
    if (place < 0) return;
    /** @type {Record<string, () => HTMLElement | undefined>} */
    const ways = {
      ArrowLeft: () => all.at(place - 1),
      ArrowRight: () => all[(place + 1) % all.length],
      ArrowUp: () => acrossRows(target, all, -1),
      ArrowDown: () => acrossRows(target, all, 1),
      Home: () => all[0],
      End: () => all.at(-1),
    };
    if (!Object.hasOwn(ways, key)) return;
    event.preventDefault();
    ways[key]()?.focus();
  }
}

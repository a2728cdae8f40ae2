/** Small pieces that the room's features share. */

import { html, nothing } from "../../vendor/lit-html.js";

/** @import {Snapshot, TableApi} from "../table/types.js" */

const MICROPHONE = "M12 3a3 3 0 0 0-3 3v5a3 3 0 0 0 6 0V6a3 3 0 0 0-3-3M5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21";
const PATHS = {
  phrase: "M6 4h12a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8 10h.1M12 10h.1M16 10h.1",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  eye: "M2 12c5-8 15-8 20 0-5 8-15 8-20 0M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  copy: "M9 9h11v12H9zM5 15H4V3h11v2",
  headset: "M4 14v-2a8 8 0 0 1 16 0v2M4 14h3v6H6a2 2 0 0 1-2-2zM20 14h-3v6h1a2 2 0 0 0 2-2z",
  microphone: MICROPHONE,
  muted: `${MICROPHONE}M4 3l16 18`,
  speaking: "M4 10v4M8 7v10M12 4v16M16 7v10M20 10v4",
  connecting: "M5 12h.1M12 12h.1M19 12h.1",
  leave: "M2 12c5-5 15-5 20 0l-2 4-4-1.5V12a14 14 0 0 0-8 0v2.5L4 16z",
};
const BUBBLE_MS = 4000;

/** @param {keyof PATHS} name */
export const icon = (name) =>
  html`<svg class="icon room-icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]}></path></svg>`;

/** A new element at the end of a slot. @param {HTMLElement} slot @param {string} className */
export const part = (slot, className) => slot.appendChild(Object.assign(document.createElement("div"), { className }));

/** @param {Snapshot} snapshot */
export const ownChair = ({ players, you }) => players[you ?? 0]?.chair ?? 0;

/** Shows words at a plate for a moment. It is for the eye only. @param {HTMLElement} plate @param {string} text */
export function bubble(plate, text, look = "spoken") {
  plate.querySelector(".bubble")?.remove();
  const shown = Object.assign(part(plate, `bubble ${look}`), { textContent: text, ariaHidden: "true" });
  setTimeout(() => shown.remove(), BUBBLE_MS);
}

/** The same for the table's own words, which must not look like a player's. @param {TableApi} api @param {string} text */
export const remark = (api, text) => bubble(api.plateOf(ownChair(api.snapshot())), text, "remark");

/** @typedef {[label: string, run: () => void]} Answer */

/** Words above the board, with the answers to them. @param {string} text @param {Answer | null} yes @param {Answer | null} no */
export function strip(text, yes, no) {
  /** @param {Answer | null} answer @param {string} look */
  const button = (answer, look) =>
    answer ? html`<button type="button" class=${look} @click=${answer[1]}>${answer[0]}</button>` : nothing;
  return html`<div class="strip paper"><p>${text}</p>
    <div class="actions">${button(yes, "button primary")}${button(no, "button")}</div></div>`;
}

/** Runs a drawing that may remove the focused button, without dropping a keyboard at the top of the page.
 * @param {HTMLElement} element @param {() => void} draw @param {() => HTMLElement | null} refuge */
export function keepingFocus(element, draw, refuge = () => document.querySelector("main")) {
  const hadFocus = element.contains(document.activeElement);
  draw();
  if (hadFocus && !element.contains(document.activeElement)) refuge()?.focus({ preventScroll: true });
}

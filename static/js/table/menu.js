/** The table's menu, and the letter keys that run its items. */

import { html, nothing } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { get } from "../preferences.js";
import { openDialog } from "./dialog.js";

/** @import {MenuItem} from "./types.js" */
/** @import {Words} from "./words.js" */

/** @param {MenuItem} item @param {() => void} run */
function menuButton({ label, key }, run) {
  const shortcut = (get("keys") && key?.toUpperCase()) || nothing;
  return html`<button type="button" class="button" aria-keyshortcuts=${shortcut} @click=${run}>
    ${label}${shortcut === nothing ? nothing : html`<kbd aria-hidden="true">${shortcut}</kbd>`}</button>`;
}

/** @param {Words} words */
function termsOfResigning(words) {
  if (words.snapshot.setup.daily) return gettext("This is your only try today.");
  if (!words.isInPairs) return gettext("The other player wins the match. You can play again afterwards.");
  const partner = words.snapshot.players.findIndex((_, seat) => seat !== words.you && words.isOurs(words.sideOf(seat)));
  const loss = gettext("The other pair wins the match. You can play again afterwards.");
  if (words.snapshot.players[partner]?.computer) return loss;
  return `${format(gettext("Your partner, %(name)s, must agree."), { name: words.name(partner) })} ${loss}`;
}

/** @param {Words} words @param {() => void} resign */
export function confirmResigning(words, resign) {
  const confirm = () => {
    dialog.close();
    resign();
  };
  const dialog = openDialog(
    gettext("Resign the match?"),
    html`<p>${termsOfResigning(words)}</p>
      <div class="actions">
        <button type="button" class="button" @click=${() => dialog.close()}>${gettext("Keep playing")}</button>
        <button type="button" class="button danger" @click=${confirm}>${gettext("Resign")}</button>
      </div>`,
  );
}

/** A keyboard with another alphabet gives the Latin letter of the same key. @param {KeyboardEvent} event */
function letterOf({ key, code }) {
  const isOtherAlphabet = /^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key);
  return (isOtherAlphabet ? code.replace("Key", "") : key).toLowerCase();
}

export class Menu {
  /** @type {MenuItem[]} */
  #added = [];
  #first;
  #last;

  /** Added items go between the two lists. @param {MenuItem[]} first @param {MenuItem[]} last */
  constructor(first, last) {
    this.#first = first;
    this.#last = last;
    document.addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {MenuItem} item */
  add(item) {
    this.#added.push(item);
  }

  open() {
    /** @param {MenuItem} item */
    const choose = (item) => {
      // Run once the page is live again, so that what the item says is heard.
      dialog.addEventListener("close", () => item.run());
      dialog.close();
    };
    const buttons = this.#offered().map((item) => menuButton(item, () => choose(item)));
    const dialog = openDialog(gettext("Menu"), html`<div class="menu">${buttons}</div>`);
  }

  #offered() {
    return [...this.#first, ...this.#added, ...this.#last].filter((item) => item.offered?.() ?? true);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const isTyping = event.target instanceof Element && event.target.closest("input, textarea, select");
    if (!get("keys") || event.altKey || event.ctrlKey || event.metaKey || event.repeat || isTyping) return;
    if (document.querySelector("dialog[open]")) return;
    const key = letterOf(event);
    const run = key === "m" ? () => this.open() : this.#offered().find((item) => item.key === key)?.run;
    if (!run) return;
    event.preventDefault();
    run();
  }
}

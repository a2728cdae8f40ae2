/** The log, which the menu opens, and the one live region, which speaks the same words. */

import { onChange } from "../preferences.js";

const MOST_ENTRIES = 200;
const MOST_SPOKEN = 30;

export class Journal {
  /** @type {(() => string)[]} The newest first, so that the log needs no scrolling. */
  #entries = [];
  /** @type {(() => string)[]} */
  #concealed = [];
  #list;
  #region;

  /** @param {HTMLElement} list @param {HTMLElement} region */
  constructor(list, region) {
    this.#list = list;
    this.#region = region;
    onChange((name) => name === "deck" && this.#reword());
  }

  /** @param {(() => string)[]} entries @param {boolean} aloud */
  add(entries, aloud = true) {
    for (const entry of entries) {
      const textContent = entry();
      if (!textContent) continue;
      this.#entries.unshift(entry);
      this.#list.prepend(
        Object.assign(document.createElement("li"), { textContent, hidden: this.#concealed.includes(entry) }),
      );
      if (this.#entries.length > MOST_ENTRIES) {
        this.#entries.pop();
        this.#list.lastChild?.remove();
      }
      if (aloud) this.speak(textContent);
    }
  }

  /** @param {(() => string)[]} entries Ones that were added, and turned out not to be true. */
  remove(entries) {
    for (const entry of entries) {
      const place = this.#entries.indexOf(entry);
      if (place < 0) continue;
      this.#entries.splice(place, 1);
      this.#list.children[place].remove();
    }
  }

  /** Hides just these entries, and shows the rest. @param {(() => string)[]} entries */
  conceal(entries) {
    if (entries.length === this.#concealed.length) return;
    // A screen reader can browse back through the live region.
    if (entries.length) this.#region.replaceChildren();
    this.#concealed = entries;
    for (const [place, entry] of this.#entries.entries())
      this.#list.children[place].toggleAttribute("hidden", entries.includes(entry));
  }

  /** Says something that needs no place in the log. @param {string} text */
  speak(text) {
    if (!text) return;
    this.follow();
    this.#region.appendChild(document.createElement("p")).textContent = text;
    if (this.#region.children.length > MOST_SPOKEN) this.#region.firstChild?.remove();
  }

  /** Keeps the live region within hearing: a modal dialog silences everything outside it. */
  follow() {
    const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (this.#region.parentNode === host) return;
    this.#region.replaceChildren();
    host.append(this.#region);
  }

  /** The log as it stands, for a dialog. */
  copy() {
    const list = /** @type {HTMLElement} */ (this.#list.cloneNode(true));
    list.removeAttribute("id");
    list.hidden = false;
    return list;
  }

  #reword() {
    for (const [place, entry] of this.#entries.entries()) this.#list.children[place].textContent = entry();
  }
}

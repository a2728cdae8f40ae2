/** The visible log, and the one live region, which speaks the same words. */

import { html, render } from "../../vendor/lit-html.js";
import { onChange } from "../preferences.js";

const MOST_ENTRIES = 200;
const MOST_SPOKEN = 30;

export class Journal {
  /** @type {(() => string)[]} Worded afresh when the deck changes. */
  #entries = [];
  #list;
  #region;

  /** @param {HTMLElement} list @param {HTMLElement} region */
  constructor(list, region) {
    this.#list = list;
    this.#region = region;
    onChange((name) => name === "deck" && this.#draw());
  }

  /** @param {(() => string)[]} entries @param {boolean} aloud */
  add(entries, aloud = true) {
    const worded = entries.filter((entry) => entry());
    if (!worded.length) return;
    this.#entries = [...this.#entries, ...worded].slice(-MOST_ENTRIES);
    this.#draw();
    if (aloud) for (const entry of worded) this.speak(entry());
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

  /** The newest first, so that it needs no scrolling. */
  view() {
    return html`<ol class="log" reversed>${this.#entries.toReversed().map((entry) => html`<li>${entry()}</li>`)}</ol>`;
  }

  #draw() {
    render(this.view(), this.#list);
  }
}

/** Calls a player back to a background tab, and keeps the screen awake while a hand is on. */

import { gettext } from "../i18n.js";
import { sound } from "./sound.js";

/** @import {Snapshot} from "./types.js" */

export class Attention {
  #title = document.title;
  #icon = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]"));
  #usualIcon = this.#icon.href;
  #isWanted = false;
  #isPlaying = false;
  /** @type {Promise<WakeLockSentinel | null> | null} */
  #lock = null;

  constructor() {
    document.addEventListener("visibilitychange", () => this.#apply());
  }

  /** @param {Snapshot} snapshot */
  see({ legal, phase }) {
    if (legal.length && !this.#isWanted && document.hidden) sound("turn");
    this.#isWanted = legal.length > 0;
    this.#isPlaying = phase === "playing" || phase === "cutting";
    this.#apply();
  }

  #apply() {
    document.title = this.#isWanted ? `● ${gettext("Your turn.")} ${this.#title}` : this.#title;
    const icon = this.#isWanted ? new URL("turn.svg", this.#usualIcon).href : this.#usualIcon;
    if (this.#icon.href !== icon) this.#icon.href = icon;
    if (this.#isPlaying && !document.hidden) {
      // Refused on a low battery, and missing on plain http.
      this.#lock ??= navigator.wakeLock?.request("screen").catch(() => null) ?? null;
    } else {
      this.#lock?.then((lock) => lock?.release());
      this.#lock = null;
    }
  }
}

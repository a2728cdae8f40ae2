/** Which of another person's tabs is in the call. Of several, the one that joined last is. */

/** @import {Signal} from "./signals.js" */

const SILENCE_MS = 15_000;

export class Tabs {
  /** @type {Signal | null} The latest from the chosen tab. */
  signal = null;
  /** The last tab to give way, which is told so that it lets go of its microphone. */
  replaced = "";
  #heardAt = 0;

  get isHeard() {
    return this.signal !== null && this.#silence < SILENCE_MS;
  }

  get #silence() {
    return performance.now() - this.#heardAt;
  }

  /** @param {Signal} signal @returns {boolean} Whether it is from the chosen tab, which it may just have become. */
  hear(signal) {
    const known = this.signal;
    if (signal.left) {
      if (signal.tab === known?.tab) this.signal = null;
      return false;
    }
    if (known && known.tab !== signal.tab && this.isHeard) {
      const isNewer = signal.age < known.age + this.#silence;
      this.replaced = isNewer ? known.tab : signal.tab;
      if (!isNewer) return false;
    }
    if (this.replaced === signal.tab) this.replaced = "";
    this.signal = signal;
    this.#heardAt = performance.now();
    return true;
  }
}

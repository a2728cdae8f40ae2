/** The words of the table that a learner may not know. A tap on one gives its meaning. */

import { html } from "../../vendor/lit-html.js";
import { gettext, pgettext } from "../i18n.js";

/** Each term's forms, with commas between, and its meaning. @returns {[string, string][]} */
const terms = () => [
  [
    pgettext("forms of a term", "buongioco"),
    gettext("A buongioco is three or four aces, 2s or 3s, or the ace, 2 and 3 of one suit. It scores a point a card."),
  ],
  [
    pgettext("forms of a term", "guard,guards,guarded"),
    gettext("A guard is a low card that you can play when its suit is led, so that your ace or 2 need not fall."),
  ],
  [
    "busso",
    gettext("Busso, “I knock”, is a call that asks your partner to play their best card and lead the suit back."),
  ],
  ["volo", gettext("Volo, “I fly”, is a call that says that the card led is your last of its suit.")],
  ["striscio", gettext("Striscio, “I slide”, is a call that says that you hold more of the suit led.")],
  [
    "carico,carichi",
    gettext("A carico (plural carichi) is an ace or a 3 outside trumps: 11 or 10 points, which any trump can take."),
  ],
  [
    pgettext("forms of a term", "trump,trumps"),
    gettext("Trumps are the suit of the card turned up at the deal. Any trump beats any card of another suit."),
  ],
  ["scopa", gettext("A scopa is a capture that clears the table. It scores a point, except on the hand’s last card.")],
  ["settebello", gettext("The settebello is the 7 of coins, or of diamonds. Whoever captures it scores a point.")],
  [
    "primiera",
    gettext(
      "The primiera is a point for the best four cards captured, one of each suit. 7s count most, then 6s, then aces.",
    ),
  ],
  [
    "napola",
    gettext("The napola is the ace, 2 and 3 of coins, or of diamonds: 3 points, and 1 for each next card of the run."),
  ],
  [
    pgettext("forms of a term", "spariglio,unpaired,paired"),
    gettext(
      "Taking 3 and 4 with a 7 is a spariglio: it leaves an odd number of each in play. While ranks stay paired, the dealer’s side tends to capture last.",
    ),
  ],
];

/** Puts terms into texts as buttons, and remembers which one is open. */
export class Glossary {
  /** The meaning on show. */
  open = "";
  #meanings = new Map(terms().flatMap(([forms, meaning]) => forms.split(",").map((form) => [form, meaning])));
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  /** @param {string} text @param {Set<string>} offered The meanings that have a button already. */
  explain(text, offered) {
    return text.split(/(\p{L}+)/u).map((word) => {
      const meaning = this.#meanings.get(word.toLowerCase());
      if (!meaning || offered.has(meaning)) return word;
      offered.add(meaning);
      const toggle = () => {
        this.open = this.open === meaning ? "" : meaning;
        this.#changed();
      };
      return html`<button type="button" class="term" aria-expanded=${this.open === meaning} @click=${toggle}>${word}</button>`;
    });
  }

  /** Texts that are stressed and plain by turns, and then the open meaning if it is for one of their terms. @param {string[]} texts */
  paragraph(texts) {
    /** @type {Set<string>} */
    const offered = new Set();
    const parts = texts.map((text, place) => {
      if (!text) return "";
      const words = this.explain(text, offered);
      return place % 2 ? html`${words} ` : html`<b>${words}</b> `;
    });
    return html`<p>${parts}<span class="meaning" role="status">${offered.has(this.open) ? this.open : ""}</span></p>`;
  }
}

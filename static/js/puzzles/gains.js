/** Why a puzzle's move works, as bot/puzzles/gains.py finds it. */

import { suitName, theCard } from "../cards.js";
import { format, gettext } from "../i18n.js";

/** @import {Card, Deck} from "../table/types.js" */

/** @param {{cards: Card[], counts: string[]}} gain @param {string} rival In words. @param {Deck} deck */
export function gainInWords({ cards, counts }, rival, deck) {
  /** @type {Record<string, string>} */
  const names = {
    last_trick: gettext("the last trick"),
    cards: gettext("the point for cards"),
    coins: format(gettext("the point for %(coins)s"), { coins: suitName("D", deck) }),
    settebello: gettext("the settebello"),
    primiera: gettext("the primiera"),
    scope: gettext("a scopa"),
  };
  const parts = [...cards.map((card) => theCard(card, deck)), ...counts.map((name) => names[name])];
  const text = gettext("Had you played %(rival)s, you would have lost out on %(gains)s.");
  return format(text, { rival, gains: new Intl.ListFormat(document.documentElement.lang).format(parts) });
}

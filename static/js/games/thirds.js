/** What the Tressette family shares: buongiochi, and the count in thirds of a point. */

import { format, gettext, ngettext } from "../i18n.js";
import { points, toPoints } from "../table/words.js";
import {
  applyToTrick,
  describeTrick,
  holdTrick,
  lastTrick,
  trickHistory,
  trickLying,
  trickPrompt,
  trickScene,
} from "./tricks.js";

/** @import {Words} from "../table/words.js" */
/** @import {Card, GameEvent} from "../table/types.js" */
/**
 * @typedef {import("./tricks.js").TrickBoard & {buongiochi: number[]}} Board `taken` is in thirds.
 * @typedef {{points: number[], thirds: number[], last_trick: number, card_points: number[], dropped_thirds: number[],
 *   buongiochi: number[]}} Count
 */

/** 7 thirds is "2⅓". @param {number} thirds */
const fraction = (thirds) => `${Math.floor(thirds / 3) || ""}${["", "⅓", "⅔"][thirds % 3]}` || "0";

/** @param {number} thirds */
export function worthInWords(thirds) {
  if (thirds < 3) return format(gettext("%(fraction)s of a point"), { fraction: fraction(thirds) });
  return format(ngettext("%(count)s point", "%(count)s points", thirds / 3), { count: fraction(thirds) });
}

/** @param {Card[]} cards @param {Words} words */
function combination(cards, words) {
  const rank = cards[0][0];
  if (cards[1][0] !== rank) return format(gettext("a napoletana in %(suit)s"), { suit: words.suit(cards[0][1]) });
  const missing = [..."SCHD"].find((suit) => !cards.includes(rank + suit));
  const place = "32A".indexOf(rank);
  if (!missing) return [gettext("four 3s"), gettext("four 2s"), gettext("four aces")][place];
  const three = [
    gettext("three 3s, without %(suit)s"),
    gettext("three 2s, without %(suit)s"),
    gettext("three aces, without %(suit)s"),
  ];
  return format(three[place], { suit: words.suit(missing) });
}

/** @param {GameEvent} event @param {Words} words */
function describe(event, words) {
  if (event.type !== "declare") return describeTrick(event, words, worthInWords);
  return words.about(
    event.seat,
    gettext("You declare %(combination)s: %(points)s."),
    gettext("%(name)s declares %(combination)s: %(points)s."),
    { combination: combination(event.cards, words), points: points(event.cards.length) },
  );
}

/** @type {Omit<import("./index.js").Game<Board, Count>, "title" | "deal">} */
export default {
  deck: "french",
  layout: "tricks",
  seats: 2,
  handSize: 10,
  showsCards: true,

  apply(board, event) {
    if (event.type !== "declare") return applyToTrick(board, event);
    const side = event.seat % board.buongiochi.length;
    return { ...board, buongiochi: board.buongiochi.with(side, board.buongiochi[side] + event.cards.length) };
  },
  hold: (board, event) => (event.type === "declare" ? 1500 : holdTrick(board, event)),
  scene: trickScene,

  describe,
  banner: (event, words) =>
    event.type === "declare" ? `${combination(event.cards, words)} +${event.cards.length}` : null,
  prompt: trickPrompt,
  lying: trickLying,
  last: lastTrick(describe),
  stats(board, side) {
    /** @type {[string, string | number][]} */
    const stats = [[gettext("Points"), fraction(board.taken[side])]];
    return board.options.buongiochi ? [...stats, [gettext("Buongiochi"), board.buongiochi[side]]] : stats;
  },
  declared: (board, seat, words) =>
    board.log.flatMap((event) =>
      event.type === "declare" && event.seat === seat ? [combination(event.cards, words)] : [],
    ),
  history: trickHistory,
  total: gettext("Match"),
  goal: toPoints,
  aim: (target) => format(gettext("Win aces, 3s, 2s and figures: %(target)s points win the match."), { target }),
  ranks: gettext("Ranks from high to low, with their points"),
  worth: fraction,

  count(count, words) {
    const rows = [
      { label: gettext("Thirds taken"), cells: count.thirds },
      { label: gettext("As points"), cells: count.thirds.map(fraction) },
      { label: gettext("Last trick"), cells: count.thirds.map((_, side) => (side === count.last_trick ? "+1" : "")) },
      { label: gettext("Fraction dropped"), cells: count.dropped_thirds.map((n) => (n ? `−${fraction(n)}` : "")) },
      { label: gettext("Buongiochi"), cells: count.buongiochi.map((n) => (n ? `+${n}` : "")) },
      { label: gettext("This hand"), cells: count.points, sum: true },
    ];
    return {
      rows: words.snapshot.setup.options.buongiochi ? rows : rows.toSpliced(-2, 1),
      footnote: gettext("An ace is worth 1. Each 3, 2 and picture card is worth ⅓."),
    };
  },

  notes: [
    {
      id: "follow",
      text: ({ blocked }) =>
        Object.keys(blocked).length > 0 &&
        gettext("Follow the suit led if you can. There are no trumps: the higher card of that suit wins."),
    },
    {
      id: "buongiochi",
      text: (_, board) =>
        board.buongiochi.some(Boolean) &&
        gettext("Three or four aces, 2s or 3s, or the ace, 2 and 3 of a suit, score at once: a buongioco."),
    },
    { id: "ranks", text: () => gettext("Threes are high, then twos, then aces. The strip below shows the order.") },
    {
      id: "thirds",
      text: (_, board) =>
        board.taken.some(Boolean) &&
        gettext("Points come in thirds: 1 for an ace or the last trick, ⅓ for a 3, a 2 or a picture card."),
    },
  ],
};

import { format, gettext, ngettext } from "../i18n.js";
import { toPoints } from "../table/words.js";
import { dealRound } from "./index.js";

/** @import {Words} from "../table/words.js" */
/** @import {Card, GameEvent} from "../table/types.js" */
/**
 * @typedef {import("../table/types.js").Board & {table: Card[], piles: Card[][], sweeps: Card[][],
 *   taking?: GameEvent}} Board `taking` is a capture on show, whose cards have not left the table yet.
 * @typedef {{points: number[], lines: {name: string, has: number[], points: number[]}[], primiera: Card[][],
 *   primiera_values: Record<string, number>}} Count
 */

const SUITS = 4;

/** The cards that an event sends to a pile. @param {GameEvent} event */
function winnings(event) {
  if (event.type === "leftovers") return event.cards;
  return event.type === "play" && event.takes.length ? [event.card, ...event.takes] : [];
}

/** @param {Board} board @param {GameEvent} event @returns {Board} */
function collect(board, event) {
  const cards = winnings(event);
  const side = event.seat % board.piles.length;
  const piles = board.piles.with(side, [...board.piles[side], ...cards]);
  return { ...board, piles, table: board.table.filter((card) => !cards.includes(card)), taking: undefined };
}

/** @param {Board} board */
const lastCapture = (board) => board.log.findLast((event) => event !== board.taking && winnings(event).length);

/** @param {GameEvent} event @param {Words} words */
function describe(event, words) {
  const { seat } = event;
  if (event.type === "round") return gettext("Three more cards each.");
  if (event.type === "sweep") {
    return words.about(seat, gettext("Scopa! You sweep the table."), gettext("Scopa! %(name)s sweeps the table."));
  }
  if (event.type === "leftovers") {
    return words.about(
      seat,
      gettext("You take what is left: %(cards)s."),
      gettext("%(name)s takes what is left: %(cards)s."),
      {
        cards: words.cards(event.cards),
      },
    );
  }
  if (event.type !== "play") return "";
  const values = { card: words.card(event.card), cards: words.cards(event.takes) };
  return values.cards
    ? words.about(
        seat,
        gettext("You take %(cards)s with %(card)s."),
        gettext("%(name)s takes %(cards)s with %(card)s."),
        values,
      )
    : words.about(seat, gettext("You lay down %(card)s."), gettext("%(name)s lays down %(card)s."), values);
}

/** @param {Count["lines"][number]} line @param {Count} count @param {Words} words @returns {import("./index.js").CountRow} */
function countRow({ name, has, points }, count, words) {
  /** @type {Record<string, string>} */
  const labels = {
    cards: gettext("Most cards"),
    coins: format(gettext("Most %(suit)s"), { suit: words.suit("D") }),
    settebello: gettext("Settebello"),
    primiera: gettext("Primiera"),
    scope: gettext("Scope"),
    napola: gettext("Napola"),
    re_bello: gettext("Re bello"),
  };
  const row = { label: labels[name], points, cells: ["cards", "coins", "primiera"].includes(name) ? has : ["", ""] };
  if (name !== "primiera") return row;
  const cards = count.primiera.map((best) => best.map((card) => ({ card, worth: count.primiera_values[card[0]] })));
  return { ...row, cards };
}

/** @type {import("./index.js").Game<Board, Count>} */
export default {
  title: "Scopa",
  deck: "italian",
  layout: "table",
  seats: 2,
  handSize: 3,
  showsCards: false,
  deal(deck) {
    const rest = deck.slice(3 * this.seats);
    return {
      hands: dealRound(deck.slice(0, 3 * this.seats), this.seats, 3),
      faceUp: rest.slice(0, 4),
      stock: rest.slice(4),
    };
  },
  accepts: ({ faceUp }) => faceUp.filter((card) => card[0] === "K").length < 3,
  capture: (card, takes) => `${card}x${takes.join("+")}`,

  apply(before, event) {
    const board = before.taking ? collect(before, before.taking) : before;
    if (event.type === "leftovers") return collect(board, event);
    if (event.type === "sweep") {
      const side = event.seat % board.sweeps.length;
      return { ...board, sweeps: board.sweeps.with(side, [...board.sweeps[side], event.card]) };
    }
    if (event.type !== "play") return board;
    return winnings(event).length ? { ...board, taking: event } : { ...board, table: [...board.table, event.card] };
  },
  hold(board, event, words) {
    if (board.taking) return event.seat === words.you ? 600 : 1300;
    if (event.type === "play") return board.held.some(Boolean) ? (words.isInPairs ? 350 : 0) : 600;
    return event.type === "sweep" ? 1200 : 450;
  },
  scene(board, _event, words) {
    const last = lastCapture(board);
    const [card, ...taken] = board.taking ? winnings(board.taking) : [];
    return {
      table: board.table,
      capture: card ? { card, taken } : null,
      piles: board.piles.map(({ length }, side) => ({
        size: length,
        label: format(ngettext("%(count)s card", "%(count)s cards", length), { count: length }),
        top: last && words.sideOf(last.seat) === side ? winnings(last) : [],
        caption: gettext("Last capture"),
        crosswise: board.sweeps[side],
      })),
    };
  },

  describe,
  banner: (event) => (event.type === "sweep" ? gettext("Scopa!") : null),
  prompt: () => gettext("Your turn."),
  lying: (board, words) =>
    board.table.length
      ? format(gettext("On the table: %(cards)s."), { cards: words.cards(board.table) })
      : gettext("The table is empty."),
  last: {
    label: gettext("Last capture"),
    tell(board, words) {
      const last = lastCapture(board);
      return last ? describe(last, words) : gettext("Nothing has been captured yet.");
    },
  },
  stats: (board, side) => [
    [gettext("Cards"), board.piles[side].length],
    [gettext("Scope"), board.sweeps[side].length],
  ],
  history: {
    label: gettext("Captures"),
    won: (board) =>
      board.log.map((event) => ({ seat: event.seat, cards: winnings(event) })).filter(({ cards }) => cards.length),
  },
  stock: gettext("Stock"),
  total: gettext("Match"),
  goal: toPoints,
  aim: (target) => format(gettext("Capture cards, above all sevens: %(target)s points win the match."), { target }),
  ranks: gettext("Ranks, with what each counts in a capture"),
  worth: String,

  count: (count, words) => ({
    rows: [
      ...count.lines.map((line) => countRow(line, count, words)),
      { label: gettext("This hand"), cells: count.points, sum: true },
    ],
    footnote: count.primiera.some((best) => best.length < SUITS)
      ? gettext("The primiera needs a card of every suit.")
      : undefined,
  }),

  notes: [
    {
      id: "capture",
      text: () => gettext("A card takes one of the same value from the table, or else several that add up to it."),
    },
    {
      id: "sweep",
      text: (_, board) =>
        board.sweeps.flat().length > 0 &&
        gettext("Clearing the table is a scopa. It scores a point, and is marked in the pile."),
    },
    {
      id: "points",
      text: (_, board, words) =>
        board.piles.flat().length > 0 &&
        format(gettext("Go for cards, %(suit)s and sevens. Best of all is %(card)s, the settebello."), {
          suit: words.suit("D"),
          card: words.card("7D"),
        }),
    },
  ],
};

import { format, gettext } from "../i18n.js";
import { points } from "../table/words.js";
import { dealRound } from "./index.js";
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
/** @import {GameEvent} from "../table/types.js" */
/** @typedef {import("./tricks.js").TrickBoard & {trump: string}} Board `stock` includes the turned card. */

/** @param {GameEvent} event @param {Words} words */
const describe = (event, words) => describeTrick(event, words, points);

/** @param {number[]} taken @param {Words} words */
function result(taken, words) {
  if (taken[0] === taken[1]) return gettext("A drawn game");
  return words.aboutSide(
    taken.indexOf(Math.max(...taken)),
    [gettext("You win the game"), gettext("%(name)s wins the game")],
    [gettext("We win the game"), gettext("%(name)s win the game")],
  );
}

/** What each side has taken in cards of these ranks. @param {string} ranks @param {Words} words */
function worthTaken(ranks, words) {
  const { view, values } = words.snapshot;
  const worth = new Map(values.filter(([rank]) => ranks.includes(rank)));
  const taken = [0, 0];
  for (const event of view?.board.log ?? []) {
    if (event.type === "trick")
      for (const card of event.cards) taken[words.sideOf(event.seat)] += worth.get(card[0]) ?? 0;
  }
  return taken;
}

/** @type {import("./index.js").Game<Board, {points: number[]}>} */
export default {
  title: "Briscola",
  deck: "italian",
  layout: "tricks",
  seats: 2,
  handSize: 3,
  showsCards: true,
  deal(deck) {
    const [turned, ...rest] = deck.slice(3 * this.seats);
    return {
      hands: dealRound(deck.slice(0, 3 * this.seats), this.seats, 3),
      faceUp: [turned],
      stock: [...rest, turned],
    };
  },

  apply: applyToTrick,
  hold: holdTrick,
  scene: (board, event, words) => ({
    ...trickScene(board, event, words),
    trumps: { card: board.stock ? board.face_up[0] : null, suit: board.trump },
  }),

  describe,
  prompt: trickPrompt,
  lying: (board, words) =>
    `${format(gettext("Trumps are %(suit)s."), { suit: words.suit(board.trump) })} ${trickLying(board, words)}`.trim(),
  last: lastTrick(describe),
  stats: (board, side) => [[gettext("Points"), board.taken[side]]],
  history: trickHistory,
  stock: gettext("Stock"),
  total: gettext("Games"),
  goal: (target) =>
    target === 1 ? gettext("One game") : format(gettext("Best of %(games)s"), { games: 2 * target - 1 }),
  aim: () => gettext("Win tricks with aces and 3s in them: 61 points win the game."),
  ranks: gettext("Ranks from high to low, with their points"),
  worth: String,

  count: (count, words) => ({
    title: result(count.points, words),
    rows: [
      { label: gettext("Aces"), cells: worthTaken("A", words) },
      { label: gettext("Threes"), cells: worthTaken("3", words) },
      { label: gettext("Picture cards"), cells: worthTaken("KQJ", words) },
      { label: gettext("Points"), cells: count.points, sum: true },
    ],
    footnote: gettext("It takes 61 of the 120 points to win a game. 60–60 counts for nobody."),
  }),

  notes: [
    {
      id: "trumps",
      text: (_, board, words) =>
        format(gettext("The turned card makes %(suit)s trumps. Any trump beats any card of another suit."), {
          suit: words.suit(board.trump),
        }),
    },
    {
      id: "any",
      text: ({ legal }, board) =>
        legal.length > 0 &&
        board.trick.length > 0 &&
        gettext("You may play any card. To win the trick, play a higher one of the suit led, or a trump."),
    },
    {
      id: "points",
      text: (_, board) =>
        board.last_trick && gettext("Aces (11) and threes (10) are the prizes. It takes 61 points to win the game."),
    },
  ],
};

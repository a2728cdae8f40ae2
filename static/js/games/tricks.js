/** What the boards of trick-taking games share. */

import { format, gettext, ngettext } from "../i18n.js";
import { DRAWS } from "../table/position.js";

/** @import {Words} from "../table/words.js" */
/** @import {Board, Card, GameEvent, TrickEvent} from "../table/types.js" */
/** @import {Scene} from "./index.js" */
/** @typedef {Board & {trick: Card[], last_trick: TrickEvent | null, tricks: number[], taken: number[],
 *   trump?: string}} TrickBoard */

/** @template {TrickBoard} B @param {B} board @param {GameEvent} event @returns {B} */
export function applyToTrick(board, event) {
  if (event.type === "play") return { ...board, trick: [...board.trick, event.card] };
  if (event.type !== "trick") return board;
  const side = event.seat % board.tricks.length;
  const tricks = board.tricks.with(side, board.tricks[side] + 1);
  const taken = board.taken.with(side, board.taken[side] + event.worth);
  return { ...board, trick: [], last_trick: event, tricks, taken };
}

/** @param {TrickBoard} board @param {GameEvent} event */
export function holdTrick(board, event) {
  const seats = board.held.length;
  if (event.type === "play" && seats > 2) return board.trick.length === seats ? 1300 : 350;
  if (event.type === "play") return board.trick.length === seats ? 850 : 0;
  if (event.type === "private_draw" && seats > 2) return 120;
  return event.type === "trump_drawn" ? 500 : 220;
}

/** The plays that make up the trick on the table. @param {TrickBoard} board */
function plays(board) {
  const all = board.log.filter((event) => event.type === "play");
  return all.slice(all.length - board.trick.length);
}

/** Whether an event draws a card that this seat can name.
 * @param {GameEvent} event @returns {event is GameEvent & {card: Card}} */
const isKnownDraw = (event) => DRAWS.includes(event.type) && "card" in event;

/** The draws since the last trick. @param {TrickBoard} board */
export const latestDraws = (board) =>
  board.log.slice(board.log.findLastIndex((event) => event.type === "trick") + 1).filter(isKnownDraw);

/** The card that is winning. The server names it too, but not for the moments between snapshots.
 * @param {TrickBoard} board @param {Words} words */
function best({ trick, trump }, { snapshot: { values } }) {
  const strength = (/** @type {Card} */ card) =>
    [trick[0][1], trump].lastIndexOf(card[1]) * values.length - values.findIndex(([rank]) => rank === card[0]);
  return trick.toSorted((a, b) => strength(b) - strength(a))[0];
}

/** @param {TrickBoard} board @param {GameEvent | null} _event @param {Words} words @returns {Scene} */
export function trickScene(board, _event, words) {
  const [lead] = plays(board);
  return {
    lead: lead?.card,
    winning: best(board, words),
    call: lead?.call ? { seat: lead.seat, name: lead.call } : undefined,
    played: board.held.map((_, seat) => plays(board).flatMap((play) => (play.seat === seat ? [play.card] : []))),
    fresh: latestDraws(board).map((draw) => draw.card),
    piles: board.tricks.map((size, side) => ({
      size,
      label: format(ngettext("%(count)s trick", "%(count)s tricks", size), { count: size }),
      top: board.last_trick && words.sideOf(board.last_trick.seat) === side ? board.last_trick.cards : [],
      caption: gettext("Last trick"),
    })),
  };
}

/** @param {GameEvent} event @param {Words} words @param {(worth: number) => string} points */
export function describeTrick(event, words, points) {
  const { seat } = event;
  if (event.type === "play") {
    const card = words.card(event.card);
    return words.about(seat, gettext("You play %(card)s."), gettext("%(name)s plays %(card)s."), { card });
  }
  if (isKnownDraw(event)) {
    const card = words.card(event.card);
    return words.about(seat, gettext("You draw %(card)s."), gettext("%(name)s draws %(card)s."), { card });
  }
  if (event.type !== "trick") return "";
  if (!event.worth || words.isFromMemory)
    return words.about(seat, gettext("You take the trick."), gettext("%(name)s takes the trick."));
  return words.about(
    seat,
    gettext("You take the trick: %(points)s."),
    gettext("%(name)s takes the trick: %(points)s."),
    {
      points: points(event.worth),
    },
  );
}

/** @param {TrickBoard} board */
export const trickPrompt = (board) => (board.trick.length ? gettext("Your turn.") : gettext("Your turn to lead."));

/** @param {TrickBoard} board @param {Words} words */
export function trickLying(board, words) {
  if (!board.trick.length) return "";
  if (!words.isInPairs) return format(gettext("The lead is %(card)s."), { card: words.card(board.trick[0]) });
  const cards = plays(board).map(({ seat, card }) => `${words.who(seat)}: ${words.label(card)}.`);
  return [...cards, format(gettext("Winning so far: %(card)s."), { card: words.card(best(board, words)) })].join(" ");
}

export const trickHistory = {
  label: gettext("Tricks"),
  won: (/** @type {TrickBoard} */ board) => board.log.filter((event) => event.type === "trick"),
};

/** @param {(event: GameEvent, words: Words) => string} describe */
export const lastTrick = (describe) => ({
  label: gettext("Last trick"),
  /** @param {TrickBoard} board @param {Words} words */
  tell(board, words) {
    if (!board.last_trick) return gettext("No trick has been played yet.");
    const cards = format(gettext("Last trick: %(cards)s."), { cards: words.cards(board.last_trick.cards) });
    return [cards, ...[board.last_trick, ...latestDraws(board)].map((event) => describe(event, words))].join(" ");
  },
});

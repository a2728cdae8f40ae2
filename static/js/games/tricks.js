/** What the boards of trick-taking games share. */

import { format, gettext, ngettext } from "../i18n.js";
import { DRAWS } from "../table/position.js";

/** @import {Words} from "../table/words.js" */
/** @import {Board, Card, GameEvent, TrickEvent} from "../table/types.js" */
/** @import {Scene} from "./index.js" */
/** @typedef {Board & {trick: Card[], last_trick: TrickEvent | null, tricks: number[], taken: number[]}} TrickBoard */

/** @template {TrickBoard} B @param {B} board @param {GameEvent} event @returns {B} */
export function applyToTrick(board, event) {
  if (event.type === "play") return { ...board, trick: [...board.trick, event.move] };
  if (event.type !== "trick") return board;
  const tricks = board.tricks.with(event.seat, board.tricks[event.seat] + 1);
  const taken = board.taken.with(event.seat, board.taken[event.seat] + event.worth);
  return { ...board, trick: [], last_trick: event, tricks, taken };
}

/** @param {TrickBoard} board @param {GameEvent} event */
export function holdTrick(board, event) {
  if (event.type === "play") return board.trick.length === board.held.length ? 850 : 0;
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

/** @param {TrickBoard} board @returns {Scene} */
export function trickScene(board) {
  return {
    played: board.held.map((_, seat) => plays(board).flatMap((play) => (play.seat === seat ? [play.move] : []))),
    fresh: latestDraws(board).map((draw) => draw.card),
    piles: board.tricks.map((size, seat) => ({
      size,
      label: format(ngettext("%(count)s trick", "%(count)s tricks", size), { count: size }),
      top: board.last_trick?.seat === seat ? board.last_trick.cards : [],
      caption: gettext("Last trick"),
    })),
  };
}

/** @param {GameEvent} event @param {Words} words @param {(worth: number) => string} points */
export function describeTrick(event, words, points) {
  const { seat } = event;
  if (event.type === "play") {
    const card = words.card(event.move);
    return words.about(seat, gettext("You play %(card)s."), gettext("%(name)s plays %(card)s."), { card });
  }
  if (isKnownDraw(event)) {
    const card = words.card(event.card);
    return words.about(seat, gettext("You draw %(card)s."), gettext("%(name)s draws %(card)s."), { card });
  }
  if (event.type !== "trick") return "";
  if (!event.worth) return words.about(seat, gettext("You take the trick."), gettext("%(name)s takes the trick."));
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
export const trickLying = (board, words) =>
  board.trick.length ? format(gettext("The lead is %(card)s."), { card: words.card(board.trick[0]) }) : "";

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

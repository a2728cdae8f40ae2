/** What the review puts on the board's cards: a value on each that could be played, and a mark on the one that was. */

import { gettext } from "../i18n.js";
import { all, light } from "./lights.js";
import { signed } from "./sentences.js";

/** @import {BoardDisplay} from "../table/board.js" */
/** @import {Card, Move} from "../table/types.js" */
/** @import {Light} from "./lights.js" */
/** @import {Sentences} from "./sentences.js" */
/** @import {Tour} from "./tour.js" */
/** @import {Value} from "./types.js" */

/** @param {Value} value */
export const badgeOf = ({ cost }) => signed(-cost);

/** @param {Value} value */
export const gradeOf = (value) => (value.is_mistake ? "mistake" : badgeOf(value) === signed(0) ? "best" : "fair");

/** The board's own arrow is kept for what the coach suggests. @param {BoardDisplay} board @param {Tour} tour @param {Sentences} sentences */
export function markCards(board, tour, sentences) {
  const { step, moves, at } = tour;
  const verdict = step?.verdict;
  const isMistake = verdict?.grade === "mistake";
  const cardOf = (/** @type {Move} */ move) => sentences.parts(move).card;
  const { card, takes = [] } = moves[at] ? sentences.parts(moves[at]) : {};
  const better = isMistake && cardOf(verdict.best) !== card ? cardOf(verdict.best) : null;
  board.mark(better ? { move: better, card: better, takes: [], call: null } : null, gettext("the coach’s choice"));
  // A card with several captures or calls wears the value of the one played, or else of its best.
  const values = (step?.values ?? []).filter(({ move }) => cardOf(move) !== card || move === moves[at]).reverse();
  /** @type {[Card, Light][]} */
  const badges = values.map((value) => [
    cardOf(value.move),
    { tone: "none", badge: badgeOf(value), grade: gradeOf(value) },
  ]);
  const isOwn = verdict && step.seat === tour.stage.you;
  light([
    ...all(isOwn ? sentences.named([verdict.fault, verdict.reason]) : [], "named"),
    ...all(isMistake ? sentences.parts(verdict.best).takes : [], "better"),
    ...all(takes, "played"),
    ...all(card ? [card] : [], isMistake ? "mistake" : "played"),
    ...((step?.values.length ?? 0) > 1 ? badges : []),
  ]);
}

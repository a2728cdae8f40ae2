/** What the review puts on the board's cards: a value on each that could be played, and a mark on the one that was. */

import { gettext } from "../i18n.js";
import { all, light } from "./lights.js";
import { signed } from "./sentences.js";

/** @import {BoardDisplay} from "../table/board.js" */
/** @import {Card, Move} from "../table/types.js" */
/** @import {Light} from "./lights.js" */
/** @import {Sentences} from "./sentences.js" */
/** @import {Tour} from "./tour.js" */
/** @import {Step, Value} from "./types.js" */

const ROOMY_HAND = 5;

/** @param {Value} value */
export const badgeOf = ({ cost }) => signed(-cost);

/** @param {Value} value */
export const gradeOf = (value) => (value.is_mistake ? "mistake" : badgeOf(value) === signed(0) ? "best" : "fair");

/**
 * One for each card. A card with several captures or calls has the value of the one played, or else of its best.
 * @param {Step | null} step @param {Sentences} sentences @returns {Map<Card, Value>}
 */
export function valuesByCard(step, sentences) {
  if (!step || step.values.length < 2) return new Map();
  const played = step.values.filter(({ move }) => move === step.verdict.played);
  const values = [...step.values, ...step.values.toReversed(), ...played];
  return new Map(values.map((value) => [sentences.parts(value.move).card, value]));
}

/** Another player's long hand, or any at a table for four, is drawn too small to wear its values. @param {Tour} tour */
export function isCramped({ step, stage, frame }) {
  if (!step || step.seat === stage.you) return false;
  return stage.players.length > 2 || frame.hands[step.seat].length > ROOMY_HAND;
}

/** The board's own arrow is kept for what the coach suggests. @param {BoardDisplay} board @param {Tour} tour @param {Sentences} sentences */
export function markCards(board, tour, sentences) {
  const { step, moves, at } = tour;
  const verdict = step?.verdict;
  const isMistake = verdict?.grade === "mistake";
  const cardOf = (/** @type {Move} */ move) => sentences.parts(move).card;
  const { card, takes = [] } = moves[at] ? sentences.parts(moves[at]) : {};
  const better = isMistake && cardOf(verdict.best) !== card ? cardOf(verdict.best) : null;
  board.mark(better ? { move: better, card: better, takes: [], call: null } : null, gettext("the coach’s choice"));
  /** @type {[Card, Light][]} */
  const badges = [...valuesByCard(step, sentences)].map(([each, value]) => [
    each,
    { tone: "none", badge: badgeOf(value), grade: gradeOf(value) },
  ]);
  const isOwn = verdict && step.seat === tour.stage.you;
  light([
    ...all(isOwn ? sentences.named([verdict.fault, verdict.reason]) : [], "named"),
    ...all(isMistake ? sentences.parts(verdict.best).takes : [], "better"),
    ...all(takes, "played"),
    ...all(card ? [card] : [], isMistake ? "mistake" : "played"),
    ...(isCramped(tour) ? [] : badges),
  ]);
}

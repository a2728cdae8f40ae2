/** What the coach's routes answer, field for field (bot/coach). A figure is your points less the other player's. */

/** @import {Board, Card, Move} from "../table/types.js" */

/**
 * @typedef {{code: string, cards?: Card[], kept?: Card[], number?: number}} Reason
 * @typedef {{move: Move, reasons: Reason[], choice: "forced" | "close" | "matters", solved: number | null,
 *   for_match: boolean}} Hint
 * @typedef {{played: Move, best: Move, grade: "forced" | "close" | "sound" | "mistake", cost: number, loss: number,
 *   error: number, exact: boolean, faults: Reason[], reasons: Reason[], for_match: boolean}} Verdict
 *
 * @typedef {{board: Board, hands: Card[][], match_points: number[]}} Frame The log has only the newest events.
 * @typedef {{moves: Move[], frames: Frame[], points: number[]}} Line
 * @typedef {{seat: number, verdict: Verdict, expected: number | null, doubt: number, line: Line | null,
 *   hindsight: number[] | null}} Step
 * @typedef {{points: number, doubt: number}} Share
 * @typedef {{steps: Step[], frames: Frame[], costliest: number[], points: number[] | null,
 *   ledger: {own_play: Share, other_play: Share, cards: Share | null}}} Review
 *
 * @typedef {object} Evidence A reason, ready for its sentence.
 * @property {string} cards Joined by "and".
 * @property {string} any The same cards, joined by "or".
 * @property {string} kept
 * @property {string} first The first of the kept cards.
 * @property {string} rest The others.
 * @property {string} suit The move's.
 * @property {string} coins What this deck calls them.
 * @property {number} number
 * @property {string} points The number in words, in a game that counts in fractions of a point.
 * @property {number} count How many `cards` there are.
 * @property {number} value What the first of them counts for in a capture.
 *
 * @typedef {object} Wording One game's sentences. A placeholder names a field of the evidence.
 * @property {Record<string, (evidence: Evidence) => string>} reasons By code.
 * @property {{parts: number, say: (parts: number) => string}} [fractions] How the table writes parts of a point.
 * @property {(move: Move, board: any) => "lead" | "play" | "lay" | "take"} manner
 */

export {};

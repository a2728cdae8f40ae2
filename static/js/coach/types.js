/** What the coach's routes answer, field for field (bot/coach). A figure is your side's points less the other's. */

/** @import {Board, Card, Move, Offer} from "../table/types.js" */

/**
 * @typedef {{code: string, cards?: Card[], kept?: Card[], number?: number}} Reason
 * @typedef {Record<"principle" | "objection" | "price" | "heard" | "tells", Reason | null>} Lesson
 * @typedef {{move: Move, lesson: Lesson, rival: Move | null, equals: Move[],
 *   choice: "forced" | "equal" | "close" | "matters", solved: number | null, for_match: boolean,
 *   is_repeat: boolean}} Hint
 * @typedef {{played: Move, best: Move, grade: "forced" | "close" | "sound" | "mistake", cost: number,
 *   loss: number | null, exact: boolean, fault: Reason | null, reason: Reason | null, for_match: boolean}} Verdict
 *
 * @typedef {{board: Board, hands: Card[][], match_points: number[]}} Frame The log has only the newest events.
 * @typedef {{moves: Move[], frames: Frame[], points: number[]}} Line
 * @typedef {{move: Move, cost: number, is_mistake: boolean}} Value
 * @typedef {{seat: number, verdict: Verdict, values: Value[], expected: number | null, doubt: number,
 *   line: Line | null, hindsight: number[] | null}} Step
 * @typedef {{own_play: number, partner_play: number, other_play: number}} Ledger
 * @typedef {{steps: Step[], frames: Frame[], costliest: number[], points: number[] | null, ledger: Ledger,
 *   offers: Offer[]}} Review
 *
 * @typedef {object} Wording One family's sentences. `Sentences.reason` fills in their placeholders.
 * @property {Record<string, (count: number) => string>} reasons By code.
 * @property {{parts: number, say: (parts: number) => string}} [fractions] How the table writes parts of a point.
 * @property {(offer: Offer, board: any) => "lead" | "play" | "lay" | "take"} manner
 */

export {};

/** Where the reader is in a review: at a move of the hand as played, or along a better line. */

/** @import {Move, Player, Setup, Snapshot} from "../table/types.js" */
/** @import {Frame, Line, Review} from "./types.js" */

/**
 * @typedef {object} Stage What templates/coach/review.html hands over. Lists are by seat.
 * @property {Setup} setup
 * @property {[string, number][]} values
 * @property {number} you
 * @property {Pick<Player, "chair" | "name" | "computer">[]} players
 * @property {number[]} score The match totals before the hand.
 */

export class Tour {
  /** How many cards have been played. */
  at = 0;
  /** @type {number | null} The step at which the better line leaves the hand, while that line is shown. */
  branch = null;
  #changed;

  /** @param {Review} review @param {Stage} stage @param {() => void} changed */
  constructor(review, stage, changed) {
    this.review = review;
    this.stage = stage;
    this.#changed = changed;
  }

  /** @returns {Line | null} */
  get line() {
    return this.branch === null ? null : this.review.steps[this.branch].line;
  }

  /** @returns {Move[]} */
  get moves() {
    const played = this.review.steps.map((step) => step.verdict.played);
    return this.line ? [...played.slice(0, this.branch ?? 0), ...this.line.moves] : played;
  }

  /** Each position along the line on show. @returns {Frame[]} */
  get #frames() {
    const { frames } = this.review;
    return this.line ? [...frames.slice(0, (this.branch ?? 0) + 1), ...this.line.frames] : frames;
  }

  get frame() {
    return this.#frames[this.at];
  }

  /** As much of a snapshot as the read-only board needs. */
  get snapshot() {
    const { setup, values, you, players, score } = this.stage;
    const { board, hands, match_points } = this.frame;
    const log = this.#frames.slice(0, this.at + 1).flatMap((frame) => frame.board.log);
    return /** @type {Snapshot} */ (
      /** @type {unknown} */ ({
        phase: board.turn === null ? "counted" : "playing",
        setup,
        values,
        you,
        players,
        match: { totals: score.map((total, side) => total + match_points[side]), hands: [], tally: [] },
        hand: { number: 1, dealer: players.length - 1 },
        view: { seat: you, hand: hands[you], board: { ...board, log } },
      })
    );
  }

  /** The reviewed side's points, and the other's. @param {number[]} points */
  scores(points) {
    const side = this.stage.you % points.length;
    return { own: points[side], other: points[1 - side] };
  }

  /** @param {number[]} points */
  margin(points) {
    const { own, other } = this.scores(points);
    return own - other;
  }

  /** @param {number} seat */
  isPartner(seat) {
    return seat !== this.stage.you && (seat - this.stage.you) % this.stage.score.length === 0;
  }

  /** The step on show, unless a better line is. */
  get step() {
    return this.branch === null ? (this.review.steps.at(this.at) ?? null) : null;
  }

  /** Along whichever line is shown. @param {number} at */
  seek(at) {
    this.at = Math.max(this.branch ?? 0, Math.min(this.moves.length, at));
    this.#changed();
  }

  /** To a move of the hand as played. @param {number} at */
  visit(at) {
    this.branch = null;
    this.seek(at);
  }

  followLine() {
    this.branch = this.at;
    this.#changed();
  }
}

/** Plays set positions on the real board. The server has worked out what comes of every legal move. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { rankName, suitName, theCard } from "../cards.js";
import { openBoard } from "../table/board.js";
import { Picker } from "../table/picker.js";
import { sound } from "../table/sound.js";

/** @import {BoardDisplay} from "../table/board.js" */
/** @import {Deck, Move, Snapshot} from "../table/types.js" */

/**
 * @typedef {{isRight: boolean, text: string, snapshot: Snapshot}} Outcome
 * @typedef {{task: string, snapshot: Snapshot, outcomes: Record<Move, Outcome>}} Problem
 * @typedef {Record<"next" | "again" | "right" | "wrong" | "refused", string>} Labels
 */

/** Names each `{AH}`, `{H}` and `{Q}` as this deck does. @param {string} text @param {Deck} deck */
const worded = (text, deck) =>
  text
    .replace(/\{(\w\w?)\}/g, (_, code) => {
      if (code.length === 2) return theCard(code, deck);
      return "SCHD".includes(code) ? suitName(code, deck) : rankName(code, deck);
    })
    .replace(/^./, (first) => first.toUpperCase());

export class PositionPlayer {
  /** @type {Problem | null} */
  #problem = null;
  /** @type {Outcome | null} Of the move just made. */
  #outcome = null;
  #isJudged = false;
  #onSolved = () => {};
  #board;
  #note;
  #picker;
  #labels;
  #speak;

  /** @param {HTMLElement} element @param {string} game @param {Labels} labels @param {(text: string) => void} speak */
  static async open(element, game, labels, speak) {
    const note = Object.assign(document.createElement("div"), { className: "tutor paper" });
    return new PositionPlayer(await openBoard(element, game, { note }), note, labels, speak);
  }

  /** @param {BoardDisplay} board @param {HTMLElement} note @param {Labels} labels @param {(text: string) => void} speak */
  constructor(board, note, labels, speak) {
    this.#labels = labels;
    this.#speak = speak;
    this.#board = board;
    this.#note = note;
    this.#picker = new Picker(this.#board, (move) => this.#play(move), speak);
    this.#board.picker = this.#picker;
    this.#board.onFrame = ({ isSettled }) => {
      note.toggleAttribute("data-prompted", !this.#outcome && Boolean(this.#picker.prompt()));
      if (isSettled) this.#judge();
    };
  }

  deck() {
    return this.#board.deck();
  }

  /** Sets a position, and resolves once the player has solved it and asked to go on. @param {Problem} problem */
  pose(problem) {
    this.#set(problem);
    return new Promise((resolve) => {
      this.#onSolved = () => resolve(undefined);
    });
  }

  /** @param {Problem} problem */
  #set(problem) {
    const board = this.#board;
    this.#problem = problem;
    this.#outcome = null;
    this.#isJudged = false;
    this.#draw();
    board.show(problem.snapshot);
    board.timeline.skip();
    this.#picker.focusHand();
    this.#speak(
      `${worded(problem.task, board.deck())} ${board.game.lying(problem.snapshot.view?.board, board.words())}`,
    );
  }

  /** @param {Move} move */
  #play(move) {
    if (this.#outcome) return;
    this.#outcome = this.#problem?.outcomes[move] ?? null;
    if (!this.#outcome) return this.#picker.complain(this.#labels.refused);
    sound("play");
    this.#draw();
    this.#board.show(this.#outcome.snapshot);
  }

  /** The verdict waits until the cards have shown what happened. */
  #judge() {
    const outcome = this.#outcome;
    if (!this.#problem || !outcome || this.#isJudged) return;
    this.#isJudged = true;
    const board = this.#board;
    const events = board.sentences(outcome.snapshot).slice(board.sentences(this.#problem.snapshot).length);
    const verdict = outcome.isRight ? this.#labels.right : this.#labels.wrong;
    this.#draw();
    this.#note.querySelector("button")?.focus({ preventScroll: true });
    this.#speak([...events, verdict, worded(outcome.text, board.deck())].join(" "));
  }

  #draw() {
    const problem = this.#problem;
    if (!problem) return;
    const judged = this.#isJudged ? this.#outcome : null;
    const { next, again, right, wrong } = this.#labels;
    const onward = () => (judged?.isRight ? this.#onSolved() : this.#set(problem));
    this.#note.dataset.state = judged ? (judged.isRight ? "right" : "wrong") : this.#outcome ? "playing" : "task";
    render(
      html`<p>${judged ? html`<b>${judged.isRight ? right : wrong}</b> ` : nothing}${worded(judged?.text ?? problem.task, this.#board.deck())}</p>
        ${judged ? html`<button type="button" class="button primary" @click=${onward}>${judged.isRight ? next : again}</button>` : nothing}`,
      this.#note,
    );
  }
}

/** Plays set positions on the real board. The server works out what comes of each legal move. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { rankName, suitName, theCard } from "../cards.js";
import { openBoard } from "../table/board.js";
import { Picker } from "../table/picker.js";
import { sound } from "../table/sound.js";
import { paced } from "../table/timeline.js";

/** @import {BoardDisplay, Frame} from "../table/board.js" */
/** @import {Card, Deck, Move, Snapshot} from "../table/types.js" */

/**
 * @typedef {Snapshot & {hands?: Card[][]}} Sight With `hands`, by seat, they are all face up.
 *
 * @typedef {object} Outcome
 * @property {boolean} isRight
 * @property {string} text
 * @property {Sight} snapshot
 * @property {Sight[]} [later] How play goes on.
 * @property {Problem | null} [next] What a right move leads straight on to.
 *
 * @typedef {{task: string, snapshot: Sight, answer: (move: Move) => Outcome | Promise<Outcome>}} Problem
 * @typedef {Record<"next" | "again" | "right" | "wrong" | "refused", string>} Labels
 */

const BETWEEN_SIGHTS_MS = 500;

/** @param {string} textContent */
export const speak = (textContent) =>
  document.getElementById("speech")?.append(Object.assign(document.createElement("p"), { textContent }));

/** Names each `{AH}`, `{H}` and `{Q}` as this deck does. @param {string} text @param {Deck} deck */
const worded = (text, deck) =>
  text
    .replace(/\{(\w\w?)\}/g, (_, code) => {
      if (code.length === 2) return theCard(code, deck);
      return "SCHD".includes(code) ? suitName(code, deck) : rankName(code, deck);
    })
    .replace(/^./, (first) => first.toUpperCase());

export class PositionPlayer {
  /** @type {(frame: Frame) => void} */
  onSettled = () => {};
  /** @type {Problem | null} */
  #problem = null;
  /** @type {Outcome | null} Of the move just made. */
  #outcome = null;
  /** @type {Sight[]} What is still to be shown of it. */
  #later = [];
  #timer = 0;
  /** Why the move that led to this problem was right. */
  #praise = "";
  #isAsking = false;
  #isJudged = false;
  #onSolved = () => {};
  #board;
  #note;
  #picker;
  #labels;

  /** @param {HTMLElement} element @param {string} game @param {Labels} labels */
  static async open(element, game, labels) {
    const note = Object.assign(document.createElement("div"), { className: "tutor paper" });
    return new PositionPlayer(await openBoard(element, game, { note }), note, labels);
  }

  /** @param {BoardDisplay} board @param {HTMLElement} note @param {Labels} labels */
  constructor(board, note, labels) {
    this.#labels = labels;
    this.#board = board;
    this.#note = note;
    this.#picker = new Picker(this.#board, (move) => this.#play(move), speak);
    this.#board.picker = this.#picker;
    this.#board.onFrame = (frame) => {
      note.toggleAttribute("data-prompted", !this.#outcome && Boolean(this.#picker.prompt()));
      if (!frame.isSettled) return;
      this.onSettled(frame);
      this.#goOn();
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

  /** @param {Problem} problem @param {string[]} events Those that led to it. */
  #set(problem, praise = "", events = []) {
    const board = this.#board;
    const { snapshot } = problem;
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#problem = problem;
    this.#praise = praise;
    this.#outcome = null;
    this.#isJudged = false;
    this.#draw();
    this.#show(snapshot);
    board.timeline.skip();
    this.#picker.focusHand();
    const words = board.words();
    const open = (snapshot.hands ?? []).flatMap((cards, seat) =>
      seat === snapshot.you || !cards.length ? [] : `${words.sideName(seat)}: ${words.cards(cards)}.`,
    );
    speak(
      [...events, this.#note.textContent?.trim(), ...open, board.game.lying(snapshot.view?.board, words)].join(" "),
    );
  }

  /** @param {Sight} sight */
  #show(sight) {
    this.#board.show(sight, { hands: sight.hands });
  }

  /** @param {Move} move */
  async #play(move) {
    if (this.#outcome || this.#isAsking) return;
    if (!this.#problem?.snapshot.legal.includes(move)) return this.#picker.complain(this.#labels.refused);
    sound("play");
    this.#isAsking = true;
    this.#draw();
    try {
      this.#outcome = await this.#problem.answer(move);
    } catch (error) {
      return this.#picker.complain(/** @type {Error} */ (error).message);
    } finally {
      this.#isAsking = false;
      this.#draw();
    }
    this.#later = [...(this.#outcome.later ?? [])];
    this.#show(this.#outcome.snapshot);
  }

  /** The verdict waits until the cards have shown what happened, but not for the whole of a refutation. */
  #goOn() {
    if (!this.#outcome || this.#timer) return;
    const sight = this.#later.shift();
    if (sight) {
      this.#timer = setTimeout(() => {
        this.#timer = 0;
        this.#show(sight);
      }, paced(BETWEEN_SIGHTS_MS));
    }
    if (!sight || !this.#outcome.isRight) this.#judge(this.#outcome);
  }

  /** @param {Outcome} outcome */
  #judge({ isRight, text, snapshot, later, next }) {
    if (!this.#problem || this.#isJudged) return;
    this.#isJudged = true;
    const board = this.#board;
    const events = board.sentences(later?.at(-1) ?? snapshot).slice(board.sentences(this.#problem.snapshot).length);
    if (next) return this.#set(next, text, events);
    this.#draw();
    this.#note.querySelector("button")?.focus({ preventScroll: true });
    speak([...events, isRight ? this.#labels.right : this.#labels.wrong, worded(text, board.deck())].join(" "));
  }

  #draw() {
    const problem = this.#problem;
    if (!problem) return;
    const judged = this.#isJudged ? this.#outcome : null;
    const { next, again, right, wrong } = this.#labels;
    const onward = () => (judged?.isRight ? this.#onSolved() : this.#set(problem));
    const state = judged?.isRight ? "right" : "wrong";
    this.#note.dataset.state = judged ? state : this.#outcome || this.#isAsking ? "playing" : "task";
    const verdict = judged ? { right, wrong }[state] : this.#praise && right;
    const text = worded(judged?.text ?? `${this.#praise} ${problem.task}`.trim(), this.#board.deck());
    render(
      html`<p>${verdict ? html`<b>${verdict}</b> ` : nothing}${text}</p>
        ${judged ? html`<button type="button" class="button primary" @click=${onward}>${judged.isRight ? next : again}</button>` : nothing}`,
      this.#note,
    );
  }
}

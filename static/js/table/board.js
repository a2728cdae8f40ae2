/** A board that is handed snapshots. By itself it is read-only; the table adds a picker to it. */

import { render } from "../../vendor/lit-html.js";
import { deckInUse } from "../cards.js";
import { loadGame } from "../games/index.js";
import { onChange } from "../preferences.js";
import { boardView } from "./board-view.js";
import { loadDeck, showValues } from "./picture.js";
import { positionOf } from "./position.js";
import { spots } from "./spots.js";
import { Timeline } from "./timeline.js";
import { Words } from "./words.js";
import { Zones } from "./zones.js";

/** @import {Game, Scene} from "../games/index.js" */
/** @import {Picker} from "./picker.js" */
/** @import {Position} from "./position.js" */
/** @import {Card, Move, Snapshot} from "./types.js" */

/**
 * @typedef {Record<"ownPlate" | "otherPlate" | "note" | "coach" | "panel", HTMLElement>} BoardSlots
 *
 * @typedef {object} Frame All that one drawing of the board depends on.
 * @property {Game} game
 * @property {Snapshot} snapshot The latest, which the position may not have reached yet.
 * @property {Position | null} position
 * @property {Scene | null} scene
 * @property {boolean} isSettled
 * @property {number[]} totals
 * @property {{own: number, other: number}} seats At the bottom and at the top.
 * @property {Words} words
 * @property {Picker | null} picker
 * @property {{move: Move, label: string} | null} mark
 * @property {string} flash
 */

export class BoardDisplay {
  /** @type {Picker | null} */
  picker = null;
  /** @type {(frame: Frame) => void} */
  onFrame = () => {};
  /** @type {Snapshot | null} */
  #snapshot = null;
  /** @type {Frame["mark"]} */
  #mark = null;
  #flash = "";
  /** @type {number[]} */
  #totals = [];
  #from = 0;
  #slots;
  #zones;

  /** @param {HTMLElement} element @param {Game} game @param {Partial<BoardSlots>} slots */
  constructor(element, game, slots = {}) {
    this.element = element;
    this.game = game;
    this.#slots = slots;
    this.#zones = new Zones(element);
    this.timeline = new Timeline(
      game,
      (position, event) => game.hold(position.board, event, this.words()),
      () => this.draw(),
    );
    element.classList.add("board-frame");
    loadDeck(this.deck());
    showValues(game.layout === "table");
    onChange((name) => name === "deck" && this.draw());
  }

  deck() {
    return deckInUse(this.game.deck);
  }

  words(snapshot = this.#snapshot) {
    if (!snapshot) throw new Error("The board has not been shown a snapshot yet.");
    return new Words(snapshot, () => this.deck());
  }

  /** @param {Snapshot} snapshot @param {{hands?: Card[][], from?: number}} options */
  show(snapshot, { hands, from } = {}) {
    const before = this.#snapshot;
    const isNewHand = snapshot.hand?.number !== before?.hand?.number;
    if (isNewHand) this.#zones.dealAfresh();
    if (isNewHand || snapshot.view?.board.log.length !== before?.view?.board.log.length) {
      this.#mark = null;
      this.#flash = "";
    }
    this.#snapshot = snapshot;
    this.#from = from ?? snapshot.you ?? 0;
    this.timeline.head(positionOf(snapshot, hands));
  }

  /** Points out a move until the next play. @param {Move | null} move */
  mark(move, label = "") {
    this.#mark = move ? { move, label } : null;
    this.draw();
  }

  /** Shows a sentence in place of the news until the next play. @param {string} text */
  flash(text) {
    this.#flash = text;
    this.draw();
  }

  /** The log, in words. @param {Snapshot} snapshot */
  sentences(snapshot) {
    const words = this.words(snapshot);
    return (snapshot.view?.board.log ?? []).map((event) => this.game.describe(event, words)).filter(Boolean);
  }

  draw() {
    const snapshot = this.#snapshot;
    if (!snapshot) return;
    const { game, picker } = this;
    const { now: position, isSettled } = this.timeline;
    const words = this.words();
    // The match score would give away a count that the cards have not reached yet.
    if (isSettled) this.#totals = snapshot.match.totals;
    /** @type {Frame} */
    const frame = {
      game,
      snapshot,
      position,
      isSettled,
      words,
      picker,
      scene: position && game.scene(position.board, position.event, words),
      totals: this.#totals,
      seats: { own: this.#from, other: 1 - this.#from },
      mark: this.#mark,
      flash: this.#flash,
    };
    const event = position?.event;
    const isTurnedUp = event?.seat === frame.seats.other && (event.type === "play" || event.type === "declare");
    const redraw = () => render(boardView(frame, this.#slots), this.element);
    const arrange = () => this.#zones.arrange(spots(frame), words.deck, isTurnedUp ? "hand-other" : null, redraw);
    if (picker) picker.keepingFocus(arrange);
    else arrange();
    this.onFrame(frame);
  }
}

/** @param {HTMLElement} element Needs a height, which the board fills. @param {string} game */
export const openBoard = async (element, game) => new BoardDisplay(element, await loadGame(game));

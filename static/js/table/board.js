/** A board that is handed snapshots. By itself it is read-only; the table adds a picker to it. */

import { render } from "../../vendor/lit-html.js";
import { deckInUse } from "../cards.js";
import { loadGame } from "../games/index.js";
import { loadStyles } from "../loading.js";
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
/** @import {Card, Offer, Snapshot} from "./types.js" */

/**
 * @typedef {Record<"note" | "coach" | "panel", HTMLElement>} BoardSlots
 * @typedef {"bottom" | "right" | "top" | "left"} Place Where a seat is drawn
 *
 * @typedef {object} Frame All that one drawing of the board depends on.
 * @property {Game} game
 * @property {Snapshot} snapshot The latest, which the position may not have reached yet.
 * @property {Position | null} position
 * @property {Scene | null} scene
 * @property {boolean} isSettled
 * @property {number[]} totals
 * @property {number[]} seats In playing order, from the one at the bottom.
 * @property {Place[]} places By seat.
 * @property {number[]} sides The bottom seat's first.
 * @property {(chair: number) => HTMLElement} plateOf
 * @property {Words} words
 * @property {Picker | null} picker
 * @property {{cards: Card[], label: string} | null} mark
 * @property {string} flash
 */

/** @type {Record<number, Place[]>} By the number of seats. Play goes to the right. */
const PLACES = { 2: ["bottom", "top"], 4: ["bottom", "right", "top", "left"] };

export const newSlot = () => Object.assign(document.createElement("div"), { className: "slot" });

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
  /** @type {HTMLElement[]} By chair. */
  #plates = [];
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

  /** A lasting element beside the name of whoever has that chair. @param {number} chair */
  plateOf(chair) {
    this.#plates[chair] ??= newSlot();
    return this.#plates[chair];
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
    if (isNewHand) this.#totals = snapshot.match.totals;
    if (isNewHand || snapshot.view?.board.log.length !== before?.view?.board.log.length) {
      this.#mark = null;
      this.#flash = "";
    }
    this.#snapshot = snapshot;
    this.#from = from ?? snapshot.you ?? 0;
    this.timeline.head(positionOf(snapshot, hands));
  }

  /** Points out a move until the next play. @param {Offer | null} offer */
  mark(offer, label = "") {
    this.#mark = offer ? { cards: [offer.card, ...offer.takes], label } : null;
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
    const seats = snapshot.players.map((_, step) => (this.#from + step) % game.seats);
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
      seats,
      places: seats.map((_, seat) => PLACES[game.seats][seats.indexOf(seat)]),
      sides: words.sides(this.#from),
      plateOf: (chair) => this.plateOf(chair),
      mark: this.#mark,
      flash: this.#flash,
    };
    const event = position?.event;
    const isTurnedUp = event?.seat !== this.#from && (event?.type === "play" || event?.type === "declare");
    const source = isTurnedUp ? `hand-${frame.places[event.seat]}` : null;
    const redraw = () => render(boardView(frame, this.#slots), this.element);
    const arrange = () => this.#zones.arrange(spots(frame), words.deck, source, redraw);
    if (picker) picker.keepingFocus(arrange);
    else arrange();
    this.onFrame(frame);
  }
}

/** @param {HTMLElement} element Needs a height, which the board fills. @param {string} name The game's. @param {Partial<BoardSlots>} slots */
export async function openBoard(element, name, slots = {}) {
  const game = await loadGame(name);
  if (game.seats > 2) await loadStyles("table-four");
  return new BoardDisplay(element, game, slots);
}

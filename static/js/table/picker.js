/** Choosing a move by touch, mouse or keyboard. It knows only the snapshot's legal moves. */

import { html } from "../../vendor/lit-html.js";
import { cardOf, takenBy } from "../cards.js";
import { format, gettext } from "../i18n.js";
import { get } from "../preferences.js";
import { Roving } from "./focus.js";
import { still } from "./picture.js";
import { guardPresses } from "./presses.js";

/** @import {BoardDisplay} from "./board.js" */
/** @import {Card, Move} from "./types.js" */

/** How long a finger is ignored after a new card has pushed the others along. */
const RESORT_MS = 300;

export class Picker {
  /** @type {Card | null} */
  #raised = null;
  /** @type {Move | null} The card under the mouse or the keyboard's focus, or the capture there. */
  #pointed = null;
  /** @type {Card[]} Table cards chosen for the raised card. */
  #picked = [];
  #complaint = "";
  #pointer = "mouse";
  #resortedAt = 0;
  #moment = "";
  #board;
  #roving;
  #submit;
  #speak;

  /** @param {BoardDisplay} board @param {(move: Move) => void} submit @param {(text: string) => void} speak */
  constructor(board, submit, speak) {
    this.#board = board;
    this.#submit = submit;
    this.#speak = speak;
    this.#roving = new Roving(board.element);
    guardPresses();
    const { element } = board;
    element.addEventListener("pointerdown", (event) => {
      this.#pointer = event.pointerType;
    });
    element.addEventListener("click", (event) => this.#click(event));
    element.addEventListener("pointerover", (event) => event.pointerType === "mouse" && this.#point(event.target));
    element.addEventListener(
      "keyup",
      (event) => event.key !== "Enter" && event.key !== " " && this.#point(event.target),
    );
    element.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.#raised) this.#lower(true);
    });
  }

  /** Runs a rearrangement of the cards without losing the keyboard's place. @param {() => void} arrange */
  keepingFocus(arrange) {
    const { hand, view } = this.#snapshot;
    const moment = `${hand?.number} ${hand?.moves}`;
    if (moment !== this.#moment) {
      this.#moment = moment;
      this.#complaint = "";
      this.#picked = [];
      if (!view?.hand.includes(this.#raised ?? "") || this.#snapshot.blocked[this.#raised ?? ""]) this.#raised = null;
    }
    const held = this.#roving.hand().length;
    this.#roving.keep(arrange);
    if (this.#roving.hand().length > held) this.#resortedAt = performance.now();
  }

  /** @param {Card} card */
  inHand(card) {
    const moves = this.#moves(card);
    const objection = this.#board.timeline.isCurrent && this.#snapshot.blocked[card];
    const words = this.#board.words();
    let remark = objection ? words.refusal(objection) : "";
    if (moves.length > 1) remark = gettext("has a choice of captures");
    else if (takenBy(moves[0] ?? "").length)
      remark = format(gettext("takes %(cards)s"), { cards: words.cards(takenBy(moves[0])) });
    return { marks: { dimmed: objection, raised: card === this.#raised }, remark, button: { disabled: !moves.length } };
  }

  /** @param {Card} card */
  onTable(card) {
    const moves = this.#previewed().filter((move) => this.#picked.every((each) => takenBy(move).includes(each)));
    const takers = moves.filter((move) => takenBy(move).includes(card)).length;
    const pressed = this.#picked.includes(card);
    const lit = pressed || (takers > 0 && takers === moves.length);
    return {
      marks: { lit, dimmed: moves.length > 1 && !takers && !pressed },
      button: { pressed, disabled: !this.#moves(this.#raised).length },
    };
  }

  /** What to say instead of whose move it is. */
  prompt() {
    if (this.#complaint) return this.#complaint;
    const moves = this.#moves(this.#raised);
    if (moves.length !== 1) return moves.length ? gettext("Choose what to take.") : "";
    const words = this.#board.words();
    return takenBy(moves[0]).length
      ? format(gettext("Tap again to take %(cards)s."), { cards: words.cards(takenBy(moves[0])) })
      : format(gettext("Tap again to play %(card)s."), { card: words.card(moves[0]) });
  }

  /** A button for each capture, if the raised card has more than one. */
  choices() {
    const moves = this.#moves(this.#raised);
    if (moves.length < 2) return null;
    const words = this.#board.words();
    return html`<div class="choices" role="group" aria-label=${gettext("Choose what to take.")}>
      ${moves.map((move) => {
        const label = format(gettext("Take %(cards)s"), { cards: words.cards(takenBy(move)) });
        const cards = takenBy(move).map((card) => still(card, words.deck));
        return html`<button type="button" data-move=${move} aria-label=${label}>${cards}</button>`;
      })}
    </div>`;
  }

  /** @param {string} reason */
  complain(reason) {
    this.#complaint = reason;
    this.#picked = [];
    this.#speak(reason);
    this.#board.draw();
  }

  focusHand() {
    this.#roving.focusHand();
  }

  get #snapshot() {
    return this.#board.words().snapshot;
  }

  /** @param {Card | null} card */
  #moves(card) {
    return this.#board.timeline.isCurrent ? this.#snapshot.legal.filter((move) => cardOf(move) === card) : [];
  }

  #previewed() {
    const moves = this.#moves(this.#raised ?? this.#pointed);
    return this.#pointed && moves.includes(this.#pointed) ? [this.#pointed] : moves;
  }

  /** @param {EventTarget | null} target */
  #point(target) {
    const button = target instanceof Element ? target.closest(".hand.own button, .choices button") : null;
    const pointed = button?.getAttribute("data-move") ?? button?.getAttribute("data-card") ?? null;
    if (pointed === this.#pointed) return;
    this.#pointed = pointed;
    this.#board.draw();
  }

  /** @param {MouseEvent} event */
  #click({ target, detail }) {
    const button = target instanceof Element ? target.closest("button") : null;
    if (!button) return this.#raised ? this.#lower(false) : undefined;
    const { card, move } = button.dataset;
    const by = detail === 0 ? "keyboard" : this.#pointer;
    if (move) return this.#play(move);
    if (!card) return;
    if (!button.closest(".hand")) return this.#pick(card);
    const isGliding = button.getAnimations().length > 0;
    const wasResorted = by === "touch" && performance.now() - this.#resortedAt < RESORT_MS;
    if (by === "keyboard" || !(isGliding || wasResorted)) this.#choose(card, by);
  }

  /** @param {Card} card @param {string} by */
  #choose(card, by) {
    const moves = this.#moves(card);
    const objection = this.#board.timeline.isCurrent && this.#snapshot.blocked[card];
    const raisesFirst = (by === "touch" || by === "pen") && !get("oneTap") && card !== this.#raised;
    if (moves.length === 1 && !raisesFirst) return this.#play(moves[0]);
    if (objection || !(moves.length || raisesFirst)) {
      this.#raised = null;
      if (!objection && !this.#board.timeline.isSettled) return this.#board.draw();
      return this.complain(this.#board.words().refusal(objection || { code: "not_your_turn", detail: {} }));
    }
    this.#raised = card;
    this.#picked = [];
    this.#complaint = "";
    this.#board.draw();
    if (by === "keyboard") this.#board.element.querySelector(/** @type {"button"} */ (".choices button"))?.focus();
    else this.#speak(this.prompt());
  }

  /** A capture made by pointing at table cards. The server says what is wrong with a bad one. @param {Card} card */
  #pick(card) {
    const raised = this.#raised;
    if (!raised || !this.#moves(raised).length) return this.complain(gettext("Choose a card from your hand first."));
    const picked = this.#picked.includes(card) ? this.#picked.filter((each) => each !== card) : [...this.#picked, card];
    const values = new Map(this.#snapshot.values);
    const sum = picked.reduce((total, each) => total + (values.get(each[0]) ?? 0), 0);
    const legal = this.#moves(raised).find((move) => takenBy(move).sort().join() === picked.toSorted().join());
    if (legal && picked.length) return this.#play(legal);
    this.#picked = picked;
    this.#complaint = "";
    this.#board.draw();
    if (sum >= (values.get(raised[0]) ?? 0)) this.#submit(`${raised}x${picked.join("+")}`);
  }

  /** @param {Move} move */
  #play(move) {
    this.#raised = this.#pointed = null;
    this.#picked = [];
    this.#complaint = "";
    this.#submit(move);
  }

  /** @param {boolean} refocus */
  #lower(refocus) {
    if (refocus)
      this.#roving
        .hand()
        .find((card) => card.dataset.card === this.#raised)
        ?.focus();
    this.#raised = null;
    this.#picked = [];
    this.#complaint = "";
    this.#board.draw();
  }
}

/** Choosing a move by touch, mouse or keyboard. It knows only the snapshot's offers. */

import { html, nothing } from "../../vendor/lit-html.js";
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
  /** @type {string | null} The call that the next card will carry. */
  #call = null;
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
      if (event.key !== "Escape") return;
      if (this.#raised) this.#lower(true);
      else if (this.#call) this.#toggleCall(this.#call, "keyboard");
    });
  }

  /** Runs a rearrangement of the cards without losing the keyboard's place. @param {() => void} arrange */
  keepingFocus(arrange) {
    const { hand } = this.#snapshot;
    const moment = `${hand?.number} ${hand?.moves}`;
    if (moment !== this.#moment) {
      this.#moment = moment;
      this.#complaint = "";
      this.#picked = [];
      this.#call = null;
      const { offers, blocked, view } = this.#snapshot;
      const isHeld = [...(view?.hand ?? []), ...offers.map(({ card }) => card)].includes(this.#raised ?? "");
      if (!isHeld || blocked[this.#raised ?? ""]) this.#raised = null;
    }
    const held = this.#roving.hand().length;
    this.#roving.keep(arrange);
    if (this.#roving.hand().length > held) this.#resortedAt = performance.now();
  }

  /** @param {Card} card */
  inHand(card) {
    const moves = this.#moves(card);
    const objection = this.#objection(card);
    let remark = objection;
    if (moves.length > 1) remark = gettext("has a choice of captures");
    else if (moves[0]?.takes.length)
      remark = format(gettext("takes %(cards)s"), { cards: this.#board.words().cards(moves[0].takes) });
    else if (moves.length && this.#call) remark = this.#wordsFor(this.#call).label;
    return { marks: { dimmed: objection, raised: card === this.#raised }, remark, button: { disabled: !moves.length } };
  }

  /** @param {Card} card */
  onTable(card) {
    const moves = this.#previewed().filter((move) => this.#picked.every((each) => move.takes.includes(each)));
    const takers = moves.filter((move) => move.takes.includes(card)).length;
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
    if (this.#call) return this.#explain(this.#call);
    const moves = this.#moves(this.#raised);
    if (moves.length !== 1) return moves.length ? gettext("Choose what to take.") : "";
    const words = this.#board.words();
    return moves[0].takes.length
      ? format(gettext("Tap again to take %(cards)s."), { cards: words.cards(moves[0].takes) })
      : format(gettext("Tap again to play %(card)s."), { card: words.card(moves[0].card) });
  }

  /** A button for each capture, if the raised card has more than one. */
  choices() {
    const moves = this.#moves(this.#raised);
    if (moves.length < 2) return null;
    const words = this.#board.words();
    return html`<div class="choices" role="group" aria-label=${gettext("Choose what to take.")}>
      ${moves.map((move) => {
        const label = format(gettext("Take %(cards)s"), { cards: words.cards(move.takes) });
        const cards = move.takes.map((card) => still(card, words.deck));
        return html`<button type="button" data-move=${move.move} aria-label=${label}>${cards}</button>`;
      })}
    </div>`;
  }

  /** A switch for each call that some card could carry. */
  calls() {
    const offered = Object.keys(this.#board.game.calls ?? {}).filter((name) =>
      this.#offers.some(({ call }) => call === name),
    );
    if (!offered.length) return nothing;
    return html`<div class="calls" role="group" aria-label=${gettext("Add a call, if you wish")}>
      ${offered.map((name) => {
        const { label, meaning } = this.#wordsFor(name);
        return html`<button type="button" class="button" data-call=${name} title=${meaning} aria-pressed=${name === this.#call}>${label}</button>`;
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

  get #offers() {
    return this.#board.timeline.isCurrent ? this.#snapshot.offers : [];
  }

  /** @param {Card | null} card */
  #moves(card) {
    return this.#offers.filter((offer) => offer.card === card && offer.call === this.#call);
  }

  /** Why a card cannot be played on this turn, or nothing. @param {Card} card */
  #objection(card) {
    const blocked = this.#board.timeline.isCurrent && this.#snapshot.blocked[card];
    if (blocked) return this.#board.words().refusal(blocked);
    return (this.#call && !this.#moves(card).length && this.#wordsFor(this.#call).limit) || "";
  }

  /** @param {string} call */
  #wordsFor(call) {
    return this.#board.game.calls?.[call] ?? { label: call, meaning: "" };
  }

  /** @param {string} call */
  #explain(call) {
    const { label, meaning } = this.#wordsFor(call);
    return `${label}: ${meaning}`;
  }

  /** @param {string} call @param {string} by */
  #toggleCall(call, by) {
    this.#call = call === this.#call ? null : call;
    this.#complaint = "";
    if (!this.#moves(this.#raised).length) this.#raised = null;
    this.#board.draw();
    this.#speak(this.#call ? this.#explain(call) : gettext("No call."));
    const playable = this.#roving.hand().findIndex(({ dataset }) => this.#moves(dataset.card ?? null).length);
    if (by === "keyboard" && this.#call) this.#roving.focusHand(playable);
  }

  #previewed() {
    const moves = this.#moves(this.#raised ?? this.#pointed);
    const pointed = moves.filter(({ move }) => move === this.#pointed);
    return pointed.length ? pointed : moves;
  }

  /** @param {EventTarget | null} target */
  #point(target) {
    const button = target instanceof Element ? target.closest(".hand.bottom button, .choices button") : null;
    const pointed = button?.getAttribute("data-move") ?? button?.getAttribute("data-card") ?? null;
    if (pointed === this.#pointed) return;
    this.#pointed = pointed;
    this.#board.draw();
  }

  /** @param {MouseEvent} event */
  #click({ target, detail }) {
    const button = target instanceof Element ? target.closest("button") : null;
    if (!button) return this.#raised ? this.#lower(false) : undefined;
    const { card, move, call } = button.dataset;
    const by = detail === 0 ? "keyboard" : this.#pointer;
    if (move) return this.#play(move);
    if (call) return this.#toggleCall(call, by);
    if (!card) return;
    if (!button.closest(".hand, .stack")) return this.#pick(card);
    const isGliding = button.getAnimations().length > 0;
    const wasResorted = by === "touch" && performance.now() - this.#resortedAt < RESORT_MS;
    if (by === "keyboard" || !(isGliding || wasResorted)) this.#choose(card, by);
  }

  /** @param {Card} card @param {string} by */
  #choose(card, by) {
    const moves = this.#moves(card);
    const objection = this.#objection(card);
    const raisesFirst = (by === "touch" || by === "pen") && !get("oneTap") && card !== this.#raised;
    if (moves.length === 1 && !raisesFirst) return this.#play(moves[0].move);
    if (objection || !(moves.length || raisesFirst)) {
      this.#raised = null;
      if (!objection && !this.#board.timeline.isSettled) return this.#board.draw();
      return this.complain(objection || this.#board.words().refusal({ code: "not_your_turn", detail: {} }));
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
    const legal = this.#moves(raised).find((move) => move.takes.toSorted().join() === picked.toSorted().join());
    if (legal && picked.length) return this.#play(legal.move);
    this.#picked = picked;
    this.#complaint = "";
    this.#board.draw();
    const attempt = this.#board.game.capture?.(raised, picked);
    if (attempt && sum >= (values.get(raised[0]) ?? 0)) this.#submit(attempt);
  }

  /** @param {Move} move */
  #play(move) {
    this.#raised = this.#pointed = this.#call = null;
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

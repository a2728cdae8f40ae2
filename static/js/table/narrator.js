/** Turns each drawing of the board into words and sounds, once for each event. */

import { format, gettext } from "../i18n.js";
import { closure, verdictOfHand } from "./outcome-words.js";
import { positionOf, sharedLength } from "./position.js";
import { sound } from "./sound.js";
import { opening, whoseMove } from "./status.js";

/** @import {Frame} from "./board.js" */
/** @import {Journal} from "./journal.js" */
/** @import {GameEvent} from "./types.js" */
/** @import {Words} from "./words.js" */

/** @param {Frame} frame */
export function tellScore({ game, snapshot, words, seats, sides }) {
  const sentences = sides.map((side) => {
    const board = words.isFromMemory ? null : snapshot.view?.board;
    const stats = [...(board ? game.stats(board, side) : []), [game.total, snapshot.match.totals[side]]];
    const declared = seats
      .filter((seat) => words.sideOf(seat) === side)
      .flatMap((seat) => (board && game.declared?.(board, seat, words)) ?? []);
    const figures = stats.map((stat) => stat.join(" ")).join(", ");
    return `${words.sideName(side)}: ${figures}${declared.length ? ` (${declared.join("; ")})` : ""}.`;
  });
  return [...sentences, `${game.goal(snapshot.setup.target)}.`].join(" ");
}

/** @param {Frame} frame */
export function tellKnown({ snapshot, words, seats }) {
  if (words.isFromMemory && !snapshot.view?.partner?.length)
    return gettext("As at the bar: that is for you to remember.");
  const latest = positionOf(snapshot);
  const sentences = seats.slice(1).flatMap((seat) => {
    if (words.isFromMemory && !latest?.hands[seat]) return [];
    const known = latest?.hands[seat] ?? latest?.board.shown[seat] ?? [];
    const text = known.length
      ? gettext("%(name)s is known to hold %(cards)s.")
      : gettext("%(name)s holds no card that you have seen.");
    return format(text, { name: words.who(seat), cards: words.cards(known) });
  });
  return sentences.join(" ");
}

/** @param {Frame} frame */
export const tellLast = ({ game, position, words }) => (position ? game.last.tell(position.board, words) : "");

/** @param {Frame} frame */
export function tellTable({ game, snapshot: { view }, words }) {
  const stock = view && game.stock && `${game.stock}: ${view.board.stock}.`;
  return [view && game.lying(view.board, words), stock, whoseMove(game, words)].filter(Boolean).join(" ");
}

export class Narrator {
  /** @type {number | null} */
  #hand = null;
  /** @type {{event: GameEvent, sentence: () => string}[]} This hand's. */
  #told = [];
  /** @type {(() => string)[]} */
  #dealt = [];
  #settled = "";
  #hasToldPartner = false;
  #isFirstDrawing = true;
  #journal;

  /** @param {Journal} journal */
  constructor(journal) {
    this.#journal = journal;
  }

  /** @param {Frame} frame */
  follow(frame) {
    this.#tellEvents(frame);
    if (frame.isSettled) this.#tellState(frame);
    this.#isFirstDrawing = false;
  }

  /** @param {Frame} frame */
  #tellEvents({ game, position, words }) {
    if (!position) return;
    const { board, hand } = position;
    // After a reload the log is filled in silently.
    const aloud = !this.#isFirstDrawing || !board.log.length;
    if (hand !== this.#hand) {
      this.#hand = hand;
      this.#told = [];
      this.#hasToldPartner = false;
      this.#dealt = [() => (board.log.length ? "" : game.lying(board, words))];
      this.#journal.add([() => opening(words), ...this.#dealt], aloud);
      if (aloud) sound("round");
    }
    this.#withdraw(board.log, words);
    const events = board.log.slice(this.#told.length);
    const news = events.map((event) => ({ event, sentence: () => game.describe(event, words) }));
    this.#told.push(...news);
    this.#journal.conceal(words.isFromMemory ? this.#beforeLast(game.history.won(board)) : []);
    this.#journal.add(
      news.map(({ sentence }) => sentence),
      aloud,
    );
    if (aloud && events.length) sound(events[events.length - 1].type);
  }

  /** All that was told before the last trick or capture began. @param {{cards: string[]}[]} won */
  #beforeLast(won) {
    const start = this.#told.findIndex(({ event }) => event.type === "play" && event.card === won.at(-1)?.cards[0]);
    return start < 0 ? [] : [...this.#dealt, ...this.#told.slice(0, start).map(({ sentence }) => sentence)];
  }

  /** A play is told before the server confirms it, so it may have to be unsaid. @param {GameEvent[]} log @param {Words} words */
  #withdraw(log, words) {
    const told = this.#told.map(({ event }) => event);
    const untrue = this.#told.splice(sharedLength(told, log));
    this.#journal.remove(untrue.map(({ sentence }) => sentence));
    const event = untrue[0]?.event;
    if (event?.type !== "play" || event.seat !== words.you) return;
    const card = words.card(event.card);
    this.#journal.speak(format(gettext("Your move with %(card)s did not go through."), { card }));
  }

  /** @param {Frame} frame */
  #tellState(frame) {
    const { game, snapshot, words } = frame;
    const { phase, hand, legal, match } = snapshot;
    const state = `${phase} ${hand?.number} ${hand?.moves}`;
    if (state === this.#settled) return;
    this.#settled = state;
    const partner = snapshot.view?.partner ?? [];
    if (partner.length && !this.#hasToldPartner) {
      this.#hasToldPartner = true;
      this.#journal.add([() => format(gettext("Your partner shows you %(cards)s."), { cards: words.cards(partner) })]);
    }
    if (legal.length) this.#journal.speak(this.#isFirstDrawing ? tellTable(frame) : whoseMove(game, words));
    if (phase === "closed") this.#journal.add([() => closure(snapshot)]);
    if (phase !== "counted" && phase !== "over") return;
    this.#journal.add(verdictOfHand(game, words).map((sentence) => () => sentence));
    if (!this.#isFirstDrawing) sound(words.isOurs(match.winner) ? "won" : "count");
  }
}

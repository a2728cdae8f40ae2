/** The coach's findings as sentences, in the names of the player's deck. */

import { suitName, theCard, theCards } from "../cards.js";
import { format, gettext, loadLaterWords, ngettext } from "../i18n.js";
import { cardOf, takenBy } from "./moves.js";

/** @import {Board, Deck, Move} from "../table/types.js" */
/** @import {Hint, Reason, Verdict, Wording} from "./types.js" */

const language = () => document.documentElement.lang || "en";

/** No finer than the estimates deserve. @param {number} points */
const digitsFor = (points) => (Math.abs(points) < 3 ? 1 : 0);

/** @param {number} points */
export const figure = (points, digits = digitsFor(points)) =>
  new Intl.NumberFormat(language(), { maximumFractionDigits: digits }).format(points);

/** "+3", "−0.5", "0". @param {number} points */
export const signed = (points, digits = digitsFor(points)) =>
  new Intl.NumberFormat(language(), { maximumFractionDigits: digits, signDisplay: "exceptZero" })
    .format(points)
    .replace("-", "−");

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} margin */
export function solvedAs(margin) {
  const count = Math.abs(margin);
  if (!margin) return gettext("With best play from here, the hand ends level.");
  const ahead = ngettext(
    "With best play from here, you end the hand %(count)s point ahead.",
    "With best play from here, you end the hand %(count)s points ahead.",
    count,
  );
  const behind = ngettext(
    "With best play from here, you end the hand %(count)s point behind.",
    "With best play from here, you end the hand %(count)s points behind.",
    count,
  );
  return format(margin > 0 ? ahead : behind, { count });
}

export class Sentences {
  #wording;
  #deck;

  /** @param {Wording} wording @param {() => Deck} deck */
  constructor(wording, deck) {
    this.#wording = wording;
    this.#deck = deck;
  }

  /** @param {Reason} reason @param {Move} move */
  reason({ code, cards = [], kept = [], number = 0 }, move) {
    const deck = this.#deck();
    const evidence = {
      cards: theCards(cards, deck),
      any: new Intl.ListFormat(language(), { type: "disjunction" }).format(cards.map((card) => theCard(card, deck))),
      kept: theCards(kept, deck),
      first: theCards(kept.slice(0, 1), deck),
      rest: theCards(kept.slice(1), deck),
      suit: suitName(move[1], deck),
      coins: suitName("D", deck),
      number,
      points: this.#wording.fractions?.say(number) ?? "",
      count: cards.length,
      value: "A234567JQK".indexOf(cards[0]?.[0]) + 1,
    };
    return capitalised(format(this.#wording.reasons[code](evidence), evidence));
  }

  /** A move as a noun: "the 7 of cups, taking the 7 of coins". @param {Move} move */
  move(move) {
    const names = this.#names(move);
    return names.taken ? format(gettext("%(card)s, taking %(taken)s"), names) : names.card;
  }

  /** What to do, and why. @param {Hint} hint @param {Board} board @returns {[string, string]} */
  hint({ move, reasons, choice, solved, for_match }, board) {
    const orders = {
      lead: gettext("Lead %(card)s."),
      play: gettext("Play %(card)s."),
      lay: gettext("Lay down %(card)s."),
      take: gettext("Take %(taken)s with %(card)s."),
    };
    const why = reasons.map((reason) => this.reason(reason, move));
    if (choice === "forced") why.push(gettext("It is your only move."));
    else if (for_match) why.splice(1, 1, gettext("Another move would put the match at risk."));
    else if (choice === "close" && solved !== null) why.splice(1, 1, gettext("Any move gives the same result here."));
    else if (choice === "close" && !why.length) why.push(gettext("There is little to choose between your moves."));
    else if (solved !== null && why.length < 2) why.push(solvedAs(solved));
    else if (!why.length) why.push(gettext("It did best over the many ways in which the unseen cards could lie."));
    return [format(orders[this.#wording.manner(move, board)], this.#names(move)), why.join(" ")];
  }

  /** What a mistake does to each player's own score. @param {Verdict} verdict */
  cost(verdict) {
    if (verdict.for_match) return gettext("This move puts the match at risk.");
    const effect = this.#effect(verdict, {
      loss: gettext("costs you %(loss)s"),
      gain: gettext("gives them %(gain)s"),
      even: gettext("costs you %(loss)s and gives them as much"),
      both: gettext("costs you %(loss)s and gives them %(gain)s"),
    });
    const names = { ...this.#names(verdict.played), effect };
    return format(
      names.taken ? gettext("Taking %(taken)s with %(card)s %(effect)s.") : gettext("Playing %(card)s %(effect)s."),
      names,
    );
  }

  /** The same for a mistake of the other player's. @param {Verdict} verdict */
  gift(verdict) {
    if (verdict.for_match) return this.cost(verdict);
    const effect = this.#effect(verdict, {
      loss: gettext("costs them %(loss)s"),
      gain: gettext("gives you %(gain)s"),
      even: gettext("costs them %(loss)s and gives you as much"),
      both: gettext("costs them %(loss)s and gives you %(gain)s"),
    });
    return format(gettext("A mistake, on what they knew: it %(effect)s."), { effect });
  }

  /** @param {Verdict} verdict @param {Record<"loss" | "gain" | "even" | "both", string>} phrases */
  #effect({ cost, loss, exact }, phrases) {
    const amounts = { loss: this.#amount(loss, exact), gain: this.#amount(cost - loss, exact) };
    if (!amounts.loss || !amounts.gain) return format(amounts.loss ? phrases.loss : phrases.gain, amounts);
    return format(amounts.loss === amounts.gain ? phrases.even : phrases.both, amounts);
  }

  /** "2 points", "about ⅔ of a point". Empty if it rounds to nothing. @param {number} points @param {boolean} exact */
  #amount(points, exact) {
    const { fractions } = this.#wording;
    const parts = fractions?.parts ?? 10 ** digitsFor(points);
    const count = Math.round(points * parts);
    if (count <= 0) return "";
    const whole = ngettext("%(count)s point", "%(count)s points", count / parts);
    const amount = fractions?.say(count) ?? format(whole, { count: figure(count / parts) });
    return exact ? amount : format(gettext("about %(amount)s"), { amount });
  }

  /** @param {Verdict} verdict */
  faults({ faults, played }) {
    return faults.map((fault) => this.reason(fault, played)).join(" ");
  }

  /** @param {Verdict} verdict */
  better({ best }) {
    return format(gettext("Better: %(move)s."), { move: this.move(best) });
  }

  /** Why the better move is better, or the sound one sound. @param {Verdict} verdict */
  merits({ grade, best, played, reasons, faults, exact }) {
    const why = reasons.map((reason) => this.reason(reason, grade === "mistake" ? best : played)).join(" ");
    if (why || faults.length || grade !== "mistake") return why;
    return exact
      ? gettext("The difference shows later in the hand.")
      : gettext("It did better over the many ways in which the unseen cards could lie.");
  }

  /** @param {Move} move */
  #names(move) {
    return { card: theCard(cardOf(move), this.#deck()), taken: theCards(takenBy(move), this.#deck()) };
  }
}

/** @param {string} game @param {() => Deck} deck */
export async function loadSentences(game, deck) {
  await loadLaterWords();
  return new Sentences((await import(`./words/${game}.js`)).default, deck);
}

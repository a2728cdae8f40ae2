/** The coach's findings as sentences, in the names of the player's deck. */

import { suitName, theCard, theCards } from "../cards.js";
import { format, gettext, loadLaterWords, ngettext } from "../i18n.js";

/** @import {Board, Card, Deck, Move, Offer} from "../table/types.js" */
/** @import {Hint, Reason, Verdict, Wording} from "./types.js" */

/** @type {Record<string, string>} */
const FAMILIES = {
  spizzichino: "following",
  pizzichino: "following",
  tressette: "following",
  scopa: "captures",
  "scopa-pairs": "captures",
  scopone: "captures",
  briscola: "trumps",
  "briscola-pairs": "trumps",
};
const MOST_EQUALS = 2;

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

/** @param {string} text */
const uncapitalised = (text) => text.charAt(0).toLowerCase() + text.slice(1);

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

/** @param {Hint} hint */
const allEqual = ({ solved }) =>
  solved === null ? gettext("Any other move is about as good.") : gettext("Any move gives the same result here.");

export class Sentences {
  #wording;
  #deck;
  /** @type {Map<Move, Offer>} */
  #offers = new Map();

  /** @param {Wording} wording @param {() => Deck} deck */
  constructor(wording, deck) {
    this.#wording = wording;
    this.#deck = deck;
  }

  get deck() {
    return this.#deck();
  }

  /** A move can be spoken of once the server has sent its parts. @param {Offer[]} offers */
  know(offers) {
    for (const offer of offers) this.#offers.set(offer.move, offer);
    return this;
  }

  /** @param {Move} move */
  parts(move) {
    return /** @type {Offer} */ (this.#offers.get(move));
  }

  /** @param {Reason | null} reason @param {Move} move */
  reason(reason, move) {
    if (!reason) return "";
    const { code, cards = [], kept = [], number = 0 } = reason;
    const [deck, { card: played }] = [this.#deck(), this.parts(move)];
    const evidence = {
      cards: theCards(cards, deck),
      any: new Intl.ListFormat(language(), { type: "disjunction" }).format(cards.map((card) => theCard(card, deck))),
      kept: theCards(kept, deck),
      first: theCards(kept.slice(0, 1), deck),
      rest: theCards(kept.slice(1), deck),
      suit: suitName(played[1], deck),
      led: suitName((cards[0] ?? played)[1], deck),
      held: suitName((kept[0] ?? played)[1], deck),
      coins: suitName("D", deck),
      number,
      points: this.#wording.fractions?.say(number) ?? "",
      count: cards.length,
      value: "A234567JQK".indexOf(cards[0]?.[0]) + 1,
    };
    return capitalised(format(this.#wording.reasons[code](cards.length || number), evidence));
  }

  /** The cards that these reasons' sentences name. @param {(Reason | null)[]} reasons @returns {Card[]} */
  named(reasons) {
    return reasons.flatMap((reason) => {
      const text = reason ? this.#wording.reasons[reason.code](1) : "";
      const cards = /%\((cards|any)\)/.test(text) ? reason?.cards : [];
      return [...(cards ?? []), ...(reason?.kept ?? [])];
    });
  }

  /** Those that a whole hint names, beside its own move. @param {Hint} hint */
  namedBy({ lesson, rival, equals, is_repeat }) {
    const reasons = Object.values(is_repeat ? { ...lesson, principle: null } : lesson);
    const moves = [...(rival ? [rival] : []), ...this.#namedEquals(rival, equals)];
    return [
      ...moves.map((move) => this.parts(move)).flatMap(({ card, takes }) => [card, ...takes]),
      ...this.named(reasons),
    ];
  }

  /** @param {Move | null} rival @param {Move[]} equals */
  #namedEquals(rival, equals) {
    // A list of captures would be hard to read.
    return rival ? equals.slice(0, equals.some((move) => this.parts(move).takes.length) ? 1 : MOST_EQUALS) : [];
  }

  /** A move as a noun: "the 7 of cups, taking the 7 of coins". @param {Move} move */
  move(move) {
    const names = this.#names(move);
    if (names.call) return format(gettext("%(card)s, calling %(call)s"), names);
    return names.taken ? format(gettext("%(card)s, taking %(taken)s"), names) : names.card;
  }

  /** What to do and why, stressed and plain by turns. @param {Hint} hint @param {Board} board */
  hint(hint, board) {
    const { move, lesson, rival, choice, solved } = hint;
    const orders = {
      lead: this.parts(move).call ? gettext("Lead %(card)s, and call %(call)s.") : gettext("Lead %(card)s."),
      play: gettext("Play %(card)s."),
      lay: gettext("Lay down %(card)s."),
      take: gettext("Take %(taken)s with %(card)s."),
    };
    const order = format(orders[this.#wording.manner(this.parts(move), board)], this.#names(move));
    if (choice === "forced") return [order, gettext("It is your only move.")];
    const [heard, tells, price] = [lesson.heard, lesson.tells, lesson.price].map((reason) => this.reason(reason, move));
    const principle = this.#principle(hint);
    const parts = [heard, principle, tells];
    const why = (rival ? [...parts, this.#equals(hint)] : [allEqual(hint), ...parts]).filter(Boolean).join(" ");
    const ending = solved !== null && !principle && !hint.for_match ? solvedAs(solved) : "";
    const texts = [order, why, price && gettext("The catch:"), uncapitalised(price)];
    if (!rival) return [...texts, "", ending];
    const heading = choice === "close" ? gettext("A little worse: %(move)s.") : gettext("Why not %(move)s?");
    const question = format(heading, { move: this.move(rival) });
    return [...texts, question, `${this.#objection(hint, rival)} ${ending}`.trim()];
  }

  /** @param {Hint} hint */
  #principle({ move, lesson, rival, is_repeat }) {
    if (is_repeat) return gettext("The same idea as last time.");
    const text = this.reason(lesson.principle, move);
    // Where the choice does not matter, the principle is no reason for it.
    return text && !rival ? format(gettext("As a rule, %(principle)s"), { principle: uncapitalised(text) }) : text;
  }

  /** @param {Hint} hint */
  #equals({ rival, equals }) {
    const named = this.#namedEquals(rival, equals).map((move) => this.move(move));
    const moves = new Intl.ListFormat(language(), { type: "disjunction" }).format(named);
    return moves && format(gettext("About as good: %(moves)s."), { moves });
  }

  /** @param {Hint} hint @param {Move} rival */
  #objection({ lesson, solved, for_match }, rival) {
    const fault = this.reason(lesson.objection, rival);
    if (for_match) return `${fault} ${gettext("Another move would put the match at risk.")}`.trim();
    const { principle } = lesson;
    if (fault) return fault;
    if (principle?.kept?.includes(this.parts(rival).card)) return gettext("That is a card to keep.");
    if (principle) return gettext("It lacks that advantage.");
    return solved === null
      ? gettext("It did worse over the many ways in which the unseen cards could lie.")
      : gettext("The difference shows later in the hand.");
  }

  /** What a mistake does to each player's own score. @param {Verdict} verdict */
  cost(verdict) {
    if (verdict.for_match) return gettext("This move puts the match at risk.");
    const effect = this.#effect(verdict, {
      lead: gettext("costs you %(loss)s of lead"),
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
      lead: gettext("costs them %(loss)s of lead"),
      loss: gettext("costs them %(loss)s"),
      gain: gettext("gives you %(gain)s"),
      even: gettext("costs them %(loss)s and gives you as much"),
      both: gettext("costs them %(loss)s and gives you %(gain)s"),
    });
    return format(gettext("A mistake, on what they knew: it %(effect)s."), { effect });
  }

  /** @param {Verdict} verdict @param {Record<"lead" | "loss" | "gain" | "even" | "both", string>} phrases */
  #effect({ cost, loss, exact }, phrases) {
    if (loss === null) return format(phrases.lead, { loss: this.#amount(cost, exact) });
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
  fault({ fault, played }) {
    return this.reason(fault, played);
  }

  /** @param {Verdict} verdict */
  better({ best }) {
    return format(gettext("Better: %(move)s."), { move: this.move(best) });
  }

  /** Why the better move is better, or the sound one sound. @param {Verdict} verdict */
  merit({ grade, best, played, reason, fault, exact }) {
    const why = this.reason(reason, grade === "mistake" ? best : played);
    if (why || fault || grade !== "mistake") return why;
    return exact
      ? gettext("The difference shows later in the hand.")
      : gettext("It did better over the many ways in which the unseen cards could lie.");
  }

  /** @param {Move} move */
  #names(move) {
    const [deck, { card, takes, call }] = [this.#deck(), this.parts(move)];
    return { card: theCard(card, deck), taken: theCards(takes, deck), call: call ?? "" };
  }
}

/** @param {string} game @param {() => Deck} deck */
export async function loadSentences(game, deck) {
  await loadLaterWords();
  return new Sentences((await import(`./words/${FAMILIES[game]}.js`)).default, deck);
}

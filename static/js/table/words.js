/** How the table speaks of players, cards and refusals. */

import { cardName, suitName, theCard, theCards } from "../cards.js";
import { format, gettext, ngettext, pgettext } from "../i18n.js";

/** @import {Card, Deck, Objection, Player, Snapshot} from "./types.js" */

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @param {number} count */
export const points = (count) => format(ngettext("%(count)s point", "%(count)s points", count), { count });

/** @param {number} target */
export const toPoints = (target) => format(gettext("To %(target)s"), { target });

/** @returns {Record<string, string>} */
export const levelNames = () => ({
  beginner: pgettext("level", "Beginner"),
  club: pgettext("level", "Club"),
  master: pgettext("level", "Master"),
});

/** Not a person for whom the computer is standing in. @param {Player | null} player */
export const isComputer = (player) => Boolean(player?.computer && !player.stand_in);

export class Words {
  #deck;

  /** @param {Snapshot} snapshot @param {() => Deck} deck */
  constructor(snapshot, deck) {
    this.snapshot = snapshot;
    this.you = snapshot.you;
    this.#deck = deck;
  }

  get deck() {
    return this.#deck();
  }

  /** Whether everyone must do their own remembering just now: "as at the bar", until the count. */
  get isFromMemory() {
    return this.snapshot.setup.bar && this.snapshot.phase === "playing";
  }

  /** Whether partners share their cards' winnings. Otherwise each seat is a side. */
  get isInPairs() {
    return this.snapshot.players.length > this.snapshot.match.totals.length;
  }

  /** @param {number} seat */
  sideOf(seat) {
    return seat % this.snapshot.match.totals.length;
  }

  /** Every side, starting with that of a seat. */
  sides(from = this.you ?? 0) {
    return this.snapshot.match.totals.map((_, step) => this.sideOf(from + step));
  }

  /** @param {number | null} side */
  isOurs(side) {
    return this.you !== null && side === this.sideOf(this.you);
  }

  /** At a table for four, the chair's number tells apart those with no name or the same one. @param {number} seat */
  name(seat) {
    const { players } = this.snapshot;
    const player = players[seat];
    const number = (player?.chair ?? seat) + 1;
    if (isComputer(player)) return this.isInPairs ? `${gettext("Computer")} ${number}` : gettext("Computer");
    if (player?.name) {
      // Isolated, so that a right-to-left name cannot reorder the sentence around it.
      const name = RIGHT_TO_LEFT.test(player.name) ? `\u2068${player.name}\u2069` : player.name;
      const isShared = this.isInPairs && players.some((each) => each !== player && each?.name === player.name);
      return isShared ? `${name} ${number}` : name;
    }
    if (seat === this.you) return gettext("You");
    if (this.isInPairs) return format(gettext("Player %(number)s"), { number });
    if (this.you === null) return player?.chair === 0 ? gettext("Host") : gettext("Guest");
    return gettext("Your friend");
  }

  /** The name as a sentence begins with it: Italian adds an article. @param {number} seat */
  subject(seat) {
    if (this.isInPairs) return this.name(seat);
    const player = this.snapshot.players[seat];
    if (isComputer(player)) return pgettext("subject of a sentence", "Computer");
    const isNamelessFriend = !player?.name && this.you !== null && seat !== this.you;
    return isNamelessFriend ? pgettext("subject of a sentence", "Your friend") : this.name(seat);
  }

  /** What another seat is to you in a game in pairs, or nothing. @param {number} seat */
  role(seat) {
    if (!this.isInPairs || this.you === null || seat === this.you) return "";
    return this.isOurs(this.sideOf(seat)) ? gettext("partner") : gettext("opponent");
  }

  /** The subject and its side: "Anna (partner)". @param {number} seat */
  who(seat) {
    return this.role(seat) ? `${this.subject(seat)} (${this.role(seat)})` : this.subject(seat);
  }

  /** @param {number} side */
  sideName(side) {
    if (this.isInPairs && this.you !== null) return this.isOurs(side) ? gettext("Us") : gettext("Them");
    const seats = [...this.snapshot.players.keys()].filter((seat) => this.sideOf(seat) === side);
    return seats.map((seat) => this.name(seat)).join(" & ");
  }

  /** One of two sentences, as the seat is yours or another's.
   * @param {number} seat @param {string} own @param {string} other @param {Record<string, string | number>} values */
  about(seat, own, other, values = {}) {
    return format(seat === this.you ? own : other, { ...values, name: this.who(seat) });
  }

  /** The same for a side, which may be one player or a pair.
   * @param {number} side @param {[own: string, other: string]} single @param {[own: string, other: string]} pair */
  aboutSide(side, single, pair) {
    if (!this.isInPairs) return this.about(side, ...single);
    return format(pair[this.isOurs(side) ? 0 : 1], { name: this.you === null ? this.sideName(side) : gettext("They") });
  }

  /** @param {Card} card */
  label(card) {
    return cardName(card, this.deck);
  }

  /** @param {Card} card */
  card(card) {
    return theCard(card, this.deck);
  }

  /** @param {Card[]} cards */
  cards(cards) {
    return theCards(cards, this.deck);
  }

  /** @param {string} suit */
  suit(suit) {
    return suitName(suit, this.deck);
  }

  /** @param {Objection} objection */
  refusal({ code, detail }) {
    if (code === "must_follow") {
      return format(gettext("You hold %(suit)s, so you must follow."), { suit: this.suit(detail.suit) });
    }
    /** @type {Record<string, string>} */
    const reasons = {
      must_capture: gettext("A card that can capture must do so."),
      single_first: gettext("A single card of that value must be taken."),
      wrong_sum: gettext("The cards taken must add up to the card played."),
      fewest_cards: gettext("The group with the fewest cards must be taken."),
      not_your_turn: gettext("It is not your turn."),
      stale: gettext("The table has moved on, so that was not played."),
      too_fast: gettext("Too much at once. Wait a moment."),
      too_many_hands: gettext("This table has dealt all the hands it can. Open a new one."),
    };
    return reasons[code] ?? gettext("That cannot be done now.");
  }
}

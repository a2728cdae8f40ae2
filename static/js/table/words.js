/** How the table speaks of players, cards and refusals. */

import { cardName, suitName, theCard, theCards } from "../cards.js";
import { format, gettext, ngettext, pgettext } from "../i18n.js";

/** @import {Card, Deck, Objection, Snapshot} from "./types.js" */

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

  /** @param {number} seat */
  name(seat) {
    const player = this.snapshot.players[seat];
    if (player?.computer) return gettext("Computer");
    // Isolated, so that a right-to-left name cannot reorder the sentence around it.
    if (player?.name) return RIGHT_TO_LEFT.test(player.name) ? `\u2068${player.name}\u2069` : player.name;
    if (this.you === null) return player?.chair === 0 ? gettext("Host") : gettext("Guest");
    return seat === this.you ? gettext("You") : gettext("Your friend");
  }

  /** The name as a sentence begins with it: Italian adds an article. @param {number} seat */
  subject(seat) {
    const player = this.snapshot.players[seat];
    if (player?.computer) return pgettext("subject of a sentence", "Computer");
    const isNamelessFriend = !player?.name && this.you !== null && seat !== this.you;
    return isNamelessFriend ? pgettext("subject of a sentence", "Your friend") : this.name(seat);
  }

  /** One of two sentences, as the seat is yours or another's.
   * @param {number} seat @param {string} own @param {string} other @param {Record<string, string | number>} values */
  about(seat, own, other, values = {}) {
    return format(seat === this.you ? own : other, { ...values, name: this.subject(seat) });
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

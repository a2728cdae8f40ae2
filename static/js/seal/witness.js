/**
 * What this tab saw of a hand, and the check of the revealed seal against that.
 *
 * A cut is made from this browser's own key and the hand's hash and dealer. So every tab makes the same one, and any
 * tab that finds it at the table knows that the server had promised that hash and dealer before it got the cut.
 */

import { cardOf } from "../cards.js";
import { loadGame } from "../games/index.js";
import { get, set } from "../preferences.js";
import { commitment, cutFor, freshKey, sealedDeck } from "./deck.js";

/** @import {Game} from "../games/index.js" */
/** @import {Card, GameEvent, Seal, Snapshot} from "../table/types.js" */

/**
 * @typedef {"sound" | "unchecked" | "hash" | "dealer" | "cuts" | "cards"} Verdict The last four name what is broken.
 *
 * @typedef {object} Testimony
 * @property {number} hand
 * @property {string} hash
 * @property {number} dealer
 * @property {number} seat
 * @property {boolean[]} computers By seat.
 * @property {string} cut
 * @property {boolean} [ours] Whether the server took this cut, and not one from another device. Unset until it says.
 * @property {Card[]} [faceUp]
 * @property {GameEvent[]} log
 * @property {Record<number, Card[]>} held Our cards, by the length of the log when we saw them.
 * @property {Verdict} [changed] Something that the server said twice, differently.
 */

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Witness {
  #key;
  /** @type {Testimony[]} This hand's, and the one before, which may have been voided. */
  #kept = [];

  /** @param {string} code The table's. */
  constructor(code) {
    this.#key = `spizzichino.seal.${code}`;
    if (!get("cutter")) set("cutter", freshKey());
    try {
      this.#kept = [...JSON.parse(sessionStorage.getItem(this.#key) ?? "[]")];
    } catch {
      // Without storage, a reload forgets what was seen.
    }
  }

  /** Takes note of a snapshot. @param {Snapshot} snapshot @returns {string | null} The cut that it waits for. */
  see(snapshot) {
    const { hand, you, players, phase } = snapshot;
    if (!hand || you === null) return null;
    const mustCut = phase === "cutting" && !hand.has_cut[you];
    // A table restored from a backup goes back in time, and uses these hands' numbers again.
    const isUndone = (/** @type {Testimony} */ kept) =>
      kept.hand > hand.number ||
      (kept.hand === hand.number &&
        mustCut &&
        kept.ours !== undefined &&
        kept.hash !== hand.hash &&
        hand.voided !== null);
    this.#kept = this.#kept.filter((kept) => !isUndone(kept));
    if (hand.hash && !this.#of(hand.number)) {
      const computers = players.map((player) => Boolean(player?.computer));
      const sealed = { hand: hand.number, hash: hand.hash, dealer: hand.dealer, seat: you, computers };
      const cut = cutFor(get("cutter"), [this.#key, hand.number, hand.hash, hand.dealer, you]);
      this.#kept = [...this.#kept.slice(-1), { ...sealed, cut, log: [], held: {} }];
    }
    const testimony = this.#of(hand.number);
    if (!testimony) return null;
    if (hand.hash !== testimony.hash) testimony.changed = "hash";
    if (hand.dealer !== testimony.dealer || you !== testimony.seat) testimony.changed = "dealer";
    if (hand.your_cut !== null) testimony.ours ??= hand.your_cut === testimony.cut;
    if (snapshot.view) noteCards(testimony, snapshot.view);
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.#kept));
    } catch {
      // As above.
    }
    return mustCut ? testimony.cut : null;
  }

  /** @param {string} game @param {number} hand @param {Seal | null} seal @returns {Promise<Verdict>} */
  async check(game, hand, seal) {
    const testimony = this.#of(hand);
    if (!testimony?.ours) return "unchecked";
    if (testimony.changed) return testimony.changed;
    if (!seal || !/^[0-9a-f]{64}$/.test(seal.secret) || commitment(seal.secret) !== testimony.hash) return "hash";
    if (!cutsFit(testimony, seal.cuts)) return "cuts";
    return cardsFit(testimony, await loadGame(game), await sealedDeck(game, seal.secret, seal.cuts))
      ? "sound"
      : "cards";
  }

  /** @param {number} hand */
  #of(hand) {
    return this.#kept.find((testimony) => testimony.hand === hand);
  }
}

/** @param {Testimony} testimony @param {import("../table/types.js").View} view */
function noteCards(testimony, { hand, board }) {
  const held = hand.toSorted();
  testimony.faceUp ??= board.face_up;
  testimony.held[board.log.length] ??= held;
  const before = [testimony.faceUp, testimony.held[board.log.length], testimony.log];
  if (!same(before, [board.face_up, held, board.log.slice(0, testimony.log.length)])) testimony.changed = "cards";
  testimony.log = board.log;
}

/** @param {Testimony} testimony @param {string[]} cuts */
function cutsFit({ computers, seat, cut }, cuts) {
  const isWellFormed = cuts.every((each, place) => (computers[place] ? each === "" : /^[0-9a-f]{32}$/.test(each)));
  return cuts.length === computers.length && cuts[seat] === cut && isWellFormed;
}

/** Deals the deck, and follows every card through the log. @param {Testimony} seen @param {Game} game @param {Card[]} deck */
function cardsFit(seen, game, deck) {
  const { hands, faceUp, stock } = game.deal(deck);
  const played = hands.map(() => "");

  /** @param {GameEvent} event */
  function follows(event) {
    const hand = hands[event.seat];
    if (event.type === "play") {
      played[event.seat] = cardOf(event.move);
      hands[event.seat] = hand.filter((card) => card !== played[event.seat]);
      return hand.includes(played[event.seat]);
    }
    if (event.type === "declare") return event.cards.every((card) => [...hand, played[event.seat]].includes(card));
    if (event.type === "draw" || event.type === "trump_drawn" || event.type === "private_draw") {
      hand.push(...stock.splice(0, 1));
      return !("card" in event) || event.card === hand.at(-1);
    }
    if (event.type === "round") for (const each of hands) each.push(...stock.splice(0, game.handSize));
    return true;
  }

  /** @param {number} events */
  const wasHeld = (events) => !seen.held[events] || same(seen.held[events], hands[seen.seat].toSorted());
  const isDealt = same(seen.faceUp ?? faceUp, faceUp) && wasHeld(0);
  return isDealt && seen.log.every((event, index) => follows(event) && wasHeld(index + 1));
}

/**
 * What this tab saw of a hand. verify.js checks the revealed seal against that.
 *
 * A cut is made from this browser's own key and the hand's hash and dealer. So every tab makes the same one, and any
 * tab that finds it at the table knows that the server had promised that hash and dealer before it got the cut.
 */

import { bytesToHex, hmac, sha256 } from "../../vendor/noble-hashes.js";
import { get, set } from "../preferences.js";
import { isComputer } from "../table/words.js";

/** @import {Card, GameEvent, Snapshot} from "../table/types.js" */

/**
 * @typedef {"sound" | "uncut" | "unchecked" | "hash" | "dealer" | "cuts" | "cards"} Verdict The last four name what is broken.
 *
 * @typedef {object} Testimony
 * @property {number} hand
 * @property {string} hash
 * @property {number} dealer
 * @property {number} seat
 * @property {boolean[]} computers By seat. One that stands in for a person is not counted.
 * @property {string} cut
 * @property {boolean} [ours] Whether the server took this cut, and not one from another device. Unset until it says.
 * @property {Card[]} [faceUp]
 * @property {GameEvent[]} log
 * @property {Record<number, Card[]>} held Our cards, by the length of the log when we saw them.
 * @property {Record<number, Card[]>} [partner] The same for our partner's, where the game shows them.
 * @property {Verdict} [changed] Something that the server said twice, differently.
 */

/** @param {unknown} a @param {unknown} b */
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

const PROMISES_KEPT = 200;

const freshKey = () => bytesToHex(crypto.getRandomValues(new Uint8Array(32)));

/** A cut that nobody can foresee without the key, and that differs for any other facts. @param {string} key @param {unknown[]} facts */
function cutFor(key, facts) {
  const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);
  return bytesToHex(hmac(sha256, encode(key), encode(JSON.stringify(facts))).slice(0, 16));
}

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
      (kept.hand === hand.number && phase === "waiting") ||
      (kept.hand === hand.number &&
        mustCut &&
        kept.ours !== undefined &&
        kept.hash !== hand.hash &&
        hand.voided !== null);
    this.#kept = this.#kept.filter((kept) => !isUndone(kept));
    if (phase === "waiting") {
      this.#store();
      return hand.your_cut === null ? this.cutAhead(snapshot, hand) : null;
    }
    if (hand.hash && !this.testimony(hand.number)) {
      const sealed = {
        hand: hand.number,
        hash: hand.hash,
        dealer: hand.dealer,
        seat: you,
        computers: players.map(isComputer),
      };
      const cut = cutFor(get("cutter"), [this.#key, hand.number, hand.hash, hand.dealer, you]);
      const promised = get("promises")[this.#key];
      const first = promised?.cut === hand.your_cut ? promised : { cut };
      this.#kept = [...this.#kept.slice(-1), { ...sealed, ...first, log: [], held: {} }];
    }
    const testimony = this.testimony(hand.number);
    if (!testimony) return null;
    if (!testimony.faceUp) testimony.computers = players.map(isComputer); // a chair can change hands until the deal
    if (hand.hash !== testimony.hash) testimony.changed = "hash";
    if (hand.dealer !== testimony.dealer || you !== testimony.seat) testimony.changed = "dealer";
    if (hand.your_cut !== null) testimony.ours ??= hand.your_cut === testimony.cut;
    if (snapshot.view) noteCards(testimony, snapshot.view);
    this.#store();
    return mustCut ? testimony.cut : null;
  }

  #store() {
    try {
      sessionStorage.setItem(this.#key, JSON.stringify(this.#kept));
    } catch {
      // As above.
    }
  }

  /**
   * A cut for a hand that is not on the table yet. What the server promised is kept beyond this tab, since the deal may
   * come days later.
   * @param {Snapshot} snapshot @param {{number: number, hash: string | null, dealer: number}} hand
   */
  cutAhead({ players, you }, { number, hash, dealer }) {
    const seat = ((players[you ?? 0]?.chair ?? 0) - dealer - 1 + 2 * players.length) % players.length;
    const cut = cutFor(get("cutter"), [this.#key, number, hash, dealer, seat]);
    const others = Object.entries(get("promises")).filter(([key]) => key !== this.#key);
    set("promises", Object.fromEntries([[this.#key, { hash, dealer, seat, cut }], ...others].slice(0, PROMISES_KEPT)));
    return cut;
  }

  /** @param {number} hand */
  testimony(hand) {
    return this.#kept.find((testimony) => testimony.hand === hand);
  }
}

/** @param {Testimony} testimony @param {import("../table/types.js").View} view */
function noteCards(testimony, { hand, partner = [], board }) {
  const moment = board.log.length;
  const [held, shared] = [hand.toSorted(), partner.toSorted()];
  testimony.faceUp ??= board.face_up;
  testimony.held[moment] ??= held;
  if (shared.length) testimony.partner = { [moment]: shared, ...testimony.partner };
  const before = [testimony.faceUp, testimony.held[moment], testimony.partner?.[moment] ?? []];
  // Field by field, since a server that is upgraded in mid-hand may add some.
  const stands = (/** @type {GameEvent} */ event, /** @type {number} */ place) =>
    same({ ...board.log[place], ...event }, board.log[place]);
  if (!same(before, [board.face_up, held, shared]) || !testimony.log.every(stands)) testimony.changed = "cards";
  testimony.log = board.log;
}

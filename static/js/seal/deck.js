/** The deck that a secret and its cuts give. `crypto.subtle` is missing on plain http, so a library does the hashing. */

import { bytesToHex, hexToBytes, hmac, sha256 } from "../../vendor/noble-hashes.js";
import { loadGame } from "../games/index.js";

/** @import {Card, Options} from "../table/types.js" */

const PACK = [..."SCHD"].flatMap((suit) => [..."A234567JQK"].map((rank) => rank + suit));

/** @param {string} secret In hex. */
export const commitment = (secret) => bytesToHex(sha256(hexToBytes(secret)));

/** @param {Uint8Array} key @returns {Generator<number, never>} */
function* byteStream(key) {
  const counter = new DataView(new ArrayBuffer(4));
  for (let block = 0; ; block++) {
    counter.setUint32(0, block);
    yield* hmac(sha256, key, new Uint8Array(counter.buffer));
  }
}

/** @param {Generator<number, never>} stream */
function shuffle(stream) {
  const deck = [...PACK];
  for (let choices = deck.length; choices > 1; choices--) {
    let byte = stream.next().value;
    while (byte >= 256 - (256 % choices)) byte = stream.next().value;
    [deck[choices - 1], deck[byte % choices]] = [deck[byte % choices], deck[choices - 1]];
  }
  return deck;
}

/** @param {string} name The game's. @param {string} secret In hex. @param {string[]} cuts @param {Options} options @returns {Promise<Card[]>} */
export async function sealedDeck(name, secret, cuts, options) {
  const game = await loadGame(name);
  const message = new TextEncoder().encode(["spizzichino-deal-1", name, ...cuts].join("|"));
  const stream = byteStream(hmac(sha256, hexToBytes(secret), message));
  for (;;) {
    const deck = shuffle(stream);
    if (game.accepts?.(game.deal(deck, options)) ?? true) return deck;
  }
}

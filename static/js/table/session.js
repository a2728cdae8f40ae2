/** A seat's conversation with the server: the latest snapshot, and the requests that it does not show yet. */

import { Witness } from "../seal/witness.js";
import { Socket } from "./socket.js";

/** @import {Config, Connection, Message, Move, Refused, Snapshot} from "./types.js" */

const TRY_AGAIN = ["unavailable", "too_fast"];

export class Session {
  /** @type {Snapshot | null} */
  snapshot = null;
  /** @type {Connection} */
  connection = "connecting";
  /** The code of the last refusal, which says why a socket was turned away. */
  refusal = "";
  /** @type {Snapshot["missed"]} Kept until it is taken, since the server shows it only once. */
  missed = [];
  /** Whether the next snapshot is a socket's first. It is believed even if it is older, as after a restore. */
  #isFresh = true;
  /** @type {Map<string, {message: Message, isShown: (snapshot: Snapshot) => boolean, isSent: boolean}>} By type. */
  #requests = new Map();
  /** @type {Map<string, ((value: any) => void)[]>} */
  #listeners = new Map();
  #socket;

  /** @param {Config} config */
  constructor({ code, socketUrl, heartbeat }) {
    this.witness = new Witness(code);
    this.#socket = new Socket(socketUrl, {
      heartbeat,
      ping: () => ({ type: "ping", revision: this.snapshot?.revision ?? 0 }),
      onMessage: (message) => this.#receive(message),
      onState: (state) => {
        this.#isFresh ||= state === "open";
        if (state !== "open") for (const request of this.#requests.values()) request.isSent = false;
        this.#setConnection(state);
      },
    });
  }

  /**
   * @param {string} type A message's; or "connection"; or "rejected", for a request that is refused for good.
   * @param {(value: any) => void} listener
   */
  on(type, listener) {
    this.#listeners.set(type, [...(this.#listeners.get(type) ?? []), listener]);
  }

  /** @param {Message} message */
  send(message) {
    return this.#socket.send(message);
  }

  /** @param {string} type */
  isAsking(type) {
    return this.#requests.has(type);
  }

  /** @param {Move} move */
  move(move) {
    const number = this.snapshot?.hand?.moves ?? 0;
    this.#request({ type: "move", number, move }, ({ phase, hand }) => phase !== "playing" || hand?.moves !== number);
  }

  next() {
    const { snapshot } = this;
    const phase = snapshot?.phase;
    const cut = snapshot?.next_hand && this.witness.cutAhead(snapshot, snapshot.next_hand);
    const hash = snapshot?.next_hand?.hash;
    const isShown = (/** @type {Snapshot} */ now) =>
      now.phase !== phase || now.next_hand?.hash !== hash || Boolean(now.players[now.you ?? 0]?.ready);
    this.#request({ type: "next", cut, hash }, isShown);
  }

  resign() {
    this.#request(
      { type: "resign" },
      ({ phase, proposal }) => phase === "over" || (proposal?.matter === "resign" && proposal.declined === null),
    );
  }

  /** @param {number} number The move to go back to. */
  takeBack(number) {
    this.#request({ type: "take_back", number }, () => false);
  }

  /** Sends a message about this hand until a snapshot shows it. @param {Message} fields @param {(snapshot: Snapshot) => boolean} isShown */
  #request(fields, isShown) {
    const hand = this.snapshot?.hand?.number;
    this.#requests.set(fields.type, {
      message: { ...fields, hand },
      isShown: (now) => now.phase === "closed" || now.hand?.number !== hand || isShown(now),
      isSent: false,
    });
    this.#flush();
  }

  #flush() {
    for (const request of this.#requests.values()) request.isSent ||= this.send(request.message);
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "snapshot") return this.#accept(/** @type {Snapshot} */ (message));
    if (message.type === "refused") this.#refused(/** @type {Refused} */ (message));
    if (message.type === "pong") {
      const causes = /** @type {const} */ (["paused", "preparing", "stalled"]);
      this.#setConnection(causes.find((cause) => message[cause]) ?? "open");
      if (!message.paused) this.#flush();
    }
    this.#emit(message.type, message);
  }

  /** @param {Snapshot} snapshot */
  #accept(snapshot) {
    if (snapshot.revision < (this.snapshot?.revision ?? 0) && !this.#isFresh) return;
    this.#isFresh = false;
    if (snapshot.revision !== this.snapshot?.revision) this.#setConnection("open");
    if (snapshot.missed.length && !this.snapshot?.missed.length) this.missed.push(...snapshot.missed);
    this.snapshot = snapshot;
    for (const [type, { isShown }] of this.#requests) if (isShown(snapshot)) this.#requests.delete(type);
    // The witness has stored the hash and the dealer before it hands over a cut.
    const cut = this.witness.see(snapshot);
    const isNew = cut && cut !== this.#requests.get("cut")?.message.cut; // it differs after a change of chairs
    if (isNew) this.#request({ type: "cut", cut }, (now) => now.hand?.your_cut !== null);
    this.#flush();
    this.#emit("snapshot", snapshot);
  }

  /** @param {Refused} refusal */
  #refused(refusal) {
    this.refusal = refusal.code;
    const request = this.#requests.get(refusal.of ?? "");
    if (refusal.code === "unavailable") this.#setConnection("paused");
    if (TRY_AGAIN.includes(refusal.code)) {
      // It may not say which message it refuses, and every request is safe to repeat.
      for (const each of this.#requests.values()) each.isSent = false;
    } else if (request && refusal.code !== "repeated") {
      this.#requests.delete(request.message.type);
      if (refusal.code !== "already_cut") this.#emit("rejected", refusal);
    }
  }

  /** @param {Connection} state */
  #setConnection(state) {
    if (state === this.connection) return;
    this.connection = state;
    this.#emit("connection", state);
  }

  /** @param {string} type @param {unknown} value */
  #emit(type, value) {
    for (const listener of this.#listeners.get(type) ?? []) {
      try {
        listener(value);
      } catch (error) {
        reportError(error); // a plug-in's fault must not stop the game
      }
    }
  }
}

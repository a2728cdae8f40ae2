/** The call with one other person: it finds their tab, connects, and mends the connection. Whoever sat first offers. */

import { Link } from "./link.js";
import { newId } from "./signals.js";
import { Tabs } from "./tabs.js";

/** @import {TableApi} from "../../table/types.js" */
/** @import {Call} from "./call.js" */
/** @import {Signal} from "./signals.js" */
/** @typedef {"alone" | "connecting" | "connected" | "no_route"} Line */

const REPEAT_MS = 2500;
/** A connection that has dropped often comes back by itself within this. */
const HICCUP_MS = 2000;
const ATTEMPT_MS = 15_000;

export class Peer {
  #tabs = new Tabs();
  /** @type {Link | null} */
  #link = null;
  #restarts = 0;
  /** @type {number | null} Since when both have been in the call and not connected. */
  #downAt = null;
  #hasNoRoute = false;
  #sent = { text: "", at: 0 };
  #isOfferer;
  #api;
  #call;

  /** @param {TableApi} api @param {Call} call @param {number} own This player's id. @param {number} id The other's. */
  constructor(api, call, own, id) {
    this.#api = api;
    this.#call = call;
    this.#isOfferer = own < id;
    this.id = id;
    this.pair = `${Math.min(own, id)}-${Math.max(own, id)}`;
  }

  get player() {
    return this.#api.snapshot().players.find((player) => player?.id === this.id);
  }

  /** Their latest, if they are in the call. */
  get signal() {
    return this.#link?.isConnected || (this.player?.present && this.#tabs.isHeard) ? this.#tabs.signal : null;
  }

  /** @returns {Line} */
  get line() {
    if (!this.#call.microphone || !this.signal) return "alone";
    if (this.#link?.isConnected) return "connected";
    return this.#hasNoRoute ? "no_route" : "connecting";
  }

  get voice() {
    return this.#link?.voice ?? null;
  }

  /** @param {RTCConfiguration} servers */
  reroute(servers) {
    if (!this.#link) return;
    this.#link.configure(servers);
    if (this.#isOfferer) this.#link.offer();
    else this.#restarts += 1;
  }

  /** @param {string} call @param {Signal} signal */
  hear(call, signal) {
    const before = this.#tabs.signal;
    const isChosen = this.#tabs.hear(signal);
    if (this.#tabs.signal?.tab !== before?.tab) this.hangUp();
    if (isChosen && signal.to === this.#call.tab) {
      if (!this.#isOfferer && signal.proposal && call !== this.#link?.id) this.#dial(call);
      if (signal.proposal && call === this.#link?.id) this.#link.hear(signal.proposal);
      if (this.#isOfferer && signal.restarts > (before?.restarts ?? 0)) this.#link?.offer();
    }
    this.#changed();
  }

  hangUp() {
    this.#link?.close();
    this.#link = this.#downAt = null;
    this.#hasNoRoute = false;
  }

  update() {
    const now = performance.now();
    if (this.line === "alone" || this.line === "connected") {
      this.#downAt = null;
      this.#hasNoRoute = false;
    } else {
      this.#downAt ??= now;
      this.#hasNoRoute ||= Boolean(this.#link?.hasNoRoute) || now - this.#downAt > ATTEMPT_MS;
      if (this.#isOfferer && this.signal?.to === this.#call.tab) this.#mend(now, this.#downAt);
    }
    this.#send(now);
  }

  #changed() {
    this.update();
    this.#call.onChange();
  }

  /** @param {string} id */
  #dial(id) {
    const { microphone, servers } = this.#call;
    if (!microphone || !servers) return;
    this.#link?.close();
    this.#link = null;
    try {
      this.#link = new Link(id, { isOfferer: this.#isOfferer, servers, microphone, onChange: () => this.#changed() });
    } catch (error) {
      console.warn("Voice:", error); // as when the browser cannot read a server's address
      this.#hasNoRoute = true;
    }
  }

  /** A dropped call gets one ICE restart, and after that a new connection at each attempt.
   * @param {number} now @param {number} downAt */
  #mend(now, downAt) {
    const link = this.#link;
    if (!link || now - Math.max(link.offeredAt, downAt) > ATTEMPT_MS) this.#dial(newId());
    else if (link.hasConnected && link.offeredAt < downAt && now - downAt > HICCUP_MS) link.offer();
  }

  /** Sends this tab's state whenever it changes, and every few seconds anyway. @param {number} now */
  #send(now) {
    const { servers, tab, muted, joinedAt } = this.#call;
    const to = this.player?.chair;
    if (!servers || to === undefined) return;
    const { signal: theirs, replaced } = this.#tabs;
    const link = this.#link;
    /** @type {Omit<Signal, "age" | "left">} */
    const state = {
      pair: this.pair,
      tab,
      muted,
      to: theirs?.tab ?? "",
      replaced,
      restarts: this.#restarts,
      receipt: link?.receipt ?? "",
      proposal: link?.proposalAfter(theirs?.receipt ?? "") ?? null,
    };
    const text = JSON.stringify(state);
    if (text === this.#sent.text && now - this.#sent.at < REPEAT_MS) return;
    const data = { ...state, age: Date.now() - joinedAt };
    if (this.#api.send({ type: "signal", call: link?.id ?? "", to, data })) this.#sent = { text, at: now };
  }
}

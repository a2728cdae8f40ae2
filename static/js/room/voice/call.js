/** This tab's part in the call: it finds the other seat, connects, and mends the connection. The host always offers. */

import { otherSeat, ownChair } from "../parts.js";
import { Link } from "./link.js";
import { Partner } from "./partner.js";
import { newId, readSignal } from "./signals.js";

/** @import {TableApi} from "../../table/types.js" */
/** @import {Signal} from "./signals.js" */
/** @typedef {"alone" | "connecting" | "connected" | "no_route"} Line */

const TICK_MS = 1000;
const REPEAT_MS = 2500;
/** A connection that has dropped often comes back by itself within this. */
const HICCUP_MS = 2000;
const ATTEMPT_MS = 15_000;
/** Well inside the life that rooms/web/ice_servers.py gives a TURN credential. */
const RENEW_MS = 45 * 60 * 1000;

export class Call {
  /** @type {MediaStream | null} */
  microphone = null;
  muted = false;
  #tab = "";
  #joinedAt = 0;
  #partner = new Partner();
  /** @type {Link | null} */
  #link = null;
  /** @type {RTCConfiguration | null} */
  #servers = null;
  /** When they came, or 0 while fresh ones are wanted. By the calendar's clock, which runs on in sleep. */
  #serversAt = 0;
  #restarts = 0;
  /** @type {number | null} Since when both have been in the call and not connected. */
  #downAt = null;
  #hasNoRoute = false;
  #sent = { text: "", at: 0 };
  #isOfferer;
  #api;
  #onChange;

  /** @param {TableApi} api @param {{onChange: () => void, onReplaced: () => void}} listeners */
  constructor(api, { onChange, onReplaced }) {
    this.#api = api;
    this.#onChange = onChange;
    this.#isOfferer = ownChair(api.snapshot()) === 0;
    api.onMessage("ice", ({ servers, relay_only }) => {
      this.#use({ iceServers: servers, iceTransportPolicy: relay_only ? "relay" : "all" });
    });
    api.onMessage("signal", ({ call, data }) => {
      const signal = readSignal(data);
      if (signal && this.microphone && signal.replaced === this.#tab) onReplaced();
      else if (signal) this.#hear(call, signal);
    });
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** The other seat, if it is in the call, whether or not this tab is. */
  get other() {
    const snapshot = this.#api.snapshot();
    const isAtTable = snapshot.players[otherSeat(snapshot)]?.present;
    return this.#link?.isConnected || (isAtTable && this.#partner.isHeard) ? this.#partner.signal : null;
  }

  /** @returns {Line} */
  get line() {
    if (!this.microphone || !this.other) return "alone";
    if (this.#link?.isConnected) return "connected";
    return this.#hasNoRoute ? "no_route" : "connecting";
  }

  get voice() {
    return this.#link?.voice ?? null;
  }

  /** @param {MediaStream} microphone @param {boolean} muted */
  join(microphone, muted) {
    this.microphone = microphone;
    this.#tab = newId();
    this.#joinedAt = Date.now();
    this.mute(muted);
    this.reroute();
  }

  leave() {
    if (!this.microphone) return;
    this.#api.send({ type: "signal", call: this.#link?.id ?? "", data: { tab: this.#tab, left: true } });
    for (const track of this.microphone.getTracks()) track.stop();
    this.microphone = this.#servers = null;
    this.#hangUp();
    this.#update();
  }

  /** @param {boolean} muted */
  mute(muted) {
    this.muted = muted;
    for (const track of this.microphone?.getTracks() ?? []) track.enabled = !muted;
    this.#update();
  }

  /** Asks for fresh credentials. When they come, a call under way looks for its route again. */
  reroute() {
    this.#serversAt = 0;
    if (this.microphone) this.#api.send({ type: "voice" });
  }

  /** @param {RTCConfiguration} servers */
  #use(servers) {
    if (!this.microphone || this.#serversAt) return;
    this.#servers = servers;
    this.#serversAt = Date.now();
    if (this.#link) {
      this.#link.configure(servers);
      if (this.#isOfferer) this.#link.offer();
      else this.#restarts += 1;
    }
    this.#update();
  }

  /** @param {string} call @param {Signal} signal */
  #hear(call, signal) {
    const before = this.#partner.signal;
    const isChosen = this.#partner.hear(signal);
    if (this.#partner.signal?.tab !== before?.tab) this.#hangUp();
    if (isChosen && signal.to === this.#tab) {
      if (!this.#isOfferer && signal.proposal && call !== this.#link?.id) this.#dial(call);
      if (signal.proposal && call === this.#link?.id) this.#link.hear(signal.proposal);
      if (this.#isOfferer && signal.restarts > (before?.restarts ?? 0)) this.#link?.offer();
    }
    this.#update();
  }

  /** @param {string} id */
  #dial(id) {
    const [microphone, servers] = [this.microphone, this.#servers];
    if (!microphone || !servers) return;
    this.#link?.close();
    this.#link = null;
    try {
      this.#link = new Link(id, { isOfferer: this.#isOfferer, servers, microphone, onChange: () => this.#update() });
    } catch (error) {
      console.warn("Voice:", error); // as when the browser cannot read a server's address
      this.#hasNoRoute = true;
    }
  }

  #hangUp() {
    this.#link?.close();
    this.#link = this.#downAt = null;
    this.#hasNoRoute = false;
  }

  #tick() {
    if (Date.now() - this.#serversAt > RENEW_MS) this.reroute();
    this.#update();
  }

  #update() {
    const now = performance.now();
    if (this.line === "alone" || this.line === "connected") {
      this.#downAt = null;
      this.#hasNoRoute = false;
    } else {
      this.#downAt ??= now;
      this.#hasNoRoute ||= Boolean(this.#link?.hasNoRoute) || now - this.#downAt > ATTEMPT_MS;
      if (this.#isOfferer && this.other?.to === this.#tab) this.#mend(now, this.#downAt);
    }
    this.#signal(now);
    this.#onChange();
  }

  /** A dropped call gets one ICE restart, and after that a new connection at each attempt.
   * @param {number} now @param {number} downAt */
  #mend(now, downAt) {
    const link = this.#link;
    if (!link || now - Math.max(link.offeredAt, downAt) > ATTEMPT_MS) this.#dial(newId());
    else if (link.hasConnected && link.offeredAt < downAt && now - downAt > HICCUP_MS) link.offer();
  }

  /** Sends this tab's state whenever it changes, and every few seconds anyway. @param {number} now */
  #signal(now) {
    if (!this.#servers) return;
    const { signal: theirs, replaced } = this.#partner;
    const link = this.#link;
    /** @type {Omit<Signal, "age" | "left">} */
    const state = {
      tab: this.#tab,
      muted: this.muted,
      to: theirs?.tab ?? "",
      replaced,
      restarts: this.#restarts,
      receipt: link?.receipt ?? "",
      proposal: link?.proposalAfter(theirs?.receipt ?? "") ?? null,
    };
    const text = JSON.stringify(state);
    if (text === this.#sent.text && now - this.#sent.at < REPEAT_MS) return;
    const data = { ...state, age: Date.now() - this.#joinedAt };
    if (this.#api.send({ type: "signal", call: link?.id ?? "", data })) this.#sent = { text, at: now };
  }
}

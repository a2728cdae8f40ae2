/** This tab's part in the call: its microphone, and one connection to each other person at the table. */

import { Peer } from "./peer.js";
import { newId, readSignal } from "./signals.js";

/** @import {Snapshot, TableApi} from "../../table/types.js" */
/** @import {Line} from "./peer.js" */

const TICK_MS = 1000;
/** Well inside the life that rooms/web/ice_servers.py gives a TURN credential. */
const RENEW_MS = 45 * 60 * 1000;
/** @type {Line[]} */
const WORST_FIRST = ["no_route", "connecting", "connected"];

export class Call {
  /** @type {MediaStream | null} */
  microphone = null;
  muted = false;
  /** New with each joining. */
  tab = "";
  joinedAt = 0;
  /** @type {RTCConfiguration | null} */
  servers = null;
  /** @type {Map<number, Peer>} By player's id, so that a connection outlasts a change of chairs. */
  peers = new Map();
  /** When the servers came, or 0 while fresh ones are wanted. By the calendar's clock, which runs on in sleep. */
  #serversAt = 0;
  #api;

  /** @param {TableApi} api @param {{onChange: () => void, onReplaced: () => void}} listeners */
  constructor(api, { onChange, onReplaced }) {
    this.#api = api;
    this.onChange = onChange;
    api.onSnapshot((snapshot) => this.#meet(snapshot));
    api.onMessage("ice", ({ servers, relay_only }) => {
      this.#use({ iceServers: servers, iceTransportPolicy: relay_only ? "relay" : "all" });
    });
    api.onMessage("signal", ({ chair, call, data }) => {
      const peer = this.peers.get(api.snapshot().players[api.seatOf(chair)]?.id ?? 0);
      const signal = readSignal(data);
      // Chairs may have changed hands while it was on its way.
      if (!peer || !signal || (signal.pair && signal.pair !== peer.pair)) return;
      if (this.microphone && signal.replaced === this.tab) onReplaced();
      else peer.hear(call, signal);
    });
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** The people who are in the call, whether or not this tab is. */
  get others() {
    return [...this.peers.values()].filter((peer) => peer.signal);
  }

  /** The worst of the connections. @returns {Line} */
  get line() {
    return WORST_FIRST.find((line) => this.others.some((peer) => peer.line === line)) ?? "alone";
  }

  /** @param {MediaStream} microphone @param {boolean} muted */
  join(microphone, muted) {
    this.microphone = microphone;
    this.tab = newId();
    this.joinedAt = Date.now();
    this.mute(muted);
    this.reroute();
  }

  leave() {
    if (!this.microphone) return;
    this.#api.send({ type: "signal", call: "", data: { tab: this.tab, left: true } });
    for (const track of this.microphone.getTracks()) track.stop();
    this.microphone = this.servers = null;
    for (const peer of this.peers.values()) peer.hangUp();
    this.#update();
  }

  /** @param {boolean} muted */
  mute(muted) {
    this.muted = muted;
    for (const track of this.microphone?.getTracks() ?? []) track.enabled = !muted;
    this.#update();
  }

  /** Asks for fresh credentials. When they come, a call under way looks for its routes again. */
  reroute() {
    this.#serversAt = 0;
    if (this.microphone) this.#api.send({ type: "voice" });
  }

  /** @param {Snapshot} snapshot */
  #meet({ players, you }) {
    const own = players[you ?? 0]?.id ?? 0;
    const ids = players.flatMap((each) =>
      each && each.id !== own && (!each.computer || each.stand_in) ? [each.id] : [],
    );
    for (const [id, peer] of this.peers) {
      if (ids.includes(id)) continue;
      peer.hangUp();
      this.peers.delete(id);
    }
    for (const id of ids) if (!this.peers.has(id)) this.peers.set(id, new Peer(this.#api, this, own, id));
  }

  /** @param {RTCConfiguration} servers */
  #use(servers) {
    if (!this.microphone || this.#serversAt) return;
    this.servers = servers;
    this.#serversAt = Date.now();
    for (const peer of this.peers.values()) peer.reroute(servers);
    this.#update();
  }

  #tick() {
    if (Date.now() - this.#serversAt > RENEW_MS) this.reroute();
    this.#update();
  }

  #update() {
    for (const peer of this.peers.values()) peer.update();
    this.onChange();
  }
}

/** A WebSocket of JSON messages that comes back by itself, and notices when it has silently died. */

import { isReachable } from "../loading.js";

/** @import {Connection, Message} from "./types.js" */

const NOT_SEATED = 4403;
const OVER_LIMIT = 4429;
const RETRY_MS = [0, 250, 500, 1000, 2000, 3000];
const OVER_LIMIT_MS = 10_000;
const WAKE_ANSWER_MS = 2000;
/** Any message shows that the socket is alive, and puts the heartbeat off. But the server must hear from us too. */
const PING_ANYWAY_MS = 30_000;
const SILENT_TRIES_WHEN_BLOCKED = 4;

/**
 * @typedef {object} SocketOptions
 * @property {(message: any) => void} onMessage
 * @property {(state: Connection) => void} onState "gone" is final.
 * @property {() => Message} ping The heartbeat. The server must answer it with something.
 * @property {number} heartbeat In seconds.
 */

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  /** Sockets in a row that brought nothing, though the site answered just before. */
  #silent = 0;
  #attempt = 0;
  #retry = 0;
  #deadline = 0;
  #beat = 0;
  #pingedAt = Date.now();
  #url;
  #options;
  #listening = new AbortController();

  /** @param {string} url A path or a whole address. @param {SocketOptions} options */
  constructor(url, options) {
    this.#url = new URL(url, location.href).href.replace(/^http/, "ws");
    this.#options = options;
    const { signal } = this.#listening;
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    addEventListener("pageshow", (event) => event.persisted && this.#wake(), { signal });
    addEventListener("offline", () => this.#probe(WAKE_ANSWER_MS), { signal });
    this.#restartBeat();
    this.#connect();
  }

  /** @param {Message} message @returns {boolean} Whether there was a socket to send it on. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  close() {
    this.#listening.abort();
    clearInterval(this.#beat);
    this.#drop();
  }

  #connect() {
    this.#drop();
    const socket = new WebSocket(this.#url);
    let heard = false;
    this.#socket = socket;
    this.#expectAnswer(this.#options.heartbeat * 2000);
    socket.onclose = (event) => this.#lost(event.code);
    socket.onmessage = (event) => {
      this.#stopExpecting();
      if (Date.now() - this.#pingedAt < PING_ANYWAY_MS) this.#restartBeat();
      // A server may accept a socket only to say why it is closing it, so "open" waits for a message.
      if (!heard) this.#options.onState("open");
      heard = true;
      this.#silent = 0;
      const message = JSON.parse(event.data);
      if (message.type !== "refused") this.#failures = 0;
      this.#options.onMessage(message);
    };
  }

  /** Firefox holds back a socket for up to a minute after failed ones, so none is tried until the site answers. */
  async #reconnect() {
    this.#drop();
    const attempt = this.#attempt;
    const isUp = await isReachable();
    if (attempt !== this.#attempt) return;
    this.#silent = isUp ? this.#silent + 1 : 0;
    if (isUp) this.#connect();
    else this.#lost();
  }

  #drop() {
    this.#attempt++;
    clearTimeout(this.#retry);
    this.#stopExpecting();
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {number} [code] */
  #lost(code) {
    if (code === NOT_SEATED) {
      this.close();
      this.#options.onState("gone");
      return;
    }
    this.#drop();
    const wait = code === OVER_LIMIT ? OVER_LIMIT_MS : RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // The jitter keeps a restarted server from meeting every player in the same instant.
    this.#retry = setTimeout(() => this.#reconnect(), wait * (0.75 + Math.random() / 2));
    if (code === OVER_LIMIT) this.#options.onState("refused");
    else this.#options.onState(this.#silent >= SILENT_TRIES_WHEN_BLOCKED ? "blocked" : "reconnecting");
  }

  /** A phone that was in another app may hold a socket that looks open and is not. */
  #wake() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return void this.#reconnect();
    this.#stopExpecting();
    this.#probe(WAKE_ANSWER_MS);
  }

  #restartBeat() {
    const every = this.#options.heartbeat * 1000;
    clearInterval(this.#beat);
    this.#beat = setInterval(() => this.#probe(every), every);
  }

  /** @param {number} patience In milliseconds. */
  #probe(patience) {
    this.#pingedAt = Date.now();
    if (this.send(this.#options.ping())) this.#expectAnswer(patience);
  }

  /** @param {number} patience In milliseconds. */
  #expectAnswer(patience) {
    this.#deadline ||= setTimeout(() => this.#lost(), patience);
  }

  #stopExpecting() {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
  }
}

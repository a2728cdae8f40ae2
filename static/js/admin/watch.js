/** One table as an onlooker sees it, live. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { byId } from "../dom.js";
import { openBoard } from "../table/board.js";
import { Socket } from "../table/socket.js";

/** @import {Connection, Snapshot} from "../table/types.js" */

const CONNECTIONS = {
  connecting: "Connecting…",
  reconnecting: "Reconnecting…",
  paused: "Paused while the database is away.",
  gone: "No longer live: you are signed out or may not watch, or the table has been cleared away.",
};
const PHASES = {
  waiting: "Live: waiting for a guest.",
  cutting: "Live: the players are cutting.",
  playing: "Live: a hand is being played.",
  counted: "Live: between hands.",
  over: "Live: the match is over.",
};
const CLOSURES = {
  admin: "Closed by staff.",
  decided: "Closed by a club evening's organiser.",
  expired: "Closed after lying idle.",
  taken_back: "Closed: a move was taken back, and play went on at a practice table.",
};

/** @type {{game: string, socketUrl: string, heartbeat: number}} */
const config = JSON.parse(byId("config").textContent ?? "");
const board = await openBoard(byId("watched-board"), config.game);

/** @type {Snapshot | null} */
let latest = null;
/** @type {Connection} */
let connection = "connecting";

/** The host first, whoever deals. @param {Snapshot} snapshot */
const seatsByChair = ({ players }) =>
  players
    .flatMap((player, seat) => (player ? [{ ...player, seat }] : []))
    .toSorted((one, other) => one.chair - other.chair);

/** @param {Snapshot} snapshot */
function terms({ setup }) {
  const onOrOff = (/** @type {[string, boolean | number]} */ [name, value]) =>
    `${name.replaceAll("_", " ")} ${value === true ? "on" : value || "off"}`;
  const kind = setup.level ? `Against the computer (${setup.level})` : "Room";
  const switches = { ...setup.options, ...(setup.level ? {} : { voice: setup.voice, coach: setup.coach }) };
  const parts = [
    kind,
    setup.practice && "practice",
    setup.bar && "as at the bar",
    board.game.goal(setup.target).toLowerCase(),
  ];
  return `${[...parts, ...Object.entries(switches).map(onOrOff)].filter(Boolean).join(", ")}.`;
}

/** @param {Snapshot} snapshot */
function scoreSheet(snapshot) {
  const { match, count } = snapshot;
  const words = board.words(snapshot);
  const seats = seatsByChair(snapshot);
  const sides = [...new Set(seats.map(({ seat }) => words.sideOf(seat)))];
  /** @param {string} label @param {(side: number) => unknown} cell */
  const row = (label, cell) =>
    html`<tr><th scope="row">${label}</th>${sides.map((side) => html`<td>${cell(side)}</td>`)}</tr>`;
  const connected = (/** @type {number} */ side) =>
    snapshot.players
      .flatMap((player, seat) => (words.sideOf(seat) === side ? [player?.present ? "Yes" : "No"] : []))
      .join(" & ");
  const result = (/** @type {number} */ side) =>
    side === match.winner ? "Won" : match.resigned === null ? "Lost" : "Resigned";
  return html`<table class="score-sheet">
    <thead><tr><th scope="col">Match ${match.number}</th>
      ${sides.map((side) => html`<th scope="col"><bdi>${words.sideName(side)}</bdi></th>`)}</tr></thead>
    <tbody>
      ${row("Connected", connected)}
      ${match.hands.map((points, index) => row(`Hand ${index + 1}`, (side) => points[side]))}
      ${count ? row("This hand's count", (side) => count.points[side]) : nothing}
      ${row("Total", (side) => match.totals[side])}
      ${match.winner === null ? nothing : row("Result", result)}
    </tbody></table>`;
}

/** @param {Snapshot} snapshot */
function details(snapshot) {
  const sentences = board.sentences(snapshot).toReversed();
  return html`
    <p>${terms(snapshot)} A card is face up only if every player has seen it.</p>
    ${scoreSheet(snapshot)}
    <h2 id="moves-title">Move log, newest first</h2>
    <div class="moves" role="region" aria-labelledby="moves-title" tabindex="0">
      ${sentences.length ? html`<ol reversed>${sentences.map((text) => html`<li>${text}</li>`)}</ol>` : html`<p>No moves yet.</p>`}
    </div>`;
}

function state() {
  if (connection === "blocked" || connection === "refused") return CONNECTIONS.reconnecting;
  if (connection !== "open" && connection !== "preparing" && connection !== "stalled") return CONNECTIONS[connection];
  if (!latest) return CONNECTIONS.connecting;
  return latest.phase === "closed" ? CLOSURES[latest.closed ?? "admin"] : PHASES[latest.phase];
}

/** @param {Connection} now */
function showState(now) {
  connection = now;
  if (byId("state").textContent !== state()) byId("state").textContent = state();
}

new Socket(config.socketUrl, {
  heartbeat: config.heartbeat,
  ping: () => ({ type: "ping", revision: latest?.revision ?? 0 }),
  onState: showState,
  onMessage(message) {
    if (message.type === "pong") showState(message.paused ? "paused" : "open");
    if (message.type !== "snapshot" || message.revision < (latest?.revision ?? 0)) return;
    latest = message;
    byId("watched-board").hidden = !message.hand;
    board.show(message, { from: seatsByChair(message)[0].seat });
    render(details(message), byId("details"));
    showState(connection);
  },
});

/** Puts the table together. */

import { render } from "../../vendor/lit-html.js";
import { loadGame } from "../games/index.js";
import { gettext } from "../i18n.js";
import { loaded } from "../loading.js";
import "../translators.js";
import { get, onChange } from "../preferences.js";
import { Attention } from "./attention.js";
import { barView, connectionLine } from "./bar.js";
import { BoardDisplay } from "./board.js";
import { openDialog } from "./dialog.js";
import { Journal } from "./journal.js";
import { confirmResigning, Menu, menuButton } from "./menu.js";
import { Narrator, tellKnown, tellLast, tellScore, tellTable } from "./narrator.js";
import { Notes } from "./notes.js";
import { Outcome } from "./outcome.js";
import { Picker } from "./picker.js";
import { mountPlugins } from "./plugins.js";
import { openRules } from "./rules.js";
import { Session } from "./session.js";
import { openSettings } from "./settings.js";

/** @import {Frame} from "./board.js" */
/** @import {Config, Move, Refused, Snapshot, TableApi} from "./types.js" */

/**
 * @typedef {object} Page What templates/table.html hands over.
 * @property {Config} config
 * @property {DOMStringMap} urls
 * @property {{code: string, name: string, url: string}[]} languages
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const newSlot = () => Object.assign(document.createElement("div"), { className: "slot" });

/** @type {Page} */
const page = {
  config: JSON.parse(byId("config").textContent ?? ""),
  urls: byId("table").dataset,
  languages: JSON.parse(byId("languages").textContent ?? ""),
};
// A browser that is too old has been told so, and must not cut a deal that it cannot check.
if (document.documentElement.dataset.trouble === "browser") await new Promise(() => {});
const game = await loaded(loadGame(page.config.game));
const session = new Session(page.config);
const journal = new Journal(byId("log"), byId("speech"));
const speak = (/** @type {string} */ text) => journal.speak(text);
const narrator = new Narrator(journal);
const attention = new Attention();
const notes = new Notes(speak);
const outcome = new Outcome(page, session, journal);
const slots = {
  lobby: byId("lobby"),
  notice: byId("notice"),
  actions: outcome.actions,
  toolbar: newSlot(),
  ownPlate: newSlot(),
  otherPlate: newSlot(),
  coach: document.createElement("div"),
};
const board = new BoardDisplay(byId("board"), game, { ...slots, note: notes.element, panel: outcome.element });
const picker = new Picker(board, submit, speak);
board.picker = picker;

/** @type {Frame | null} */
let frame = null;
/** @type {Snapshot | null} */
let settled = null;
/** @type {((snapshot: Snapshot) => void)[]} */
const settledListeners = [];

/** @param {Move} move */
function submit(move) {
  const { snapshot } = session;
  if (!snapshot || snapshot.you === null || session.isAsking("move")) return;
  session.move(move);
  if (snapshot.legal.includes(move)) board.timeline.anticipate({ type: "play", seat: snapshot.you, move });
}

/** @param {string} label @param {string} key @param {(frame: Frame) => string} tell */
const repeater = (label, key, tell) => ({
  label,
  key,
  offered: () => Boolean(session.snapshot?.view),
  run() {
    if (!frame) return;
    const text = tell(frame);
    speak(text);
    board.flash(text);
  },
});

const repeaters = [
  repeater(game.last.label, "l", tellLast),
  repeater(gettext("Score"), "s", tellScore),
  ...(game.showsCards ? [repeater(gettext("Their known cards"), "k", tellKnown)] : []),
  repeater(gettext("On the table"), "t", tellTable),
];
/** From a practice table to the review that opened it, and to that review's match. @param {string} review */
function waysBack(review) {
  const ways = [
    [gettext("Back to the review"), review],
    [gettext("Back to the match"), review.match(/^\/t\/[^/]+\//)?.[0] ?? ""],
  ];
  return ways.filter(([, url]) => url).map(([label, url]) => ({ label, run: () => location.assign(url) }));
}

const rules = () => openRules(page.urls.rules ?? "", board.deck());
const showLog = () => openDialog(gettext("What has happened"), journal.copy());
const menu = new Menu(
  [
    { label: gettext("Settings"), run: () => openSettings(page, board.deck()) },
    { label: gettext("Rules"), key: "r", run: rules },
    { label: gettext("What has happened"), run: showLog },
    ...repeaters,
    ...waysBack(page.config.reviewUrl),
  ],
  [
    {
      label: gettext("Resign"),
      offered: () => ["cutting", "playing", "counted"].includes(session.snapshot?.phase ?? ""),
      run: () => confirmResigning(() => session.resign()),
    },
  ],
);

function drawSurround() {
  const parts = { home: page.urls.home ?? "/", toolbar: slots.toolbar, rules, menu: () => menu.open() };
  render(barView(game, session.snapshot?.setup, parts), byId("bar"));
  render(
    repeaters.map((item) => menuButton(item, item.run)),
    byId("recall"),
  );
}

const sendPace = () =>
  session.snapshot?.players.some((player) => player?.computer) && session.send({ type: "pace", pace: get("pace") });

/** @type {TableApi} */
const api = {
  config: page.config,
  slots,
  snapshot: () => board.words().snapshot,
  onSnapshot(listener) {
    session.on("snapshot", listener);
    listener(api.snapshot());
  },
  onSettled(listener) {
    settledListeners.push(listener);
    if (board.timeline.isSettled) listener(api.snapshot());
  },
  onMessage: (type, listener) => session.on(type, listener),
  onConnection(listener) {
    session.on("connection", listener);
    listener(session.connection);
  },
  send: (message) => session.send(message),
  takeBack: (number) => session.takeBack(number),
  announce: (text) => journal.add([() => text]),
  nameOf: (seat) => board.words().subject(seat),
  labelOf: (seat) => board.words().name(seat),
  plateOf: (chair) => (api.seatOf(chair) === api.snapshot().you ? slots.ownPlate : slots.otherPlate),
  seatOf: (chair) => api.snapshot().players.findIndex((player) => player?.chair === chair),
  deck: () => board.deck(),
  mark: (move, label) => board.mark(move, label),
  openDialog,
  addMenuItem: (item) => menu.add(item),
};

board.onFrame = (/** @type {Frame} */ drawn) => {
  frame = drawn;
  narrator.follow(drawn);
  notes.follow(drawn);
  outcome.show(drawn);
  if (!drawn.isSettled || drawn.snapshot === settled) return;
  settled = drawn.snapshot;
  for (const listener of settledListeners) queueMicrotask(() => listener(drawn.snapshot));
};

let isNewSocket = true;
session.on("snapshot", (/** @type {Snapshot} */ snapshot) => {
  const isFirst = frame === null;
  // The page is made for one game and its house rules, which a rematch can change.
  const { game: name, target, options } = snapshot.setup;
  if (JSON.stringify([name, target, options]) !== JSON.stringify(page.config.terms)) return location.reload();
  if (isNewSocket) sendPace();
  isNewSocket = false;
  byId("table").dataset.phase = snapshot.phase;
  board.show(snapshot);
  if (!session.isAsking("move")) board.timeline.retract();
  attention.see(snapshot);
  drawSurround();
  if (isFirst) mountPlugins(api);
});
session.on("rejected", (/** @type {Refused} */ refusal) => {
  board.timeline.retract();
  const reason = board.words().refusal(refusal);
  if (outcome.element.hidden) picker.complain(reason);
  else openDialog(game.title, reason).addEventListener("close", () => board.draw());
});
session.on(
  "connection",
  connectionLine(byId("connection"), speak, () => session.refusal),
);
session.on("connection", (state) => {
  isNewSocket ||= !["open", "paused", "stalled"].includes(state);
  if (state !== "gone") return;
  byId("table").dataset.phase = "closed";
  if (frame) board.draw();
  else byId("gone").hidden = false;
});
onChange((name) => {
  if (name === "pace") sendPace();
  if (name === "keys") drawSurround();
});
new MutationObserver(() => journal.follow()).observe(document.body, { childList: true });
drawSurround();

/** Puts the table together. */

import { render } from "../../vendor/lit-html.js";
import { byId } from "../dom.js";
import { gettext } from "../i18n.js";
import { loaded, loadStyles } from "../loading.js";
import "../translators.js";
import { get, onChange } from "../preferences.js";
import { Attention } from "./attention.js";
import { barView, connectionLine } from "./bar.js";
import { newSlot, openBoard } from "./board.js";
import { openDialog } from "./dialog.js";
import { Journal } from "./journal.js";
import { confirmResigning, Menu } from "./menu.js";
import { Narrator, tellKnown, tellLast, tellScore, tellTable } from "./narrator.js";
import { Notes } from "./notes.js";
import { Picker } from "./picker.js";
import { mountPlugins } from "./plugins.js";
import { openRules } from "./rules.js";
import { Session } from "./session.js";

/** @import {Frame} from "./board.js" */
/** @import {Config, Move, Refused, Snapshot, TableApi} from "./types.js" */

/**
 * @typedef {object} Page What templates/table.html hands over.
 * @property {Config} config
 * @property {DOMStringMap} urls
 * @property {{code: string, name: string, url: string}[]} languages
 */

/** @type {Page} */
const page = {
  config: JSON.parse(byId("config").textContent ?? ""),
  urls: byId("table").dataset,
  languages: JSON.parse(byId("languages").textContent ?? ""),
};
// A browser that is too old has been told so, and must not cut a deal that it cannot check.
if (document.documentElement.dataset.trouble === "browser") await new Promise(() => {});
const journal = new Journal(byId("log"), byId("speech"));
const speak = (/** @type {string} */ text) => journal.speak(text);
const narrator = new Narrator(journal);
const attention = new Attention();
const notes = new Notes(speak);
const panel = Object.assign(document.createElement("div"), { className: "outcome", hidden: true });
const slots = {
  lobby: byId("lobby"),
  notice: byId("notice"),
  actions: newSlot(),
  toolbar: newSlot(),
  coach: document.createElement("div"),
};
const board = await loaded(
  openBoard(byId("board"), page.config.game, { coach: slots.coach, note: notes.element, panel }),
);
const { game } = board;
if (page.config.dailyUrl) {
  game.goal = () => gettext("Deal of the day");
  game.aim = () => gettext("One hand. Win it by as much as you can.");
}
const session = new Session(page.config);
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
  const offer = offerOf(move);
  if (offer) board.timeline.anticipate({ type: "play", seat: snapshot.you, ...offer });
}

/** @param {Move | null} move */
const offerOf = (move) => session.snapshot?.offers.find((offer) => offer.move === move) ?? null;

/** A part of the page that follows the board, and is fetched when it is first wanted.
 * @param {(frame: Frame) => unknown} isWanted @param {() => Promise<(frame: Frame) => void>} load */
function whenWanted(isWanted, load) {
  /** @type {((frame: Frame) => void) | null} */
  let show = null;
  return async (/** @type {Frame} */ drawn) => {
    if (show || !isWanted(drawn)) return show?.(drawn);
    show = () => {};
    show = await loaded(load());
    board.draw();
  };
}

// It is fetched after the player's first card, so that it is there even if the server then goes away.
const showOutcome = whenWanted(
  ({ snapshot: { phase, hand, view, you } }) =>
    ["counted", "over", "closed"].includes(phase) ||
    hand?.voided ||
    session.connection === "gone" ||
    view?.board.log.some(({ type, seat }) => type === "play" && seat === you),
  async () => {
    const [{ Outcome }] = await Promise.all([import("./outcome.js"), loadStyles("table-count")]);
    const outcome = new Outcome(page, session, journal, { panel, actions: slots.actions });
    return (drawn) => outcome.show(drawn);
  },
);
const wide = matchMedia("(min-width: 68rem) and (min-height: 34rem)");
wide.addEventListener("change", () => board.draw());
const showSide = whenWanted(
  () => wide.matches,
  async () => {
    const [{ showScoreSheet }] = await Promise.all([import("./score-sheet.js"), loadStyles("table-side")]);
    return (drawn) => showScoreSheet(drawn, byId("side"));
  },
);

/** @param {string} label @param {"hand" | "match"} unit */
const download = (label, unit) => ({
  label,
  offered: () => !panel.hidden && Boolean(session.snapshot?.view) && session.snapshot?.closed !== "taken_back",
  run() {
    const href = `${page.config.recordUrl}?${unit}=${session.snapshot?.[unit]?.number}`;
    Object.assign(document.createElement("a"), { href, download: "" }).click();
  },
});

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
    {
      label: gettext("Settings"),
      run: async () => (await loaded(import("./settings.js"))).openSettings(page, board.deck()),
    },
    { label: gettext("Rules"), key: "r", run: rules },
    { label: gettext("What has happened"), run: showLog },
    ...repeaters,
    ...waysBack(page.config.reviewUrl),
  ],
  [
    download(gettext("Download hand"), "hand"),
    download(gettext("Download match"), "match"),
    {
      label: gettext("Resign"),
      offered: () => ["cutting", "playing", "counted"].includes(session.snapshot?.phase ?? ""),
      run: () => confirmResigning(board.words(), () => session.resign()),
    },
  ],
);

function drawSurround() {
  const parts = { home: page.urls.home ?? "/", toolbar: slots.toolbar, rules, menu: () => menu.open() };
  render(barView(game, session.snapshot?.setup, parts), byId("bar"));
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
  takeMissed: () => session.missed.splice(0),
  takeBack: (number) => session.takeBack(number),
  announce: (text) => journal.add([() => text]),
  nameOf: (seat) => board.words().subject(seat),
  labelOf: (seat) => board.words().name(seat),
  plateOf: (chair) => board.plateOf(chair),
  seatOf: (chair) => api.snapshot().players.findIndex((player) => player?.chair === chair),
  deck: () => board.deck(),
  mark: (move, label) => board.mark(offerOf(move), label),
  openDialog,
  addMenuItem: (item) => menu.add(item),
};

board.onFrame = (/** @type {Frame} */ drawn) => {
  frame = drawn;
  narrator.follow(drawn);
  notes.follow(drawn);
  void showOutcome(drawn);
  void showSide(drawn);
  if (!drawn.isSettled || drawn.snapshot === settled) return;
  settled = drawn.snapshot;
  for (const listener of settledListeners) queueMicrotask(() => listener(drawn.snapshot));
};

let isNewSocket = true;
session.on("snapshot", (/** @type {Snapshot} */ snapshot) => {
  const isFirst = frame === null;
  // The page is made for one game and its house rules, which a rematch can change.
  const { game: name, target, options, bar } = snapshot.setup;
  if (JSON.stringify([name, target, options, bar]) !== JSON.stringify(page.config.terms)) return location.reload();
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
  if (panel.hidden) picker.complain(reason);
  else openDialog(game.title, reason).addEventListener("close", () => board.draw());
});
session.on(
  "connection",
  connectionLine(byId("connection"), speak, () => session.refusal),
);
session.on("connection", (state) => {
  isNewSocket ||= !["open", "paused", "preparing", "stalled"].includes(state);
  if (state !== "gone") return;
  byId("table").dataset.phase = "closed";
  if (frame) board.draw();
  else byId("gone").hidden = false;
});
onChange((name) => {
  if (name === "pace") sendPace();
});
new MutationObserver(() => journal.follow()).observe(document.body, { childList: true });
drawSurround();

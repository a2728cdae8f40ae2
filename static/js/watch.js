/** An onlooker's page: the same board, from any seat's side, with only what is public. */

import { html, nothing, render } from "../vendor/lit-html.js";
import { byId } from "./dom.js";
import { format, gettext } from "./i18n.js";
import { loaded } from "./loading.js";
import { connectionLine } from "./table/bar.js";
import { openBoard } from "./table/board.js";
import { countView } from "./table/count.js";
import { icon } from "./table/icons.js";
import { Journal } from "./table/journal.js";
import { Narrator } from "./table/narrator.js";
import { closure, headline, resignation } from "./table/outcome-words.js";
import { Socket } from "./table/socket.js";
import "./translators.js";

/** @import {Frame} from "./table/board.js" */
/** @import {Snapshot} from "./table/types.js" */

/** @type {{game: string, socketUrl: string, heartbeat: number}} */
const config = JSON.parse(byId("config").textContent ?? "");
const panel = Object.assign(document.createElement("div"), { className: "outcome", hidden: true });
const board = await loaded(openBoard(byId("board"), config.game, { panel }));
const journal = new Journal(document.createElement("ol"), byId("speech"));
const narrator = new Narrator(journal);

/** @type {Snapshot | null} */
let latest = null;
/** The chair at the bottom. */
let side = 0;
let refusal = "";

/** @param {Snapshot} snapshot */
const bottomSeat = ({ players }) =>
  Math.max(
    0,
    players.findIndex((player) => player?.chair === side),
  );

/** @param {Snapshot} snapshot @param {number | null | undefined} hand @param {string} label @param {string} look */
const reviewLink = (snapshot, hand, label, look) =>
  hand
    ? html`<a class=${look} href="review/${hand}/${hand === snapshot.hand?.number ? bottomSeat(snapshot) : 0}/" target="_blank">${label}</a>`
    : nothing;

/** @param {Frame} frame */
function barView({ game, snapshot, words }) {
  const choose = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    side = Number(target.value);
    show(snapshot);
  };
  const people = snapshot.players.flatMap((player, seat) =>
    player ? [{ chair: player.chair, name: words.name(seat) }] : [],
  );
  const options = people
    .toSorted((one, other) => one.chair - other.chair)
    .map(
      ({ chair, name }) =>
        html`<option value=${chair} .selected=${chair === side}>${format(gettext("Behind %(name)s"), { name })}</option>`,
    );
  return html`<a class="tool" href="/" aria-label=${gettext("Home")} title=${gettext("Home")}>${icon("home")}</a>
    <div class="heading"><h1>${game.title}</h1><p>${gettext("You are watching")}</p></div>
    ${reviewLink(snapshot, snapshot.hand?.previous, gettext("Last hand"), "button quiet")}
    <select aria-label=${gettext("Where you stand")} @change=${choose}>${options}</select>`;
}

/** @param {Frame} frame */
function outcomeView(frame) {
  const { game, snapshot, words } = frame;
  const reason = snapshot.closed ? closure(snapshot) : resignation(words);
  return html`<section class="paper" aria-labelledby="outcome-title">
    <div class="sheet" tabindex="0">
      <h2 id="outcome-title">${snapshot.closed ? gettext("This table is closed") : headline(game, words)}</h2>
      ${reason ? html`<p class="reason">${reason}</p>` : nothing}${countView(frame)}
    </div>
    <div class="actions">${reviewLink(snapshot, snapshot.hand?.moves && snapshot.hand.number, gettext("Review"), "button")}</div>
  </section>`;
}

/** @param {string} text */
const notice = (text) => render(text ? html`<p class="notice" role="status">${text}</p>` : nothing, byId("notice"));

/** @param {Snapshot} snapshot */
function show(snapshot) {
  if (snapshot.setup.game !== config.game) return location.reload();
  latest = snapshot;
  notice(snapshot.phase === "waiting" ? gettext("The players are still sitting down.") : "");
  board.show(snapshot, { from: bottomSeat(snapshot) });
}

board.onFrame = (/** @type {Frame} */ frame) => {
  const isOver = frame.isSettled && ["counted", "over", "closed"].includes(frame.snapshot.phase);
  narrator.follow(frame);
  render(barView(frame), byId("bar"));
  panel.hidden = !isOver;
  panel.parentElement?.toggleAttribute("data-covered", isOver);
  render(isOver ? outcomeView(frame) : nothing, panel);
};

const showConnection = connectionLine(
  byId("connection"),
  (text) => journal.speak(text),
  () => refusal,
);
new Socket(config.socketUrl, {
  heartbeat: config.heartbeat,
  ping: () => ({ type: "ping", revision: latest?.revision ?? 0 }),
  onState(state) {
    showConnection(state);
    if (state === "gone")
      notice(gettext("The players have withdrawn this link, or their table has been cleared away."));
  },
  onMessage(message) {
    if (message.type === "refused") refusal = message.code;
    if (message.type === "snapshot") show(message);
  },
});

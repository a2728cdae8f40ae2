/** Players who are away: since when, and what those at the table can do about it. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { linkBox } from "./links.js";
import { icon, keepingFocus, part, strip } from "./parts.js";

/** @import {Player, Snapshot, TableApi} from "../table/types.js" */
/** @import {Answer} from "./parts.js" */

/** A reload, or a glance at another app, is not worth a word. */
const GRACE_MS = 4000;
const REFRESH_MS = 15_000;
const HOUR = 3600;

/** @param {Snapshot} snapshot @returns {Player[]} */
const absent = ({ players, phase }) =>
  players.flatMap((player) => (player?.present === false && phase !== "closed" ? [player] : []));

/** @param {number} seconds */
function duration(seconds) {
  if (seconds >= 24 * HOUR) return gettext("more than a day");
  const [unit, length] = seconds >= HOUR ? ["hour", HOUR] : ["minute", 60];
  const style = { style: /** @type {const} */ ("unit"), unit, unitDisplay: /** @type {const} */ ("long") };
  return new Intl.NumberFormat(document.documentElement.lang, style).format(Math.floor(seconds / length));
}

/** @param {TableApi} api */
function tellComingsAndGoings(api) {
  /** @type {Map<number, {timer: number, isTold: boolean}>} By chair. */
  const gone = new Map();
  /** @param {string} text @param {number} chair */
  const tell = (text, chair) => api.announce(format(text, { name: api.nameOf(api.seatOf(chair)) }));
  api.onSnapshot((snapshot) => {
    const chairs = absent(snapshot).map(({ chair }) => chair);
    for (const [chair, { timer, isTold }] of gone) {
      if (chairs.includes(chair)) continue;
      clearTimeout(timer);
      gone.delete(chair);
      if (isTold && snapshot.players[api.seatOf(chair)]?.present) tell(gettext("%(name)s is back."), chair);
    }
    for (const chair of chairs.filter((each) => !gone.has(each))) {
      const timer = setTimeout(() => {
        gone.set(chair, { timer, isTold: true });
        tell(gettext("%(name)s is away."), chair);
      }, GRACE_MS);
      gone.set(chair, { timer, isTold: false });
    }
  });
}

/** @param {TableApi} api */
function confirmEnding(api) {
  const end = () => {
    api.send({ type: "abandon", hand: api.snapshot().hand?.number });
    dialog.close();
  };
  const dialog = api.openDialog(
    gettext("End the match?"),
    html`<p>${gettext("Nobody wins or loses, and the table stays open for another match.")}</p>
      <div class="actions">
        <button type="button" class="button" @click=${() => dialog.close()}>${gettext("Keep waiting")}</button>
        <button type="button" class="button primary" @click=${end}>${gettext("End with no loser")}</button>
      </div>`,
  );
}

/** @param {TableApi} api */
function offerWaysOn(api) {
  const element = part(api.slots.notice, "absence");
  /** @type {{chair: number, seconds: number}[]} */
  let absences = [];
  let [asked, told] = ["", -1];

  function draw() {
    const snapshot = api.snapshot();
    const awaited = absent(snapshot).flatMap(({ chair, computer }) => (computer ? [] : [chair]));
    absences = absences.filter(({ chair }) => awaited.includes(chair));
    const long = absences.find(({ seconds }) => seconds >= api.config.awaySeconds);
    const isOn = ["cutting", "playing", "counted"].includes(snapshot.phase);
    const canStandIn = snapshot.players.length > 2;
    if (!long || snapshot.knock || !(isOn || (canStandIn && snapshot.phase === "over"))) {
      told = -1;
      return keepingFocus(element, () => render(nothing, element));
    }
    const text = format(
      gettext(
        "%(name)s has been away for %(time)s. This table keeps for %(days)s days, so you can leave and come back.",
      ),
      { name: api.nameOf(api.seatOf(long.chair)), time: duration(long.seconds), days: api.config.roomDays },
    );
    /** @type {Answer} */
    const standIn = [
      gettext("Let the computer play for them"),
      () => api.send({ type: "computer", chair: long.chair }),
    ];
    render(
      strip(
        text,
        canStandIn ? standIn : null,
        isOn && !api.config.eveningUrl ? [gettext("End the match"), () => confirmEnding(api)] : null,
      ),
      element,
    );
    if (told !== long.chair) api.announce(text);
    told = long.chair;
  }

  const ask = () => absent(api.snapshot()).length && api.send({ type: "away" });
  setInterval(ask, REFRESH_MS);
  api.onMessage("away", (message) => {
    ({ absences } = message);
    draw();
  });
  api.onSnapshot((snapshot) => {
    const chairs = String(absent(snapshot).map(({ chair }) => chair));
    if (chairs !== asked) ask();
    asked = chairs;
    draw();
  });
}

/** Opens the share sheet, or copies the link where there is none. @param {TableApi} api */
function offerNudge(api) {
  const element = part(api.slots.notice, "nudge");
  const text = format(gettext("It is your move in our game of %(game)s."), { game: api.config.title });
  const { shareUrl: url } = api.config;
  const showLink = () =>
    api.openDialog(gettext("Tell them it’s their move"), linkBox(gettext("This table's link"), url));
  const nudge = () =>
    navigator.share
      ? navigator.share({ text, url }).catch((error) => error.name === "AbortError" || showLink())
      : showLink();
  const button = html`<button type="button" class="button" @click=${nudge}>${icon("share")}${gettext("Tell them it’s their move")}</button>`;
  let timer = 0;
  api.onSnapshot((snapshot) => {
    const { phase, view, hand, players, you } = snapshot;
    /** @param {Player} player */
    const isAwaited = (player) => {
      const seat = players.indexOf(player);
      if (phase === "cutting") return !hand?.has_cut[seat];
      return phase === "playing"
        ? view?.board.turn === seat
        : phase === "counted" && players[you ?? 0]?.ready && !player.ready;
    };
    clearTimeout(timer);
    if (absent(snapshot).some((player) => !player.computer && isAwaited(player)))
      timer = setTimeout(() => render(button, element), GRACE_MS);
    else keepingFocus(element, () => render(nothing, element));
  });
}

/** @param {TableApi} api */
export function mountAbsence(api) {
  tellComingsAndGoings(api);
  if (api.config.amongStrangers) return;
  offerWaysOn(api);
  if (!api.config.eveningUrl) offerNudge(api);
}

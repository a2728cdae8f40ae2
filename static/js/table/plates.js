/** Who sits at a seat, and the score. */

import { html, nothing } from "../../vendor/lit-html.js";
import { format, gettext, ngettext } from "../i18n.js";
import { icon } from "./icons.js";

/** @import {Frame} from "./board.js" */

/** @param {Frame} frame @param {number} seat */
function badges({ snapshot, words }, seat) {
  const player = snapshot.players[seat];
  if (!player) return [];
  const { tally = [] } = snapshot.match;
  const count = player.readmissions;
  const readmitted = format(ngettext("Let back in %(count)s time", "Let back in %(count)s times", count), { count });
  const isAway = player.present === false && seat !== snapshot.you && !player.stand_in;
  const wins = format(gettext("Wins: %(count)s"), { count: tally[words.sideOf(seat)] });
  return [
    words.role(seat) && html`<span class="role">${words.role(seat)}</span>`,
    player.stand_in && html`<span class="badge">${gettext("Computer is playing")}</span>`,
    player.program && html`<span class="badge">${gettext("Program")}</span>`,
    isAway && html`<span class="badge">${gettext("Away")}</span>`,
    count > 0 && html`<span class="badge">${readmitted}</span>`,
    player.chair === snapshot.hand?.dealer && html`<span>${gettext("Dealer")}</span>`,
    tally.some(Boolean) && html`<span>${wins}</span>`,
  ].filter(Boolean);
}

/** @param {Frame} frame @param {number} side */
const stats = ({ game, position, totals, words }, side) => [
  ...(position && !words.isFromMemory ? game.stats(position.board, side) : []),
  [game.total, totals[side]],
];

/** Two players each have their own figures. Pairs have one small table, at the bottom. @param {Frame} frame @param {number} seat */
function score(frame, seat) {
  const { words, seats, sides } = frame;
  if (!words.isInPairs) {
    return html`<dl class="stats">${stats(frame, seat).map(([label, figure]) => html`<div><dt>${label}</dt><dd>${figure}</dd></div>`)}</dl>`;
  }
  if (seat !== seats[0]) return nothing;
  return html`<table class="stats" aria-label=${gettext("Score")}>
    <tr><td></td>${stats(frame, sides[0]).map(([label]) => html`<th scope="col">${label}</th>`)}</tr>
    ${sides.map(
      (side) =>
        html`<tr><th scope="row">${words.sideName(side)}</th>${stats(frame, side).map(([, figure]) => html`<td>${figure}</td>`)}</tr>`,
    )}</table>`;
}

/** The seat's call, while it stands. @param {Frame} frame @param {number} seat */
export function call({ game, scene }, seat) {
  const words = scene?.call?.seat === seat && game.calls?.[scene.call.name];
  return words ? html`<b class="call" title=${words.meaning}>${words.label}</b>` : nothing;
}

/** @param {Frame} frame @param {number} seat */
export function plate(frame, seat) {
  const { game, position, snapshot, words } = frame;
  const player = snapshot.players[seat];
  const declared = (position && !words.isFromMemory && game.declared?.(position.board, seat, words)?.join("; ")) || "";
  const isOnTurn = snapshot.phase === "playing" && position?.board.turn === seat;
  return html`
    <div class="plate ${frame.places[seat]}" role="group" aria-label=${words.name(seat)} ?data-turn=${isOnTurn}>
      <span class="avatar">${icon(player?.computer ? "computer" : "person")}</span>
      <div class="who">
        <bdi class="name">${words.name(seat)}</bdi>
        <div class="remarks">${badges(frame, seat)}</div>
      </div>
      ${seat === frame.seats[0] ? call(frame, seat) : nothing}
      ${player ? frame.plateOf(player.chair) : nothing}
      ${score(frame, seat)}
      ${declared ? html`<p class="declared">${declared}</p>` : nothing}
    </div>`;
}

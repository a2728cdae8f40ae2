/** Beside the board in a wide window: the match hand by hand, and this hand's tricks or captures. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { still } from "./picture.js";

/** @import {Frame} from "./board.js" */

/** @param {Frame} frame */
function scores({ game, snapshot: { match, setup }, sides, totals, words }) {
  const thisHand = totals.map((total, side) => total - match.before[side]);
  /** @param {number[]} points @param {number} index */
  const row = (
    points,
    index,
  ) => html`<tr><th scope="row">${format(gettext("Hand %(number)s"), { number: index + 1 })}</th>
    ${sides.map((side) => html`<td>${points[side]}</td>`)}</tr>`;
  return html`<table>
    <thead><tr><td></td>${sides.map((side) => html`<th scope="col"><bdi>${words.sideName(side)}</bdi></th>`)}</tr></thead>
    <tbody>${[...match.hands, thisHand].map(row)}</tbody>
    <tfoot><tr><th scope="row">${game.goal(setup.target)}</th>${sides.map((side) => html`<td>${totals[side]}</td>`)}</tr></tfoot>
  </table>`;
}

/** @param {Frame} frame */
function history({ game, position, words }) {
  const won = position ? game.history.won(position.board) : [];
  return won.slice(words.isFromMemory ? -1 : 0).map(
    ({ seat, cards }) => html`<li ?data-ours=${words.isOurs(words.sideOf(seat))}>
      <span role="img" aria-label=${words.cards(cards)}>${cards.map((card) => still(card, words.deck))}</span>
      <bdi>${words.name(seat)}</bdi></li>`,
  );
}

/** @param {Frame} frame @param {HTMLElement} element */
export function showScoreSheet(frame, element) {
  const before = element.querySelectorAll("li").length;
  const won = history(frame);
  render(
    html`<h2>${gettext("Score")}</h2><div class="hands" tabindex="0">${scores(frame)}</div>
      ${won.length ? html`<h2>${frame.game.history.label}</h2><ol tabindex="0">${won}</ol>` : nothing}`,
    element,
  );
  if (won.length === before) return;
  for (const list of element.querySelectorAll(".hands, ol")) list.scrollTop = list.scrollHeight;
}

/** A hand's count, as a table. */

import { html, nothing } from "../../vendor/lit-html.js";
import { gettext } from "../i18n.js";
import { still } from "./picture.js";

/** @import {CountRow} from "../games/index.js" */
/** @import {Frame} from "./board.js" */

/** @param {CountRow} row @param {number} side @param {Frame} frame */
function cell({ cells, points, cards }, side, { words }) {
  const pictures = cards?.[side].map(
    ({ card, worth }) =>
      html`<span><span role="img" aria-label=${words.label(card)}>${still(card, words.deck)}</span>${worth}</span>`,
  );
  const earned = points?.[side] ? html` <b class="earned">+${points[side]}</b>` : nothing;
  return html`<td>${pictures ? html`<div class="behind">${pictures}</div>` : nothing}${cells[side] === "" && earned === nothing ? "–" : cells[side]}${earned}</td>`;
}

/** @param {Frame} frame */
export function countView(frame) {
  const { game, snapshot, words, sides } = frame;
  const { rows = [], footnote = "" } = snapshot.count ? game.count(snapshot.count, words) : {};
  return html`
    <table class="count">
      <thead><tr><td></td>${sides.map((side) => html`<th scope="col">${side === words.you && !words.isInPairs ? gettext("You") : words.sideName(side)}</th>`)}</tr></thead>
      <tbody>
        ${rows.map(
          (row) => html`<tr class=${row.sum ? "sum" : nothing}>
            <th scope="row">${row.label}</th>${sides.map((side) => cell(row, side, frame))}</tr>`,
        )}
        <tr class="total" ?hidden=${Boolean(snapshot.setup.daily)}>
          <th scope="row">${game.total} <small>${game.goal(snapshot.setup.target)}</small></th>
          ${sides.map((side) => html`<td>${snapshot.match.totals[side]}</td>`)}
        </tr>
      </tbody>
    </table>
    ${footnote ? html`<p class="hint">${footnote}</p>` : nothing}`;
}

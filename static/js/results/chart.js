/** Points lost a hand at one game, as a chart and as a table. */

import { html, svg } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";

const SHOWN = 100;
const AVERAGED = 10;
const [WIDTH, HEIGHT, LEFT, EDGE, FOOT] = [320, 150, 30, 8, 22];
const { lang } = document.documentElement;

/** @param {number} value */
export const decimal = (value) => value.toLocaleString(lang, { maximumFractionDigits: 1 });
/** @param {number} at */
export const dayOf = (at) => new Date(at).toLocaleDateString(lang, { day: "numeric", month: "short" });

/** @param {string} title @param {{at: number, lost: number}[]} hands At least one, the oldest first. */
export function chartView(title, hands) {
  const points = hands
    .map((hand, index) => {
      const last = hands.slice(Math.max(0, index + 1 - AVERAGED), index + 1);
      return { ...hand, average: last.reduce((sum, { lost }) => sum + lost, 0) / last.length };
    })
    .slice(-SHOWN);
  const top = 2 * Math.ceil(Math.max(1, ...points.flatMap(({ lost, average }) => [lost, average])) / 2);
  const x = (/** @type {number} */ index) => LEFT + ((WIDTH - LEFT - EDGE) * (index + 0.5)) / points.length;
  const y = (/** @type {number} */ lost) => EDGE + (HEIGHT - EDGE - FOOT) * (1 - lost / top);
  const latest = points[points.length - 1];
  const summary = format(gettext("%(game)s: lately %(points)s a hand"), {
    game: title,
    points: decimal(latest.average),
  });
  return html`<h3>${summary}</h3>
    <svg class="chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${summary}>
      ${[0, top / 2, top].map(
        (level) => svg`<line x1=${LEFT} x2=${WIDTH - EDGE} y1=${y(level)} y2=${y(level)} />
          <text x=${LEFT - 6} y=${y(level) + 4} text-anchor="end">${level}</text>`,
      )}
      ${points.map(({ lost }, index) => svg`<circle cx=${x(index)} cy=${y(lost)} r="2.5" />`)}
      <polyline points=${points.map(({ average }, index) => `${x(index)},${y(average)}`).join(" ")} />
      <text x=${LEFT} y=${HEIGHT - 4}>${dayOf(points[0].at)}</text>
      <text x=${WIDTH - EDGE} y=${HEIGHT - 4} text-anchor="end">${dayOf(latest.at)}</text>
    </svg>
    <details><summary>${gettext("The same as a table")}</summary>
      <table aria-label=${title}>
        <thead><tr><th scope="col">${gettext("Date played")}</th><th scope="col">${gettext("Points lost")}</th>
          <th scope="col">${gettext("Running average")}</th></tr></thead>
        <tbody>${points
          .toReversed()
          .map(
            ({ at, lost, average }) =>
              html`<tr><th scope="row">${dayOf(at)}</th><td>${decimal(lost)}</td><td>${decimal(average)}</td></tr>`,
          )}</tbody>
      </table>
    </details>`;
}

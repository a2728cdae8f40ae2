/** The expected result through the hand, as a graph and as a table. */

import { html, nothing, svg } from "../../vendor/lit-html.js";
import { gettext } from "../i18n.js";
import { capitalised, figure, signed } from "./sentences.js";

/** @import {Tour} from "./tour.js" */
/** @import {Sentences} from "./sentences.js" */

const WIDTH = 340;
const HEIGHT = 132;
const LEFT = 30;
const EDGE = 11;
const MARK = 7;
const CENTRED = "0.35em"; // WebKit does not inherit dominant-baseline

/** Where the reader's own moves, and the result, put the line. @param {Tour} tour */
function course(tour) {
  const { steps, points } = tour.review;
  const known = steps.flatMap(({ expected, doubt }, at) => (expected === null ? [] : [{ at, expected, doubt }]));
  return points ? [...known, { at: steps.length, expected: tour.margin(points), doubt: 0 }] : known;
}

/**
 * Moves each mark up or down, as little as will do, until it covers none of those before it.
 * @param {{at: number, x: number, y: number}[]} marks
 */
function spreadOut(marks) {
  const apart = 2 * MARK + 1;
  /** @type {typeof marks} */
  const placed = [];
  for (const mark of marks) {
    const near = placed.filter(({ x }) => Math.abs(x - mark.x) < apart);
    const [y] = [mark.y, ...near.flatMap((other) => [other.y - apart, other.y + apart])]
      .filter((y) => y >= MARK && y <= HEIGHT - MARK && near.every((other) => Math.abs(other.y - y) > 2 * MARK))
      .sort((one, other) => Math.abs(one - mark.y) - Math.abs(other - mark.y));
    placed.push({ ...mark, y });
  }
  return placed;
}

/** @param {Tour} tour */
export function graph(tour) {
  const { steps, costliest } = tour.review;
  const points = course(tour);
  const top = Math.ceil(Math.max(1, ...points.map(({ expected, doubt }) => expected + doubt)));
  const bottom = Math.floor(Math.min(-1, ...points.map(({ expected, doubt }) => expected - doubt)));
  const x = (/** @type {number} */ at) => LEFT + (at / steps.length) * (WIDTH - LEFT - EDGE);
  const y = (/** @type {number} */ margin) => EDGE + ((top - margin) / (top - bottom)) * (HEIGHT - 2 * EDGE);
  const trace = (/** @type {number} */ side) =>
    points.map(({ at, expected, doubt }) => `${x(at)},${y(expected + side * doubt)}`);
  const labels = [top, bottom].filter((margin) => Math.abs(y(margin) - y(0)) > 12).concat(0);
  const here = tour.branch ?? tour.at;
  const marks = spreadOut(costliest.map((at) => ({ at, x: x(at), y: y(steps[at].expected ?? 0) })));

  /** @param {MouseEvent & {currentTarget: Element}} event */
  const jump = ({ clientX, clientY, currentTarget }) => {
    const box = currentTarget.getBoundingClientRect();
    const [across, down] = [((clientX - box.left) / box.width) * WIDTH, ((clientY - box.top) / box.height) * HEIGHT];
    const distance = (/** @type {typeof marks[0]} */ mark) => Math.hypot(mark.x - across, mark.y - down);
    const [nearest] = marks
      .filter((mark) => Math.abs(mark.x - across) < EDGE)
      .sort((one, other) => distance(one) - distance(other));
    tour.visit(nearest?.at ?? Math.round((across - LEFT) / (x(1) - x(0))));
  };
  /** @param {typeof marks[0]} mark */
  const drop = (mark) => {
    const { expected, verdict } = steps[mark.at];
    const [from, to] = [y(expected ?? 0), y((expected ?? 0) - verdict.cost)];
    return svg`<path class="drop" d="M${mark.x} ${mark.y}V${from}L${x(mark.at + 1)} ${to}"></path>`;
  };
  /** @param {typeof marks[0]} mark @param {number} place */
  const marker = (mark, place) => svg`<circle class="mark" cx=${mark.x} cy=${mark.y} r=${MARK}></circle>
    <text class="rank" x=${mark.x} y=${mark.y} dy=${CENTRED}>${place + 1}</text>`;
  const label = gettext("Graph of your expected result through the hand. The table of your moves has its figures.");
  return html`
    <svg class="graph" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${label} @click=${jump}>
      <polygon class="band" points=${[...trace(1), ...trace(-1).reverse()].join(" ")}></polygon>
      <path class="level" d="M${LEFT} ${y(0)}H${x(steps.length)}"></path>
      ${labels.map((margin) => svg`<text class="scale" x=${LEFT - 7} y=${y(margin)} dy=${CENTRED}>${signed(margin)}</text>`)}
      <path class="here" d="M${x(here)} 2V${HEIGHT - 2}"></path>
      <polyline class="course" points=${trace(0).join(" ")}></polyline>
      ${marks.map(drop)} ${marks.map(marker)}
    </svg>`;
}

/** @param {Tour} tour @param {Sentences} sentences @param {(at: number) => void} show */
export function movesTable(tour, sentences, show) {
  const { steps, points } = tour.review;
  /** @param {import("./types.js").Step} step @param {number} at */
  const row = ({ verdict, expected }, at) => html`
    <tr ?data-mistake=${verdict.grade === "mistake"}>
      <th scope="row"><button type="button" @click=${() => show(at)}>
        ${at + 1}. ${capitalised(sentences.move(verdict.played))}</button></th>
      <td>${signed(expected ?? 0)} <small>${verdict.exact ? gettext("exact") : ""}</small></td>
      <td>${figure(verdict.cost)}</td>
    </tr>`;
  return html`
    <table class="moves">
      <thead><tr>
        <th scope="col">${gettext("Your move")}</th>
        <th scope="col">${gettext("Lead expected")}</th>
        <th scope="col">${gettext("Lead lost")}</th>
      </tr></thead>
      <tbody>
        ${steps.map((step, at) => (step.seat === tour.stage.you ? row(step, at) : nothing))}
        ${points ? html`<tr><th scope="row">${gettext("Result")}</th><td>${signed(tour.margin(points))}</td><td></td></tr>` : nothing}
      </tbody>
    </table>`;
}

/** The coach on the move that the review is showing, and the buttons that step through the hand. */

import { html, nothing } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { still } from "../table/picture.js";
import { capitalised, solvedAs } from "./sentences.js";
import { result } from "./summary.js";
import { badgeOf, gradeOf, isCramped, valuesByCard } from "./values.js";

/** @import {Words} from "../table/words.js" */
/** @import {Tour} from "./tour.js" */
/** @import {Glossary} from "./terms.js" */
/** @import {Step} from "./types.js" */
/** @import {Sentences} from "./sentences.js" */

/** @param {string} label @param {string} text */
const labelled = (label, text) => html`<p class="aside-note"><span class="badge">${label}</span> ${text}</p>`;

/** @param {Tour} tour @param {Step} step */
function inHindsight(tour, { line, hindsight }) {
  if (!line || !hindsight) return nothing;
  const score = (/** @type {number[]} */ points) => Object.values(tour.scores(points)).join("–");
  const scores = { played: score(hindsight), best: score(line.points) };
  const same = gettext("With the cards as they really lay, a computer replay ends %(played)s after either move.");
  const different = gettext(
    "With the cards as they really lay, a computer replay ends %(played)s after your move and %(best)s after the other.",
  );
  return labelled(gettext("Hindsight"), format(scores.played === scores.best ? same : different, scores));
}

/** @param {Tour} tour @param {Step} step @param {Sentences} sentences @param {Glossary} glossary */
function onOwnMove(tour, step, sentences, glossary) {
  const { verdict, expected } = step;
  const solved = verdict.exact ? labelled(gettext("Solved exactly"), solvedAs(expected ?? 0)) : nothing;
  if (verdict.grade !== "mistake") {
    const grades = {
      forced: gettext("It was your only move."),
      close: gettext("Nothing else was clearly better."),
      sound: gettext("A sound move."),
    };
    return html`${glossary.paragraph([grades[verdict.grade], sentences.merit(verdict)])}${solved}`;
  }
  return html`
    ${glossary.paragraph([sentences.cost(verdict), sentences.fault(verdict)])}
    ${glossary.paragraph([sentences.better(verdict), sentences.merit(verdict)])}
    ${solved}${inHindsight(tour, step)}`;
}

/** @param {Tour} tour @param {Step} step @param {Sentences} sentences */
function onOtherMove(tour, { seat, verdict }, sentences) {
  if (verdict.grade !== "mistake") return nothing;
  const cost = tour.isPartner(seat) ? sentences.cost(verdict) : sentences.gift(verdict);
  return html`<p>${cost} ${sentences.better(verdict)}</p>`;
}

/** For a hand that cannot wear its values. The list has the same in words. @param {Tour} tour @param {Sentences} sentences */
function valuedCards(tour, sentences) {
  if (!isCramped(tour)) return nothing;
  const cards = [...valuesByCard(tour.step, sentences)].map(
    ([card, value]) =>
      html`<span data-grade=${gradeOf(value)}>${still(card, sentences.deck)}<b>${badgeOf(value)}</b></span>`,
  );
  return html`<div class="valued" aria-hidden="true">${cards}</div>`;
}

/** The values that the cards wear, in words and with every capture and call. @param {Step | null} step @param {Sentences} sentences */
function everyMove(step, sentences) {
  const values = step?.values ?? [];
  return html`
    <details ?hidden=${values.length < 2}>
      <summary>${gettext("The numbers: lead lost by each move")}</summary>
      <ul class="values">
        ${values.map((value) => html`<li data-grade=${gradeOf(value)}>${capitalised(sentences.move(value.move))} <b>${badgeOf(value)}</b></li>`)}
      </ul>
    </details>`;
}

/** @param {Tour} tour @param {Step} step */
function onLine(tour, { verdict, line }) {
  const ending = result(tour, line?.points ?? null);
  if (verdict.exact) return labelled(gettext("Solved exactly"), `${gettext("Both sides play their best.")} ${ending}`);
  const caveat = gettext("The computer plays on for both sides, with the cards as they really lay.");
  return labelled(gettext("Hindsight"), `${caveat} ${ending}`);
}

/** @param {Tour} tour @param {Sentences} sentences @param {Words} words */
function title(tour, sentences, words) {
  const move = tour.moves[tour.at];
  const seat = tour.frame.board.turn;
  if (!move || seat === null) return result(tour, tour.line?.points ?? tour.review.points);
  const values = { number: tour.at + 1, move: sentences.move(move) };
  return words.about(
    seat,
    gettext("%(number)s. You play %(move)s"),
    gettext("%(number)s. %(name)s plays %(move)s"),
    values,
  );
}

/** @param {Tour} tour @param {Sentences} sentences @param {Words} words @param {Glossary} glossary */
export function comment(tour, sentences, words, glossary) {
  const { branch } = tour;
  const step = /** @type {Step | undefined} */ (tour.review.steps[branch ?? tour.at]);
  const isOwn = step?.seat === tour.stage.you;
  const remarks =
    step && (branch !== null ? onLine(tour, step) : (isOwn ? onOwnMove : onOtherMove)(tour, step, sentences, glossary));
  // One button for both, so that it keeps the focus.
  const switchLine = () => (branch === null ? tour.followLine() : tour.visit(branch));
  const lineLabel = branch === null ? gettext("Play out the better line") : gettext("Back to the hand as played");
  return html`
    <div aria-live="polite" aria-atomic="true" data-grade=${isOwn && branch === null ? step.verdict.grade : nothing}>
      <h2 id="comment-title" tabindex="-1">${title(tour, sentences, words)}</h2>${remarks}
    </div>
    ${valuedCards(tour, sentences)}${everyMove(tour.step, sentences)}
    <div class="actions">
      ${step?.line ? html`<button type="button" class="button" @click=${switchLine}>${lineLabel}</button>` : nothing}
      ${
        isOwn && branch === null
          ? html`<button class="button primary" form="again" name="number" value=${tour.at}>${gettext("Try again from here")}</button>`
          : nothing
      }
    </div>`;
}

/** @param {Tour} tour */
export function stepper(tour) {
  const { at, branch } = tour;
  const last = tour.moves.length;
  const place =
    at < last ? format(gettext("Move %(number)s of %(count)s"), { number: at + 1, count: last }) : gettext("The end");
  /** @param {string} label @param {string} path @param {number} to @param {boolean} isSpent */
  const button = (label, path, to, isSpent) => html`
    <button type="button" class="button" data-repeats aria-label=${label} title=${label} aria-disabled=${isSpent} @click=${() => tour.seek(to)}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg></button>`;
  const slide = (/** @type {{target: HTMLInputElement}} */ { target }) => tour.seek(target.valueAsNumber);
  return html`
    ${button(gettext("Previous move"), "M15 5l-7 7 7 7", at - 1, at === (branch ?? 0))}
    <label><span>${branch === null ? place : html`<b class="badge">${gettext("Better line")}</b> ${place}`}</span>
      <input type="range" min=${branch ?? 0} max=${last} .value=${`${at}`} aria-valuetext=${place} @input=${slide}></label>
    ${button(gettext("Next move"), "M9 5l7 7-7 7", at + 1, at === last)}`;
}

/** The review of the hand as a whole: its result, where it turned, and what was luck. */

import { html, nothing } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { graph, movesTable } from "./graph.js";
import { capitalised, signed } from "./sentences.js";

/** @import {Tour} from "./tour.js" */
/** @import {Sentences} from "./sentences.js" */

/** @param {Tour} tour @param {number[] | null} points */
export function result(tour, points) {
  if (!points) return gettext("This hand was not played to the end.");
  const scores = tour.scores(points);
  if (scores.own === scores.other) return format(gettext("The hand ends level, %(own)s–%(other)s."), scores);
  const won = gettext("You win the hand %(own)s–%(other)s.");
  return format(scores.own > scores.other ? won : gettext("You lose the hand %(own)s–%(other)s."), scores);
}

/** @param {Tour} tour @param {Sentences} sentences @param {(at: number) => void} show */
export function summary(tour, sentences, show) {
  const { steps, costliest, points } = tour.review;
  /** @param {number} at @param {number} place */
  const costly = (at, place) => html`
    <li><button type="button" aria-current=${(tour.branch ?? tour.at) === at} @click=${() => show(at)}>
      <span class="rank" aria-hidden="true">${place + 1}</span>
      <span>${capitalised(sentences.move(steps[at].verdict.played))}
        <small>${format(gettext("move %(number)s"), { number: at + 1 })}</small></span>
      <b>${format(gettext("lead %(change)s"), { change: signed(-steps[at].verdict.cost) })}</b></button></li>`;
  return html`
    <h2 id="summary-title">${result(tour, points)}</h2>
    ${graph(tour)}
    <p class="hint">${gettext("The lead that you could expect, on what you knew. Four hands in five end inside the band.")}</p>
    ${
      costliest.length
        ? html`<h3>${gettext("Your costliest moves")}</h3><ol class="costliest">${costliest.map(costly)}</ol>`
        : html`<p class="clean">${gettext("The coach found no clear mistake in your play.")}</p>`
    }`;
}

/** @param {Tour} tour @param {Sentences} sentences @param {(at: number) => void} show */
export function account(tour, sentences, show) {
  const { ledger, points } = tour.review;
  // Rounded alike, with the cards taking up the rest, so that the column adds up.
  const shares = [ledger.own_play, ledger.partner_play, ledger.other_play];
  const digits = shares.some((share) => Math.abs(share) >= 10) ? 0 : 1;
  const [own, partner, given] = shares.map((share) => Number(share.toFixed(digits)));
  const margin = points ? tour.margin(points) : 0;
  /** @param {string} label @param {number} amount */
  const row = (label, amount) => html`<tr><th scope="row">${label}</th><td>${signed(amount, digits)}</td></tr>`;
  return html`
    <h2 id="account-title">${gettext("Cards or play?")}</h2>
    <table class="ledger">
      ${points ? row(gettext("What the cards gave"), margin - own - partner - given) : nothing}
      ${row(gettext("What your play lost"), own)}
      ${tour.stage.players.length > 2 ? row(gettext("What your partner’s play lost"), partner) : nothing}
      ${row(gettext("What their play gave away"), given)}
      ${points ? html`<tr class="sum"><th scope="row">${gettext("Result")}</th><td>${signed(margin)}</td></tr>` : nothing}
    </table>
    <p class="hint">${gettext("These are estimates, in points of lead: your score less theirs. Each move is judged on what its player could know, and the rest is put down to the cards.")}</p>
    <details><summary>${gettext("The graph as a table of your moves")}</summary>${movesTable(tour, sentences, show)}</details>`;
}

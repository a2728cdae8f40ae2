/** The kept results, as the page shows them. */

import { html, nothing } from "../../vendor/lit-html.js";
import { format, gettext, pgettext } from "../i18n.js";
import { chartView, dayOf, decimal } from "./chart.js";
import { streaks } from "./format.js";

/** @import {Hand, Match, Results} from "./format.js" */
/** @typedef {[game: string, title: string][]} Games */

const SHOWN_AT_FIRST = 5;

/** @param {string} title @param {unknown[]} parts Without any, there is no panel. @param {(parts: unknown[]) => unknown} wrap */
const panel = (title, parts, wrap) =>
  parts.length ? html`<section class="paper panel"><h2>${title}</h2>${wrap(parts)}</section>` : nothing;

/** @param {Match[]} matches @param {Games} games */
function wins(matches, games) {
  const levels = Object.entries({
    beginner: pgettext("level", "Beginner"),
    club: pgettext("level", "Club"),
    master: pgettext("level", "Master"),
    people: gettext("Other people"),
  });
  const rows = games.flatMap(([game, title]) =>
    levels.flatMap(([level, name]) => {
      const played = matches.filter((match) => match.game === game && match.level === level);
      const won = played.filter((match) => match.won).length;
      const tally = format(gettext("%(won)s of %(played)s"), { won, played: played.length });
      return played.length ? [html`<tr><th scope="row">${title}</th><td>${name}</td><td>${tally}</td></tr>`] : [];
    }),
  );
  return panel(
    gettext("Your wins"),
    rows,
    () => html`<table><thead><tr><th scope="col">${gettext("Game")}</th><th scope="col">${gettext("Played against")}</th>
      <th scope="col">${gettext("Matches won")}</th></tr></thead><tbody>${rows}</tbody></table>`,
  );
}

/** One chart a game, since a point at Briscola is not a point at Scopa. @param {Hand[]} hands @param {Games} games */
function losses(hands, games) {
  const charts = games.flatMap(([game, title]) => {
    const judged = hands.flatMap(({ at, lost, game: played }) =>
      played === game && lost !== null ? [{ at, lost }] : [],
    );
    return judged.length ? [chartView(title, judged)] : [];
  });
  const key = gettext(
    "What your moves cost beside the coach’s, so lower is better. Each dot is a hand, and the line is the average of the last ten.",
  );
  return panel(gettext("Points lost a hand"), charts, () => html`<p class="hint">${key}</p>${charts}`);
}

/** @param {Hand[]} hands @param {Map<string, string>} titles */
function recent(hands, titles) {
  const rows = hands
    .filter(({ review }) => review)
    .toReversed()
    .map(({ at, game, margin, lost, review }) => {
      const signed = margin.toLocaleString("en", { signDisplay: "exceptZero" }).replace("-", "−");
      const facts = [
        format(gettext("Margin %(margin)s"), { margin: signed }),
        lost === null ? "" : format(gettext("%(points)s lost by your moves"), { points: decimal(lost) }),
      ];
      return html`<li><a href=${review}><b>${titles.get(game) ?? game}, ${dayOf(at)}</b>
        <span>${facts.filter(Boolean).join(" · ")}</span></a></li>`;
    });
  const [latest, earlier] = [rows.slice(0, SHOWN_AT_FIRST), rows.slice(SHOWN_AT_FIRST)];
  const more = html`<details><summary>${gettext("Earlier hands")}</summary><ul class="recent">${earlier}</ul></details>`;
  const lists = html`<ul class="recent">${latest}</ul>${earlier.length ? more : nothing}`;
  return panel(gettext("Recent hands to review"), rows, () => lists);
}

/** @param {Results} results @param {{titles: Record<string, string>, today: string}} config */
export function resultsView({ matches, hands, days, puzzles }, { titles, today }) {
  const { current, longest } = streaks(days, today);
  const games = Object.entries(titles);
  return html`<section class="paper panel"><dl class="figures">
      <div><dt>${gettext("Daily streak")}</dt><dd>${current}</dd></div>
      <div><dt>${gettext("Longest streak")}</dt><dd>${longest}</dd></div>
      <div><dt>${gettext("Puzzles solved")}</dt><dd>${puzzles.length}</dd></div>
    </dl></section>
    ${wins(matches, games)}${losses(hands, games)}${recent(hands, new Map(games))}`;
}

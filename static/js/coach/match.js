/** Sums up a match from the reviews of the hands that templates/coach/match.html lists. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { deckInUse } from "../cards.js";
import { byId } from "../dom.js";
import { loadGame } from "../games/index.js";
import { format, gettext, loadLaterWords } from "../i18n.js";
import { analyse } from "./analysis.js";
import { figure, loadSentences } from "./sentences.js";

/** @import {Review, Verdict} from "./types.js" */
/** @typedef {{link: HTMLAnchorElement, game: string, review: Review, mistakes: {at: number, verdict: Verdict}[]}} Hand */

/** Rounded once, so that the rows add up to the total. */
const tenths = (/** @type {number} */ points) => Math.round(10 * Math.abs(points)) / 10;
const say = (/** @type {unknown} */ content) => render(content, byId("match-summary"));

/** Fetches a row's review, and fills in its figures. @param {HTMLTableRowElement} row @returns {Promise<Hand>} */
async function study(row) {
  const link = /** @type {HTMLAnchorElement} */ (row.querySelector("a"));
  const review = await analyse(`${link.pathname}analysis`, byId("match-summary"));
  const mistakes = review.steps.flatMap(({ seat, verdict }, at) =>
    seat === Number(row.dataset.seat) && verdict.grade === "mistake" ? [{ at, verdict }] : [],
  );
  row.cells[2].textContent = `${mistakes.length}`;
  row.cells[3].textContent = figure(tenths(review.ledger.own_play), 1);
  return { link, game: row.dataset.game ?? "", review, mistakes };
}

/** @param {Hand[]} hands */
async function summary(hands) {
  const sum = (/** @type {"own_play" | "other_play"} */ share) =>
    figure(
      hands.reduce((total, { review }) => total + tenths(review.ledger[share]), 0),
      1,
    );
  const totals = format(
    gettext("Over the match your play lost %(own)s in points of lead, and theirs lost %(other)s."),
    {
      own: sum("own_play"),
      other: sum("other_play"),
    },
  );
  const mistakes = hands.flatMap((hand) => hand.mistakes.map((mistake) => ({ ...hand, ...mistake })));
  const [worst] = mistakes.toSorted((one, other) => other.verdict.cost - one.verdict.cost);
  if (!worst) return html`<p>${totals} ${gettext("The coach found no clear mistake in your play.")}</p>`;

  /** @param {typeof worst} mistake @param {string} label */
  async function example({ link, game, review, at, verdict }, label) {
    const { deck } = await loadGame(game);
    const sentences = await loadSentences(game, () => deckInUse(deck));
    sentences.know(review.offers);
    const place = format(gettext("%(hand)s, move %(number)s"), { hand: link.text, number: at + 1 });
    return html`<p><b>${label}</b> <a href="${link.pathname}?move=${at + 1}">${place}</a>. ${sentences.cost(verdict)}
      ${sentences.fault(verdict)} ${sentences.better(verdict)} ${sentences.merit(verdict)}</p>`;
  }
  const alike = (/** @type {typeof worst} */ { verdict }) =>
    mistakes.filter((other) => verdict.fault && other.verdict.fault?.code === verdict.fault.code).length;
  const [habit] = mistakes
    .filter((mistake) => mistake !== worst && alike(mistake) > 1)
    .sort((one, other) => alike(other) - alike(one) || other.verdict.cost - one.verdict.cost);
  const repeated =
    habit && format(gettext("A kind of mistake that you made %(count)s times:"), { count: alike(habit) });
  return html`<p>${totals}</p>${await example(worst, gettext("Your costliest move:"))}
    ${habit ? await example(habit, repeated) : nothing}`;
}

await loadLaterWords();
byId("sum-up").hidden = false;
byId("sum-up").addEventListener("click", async () => {
  const rows = /** @type {HTMLTableRowElement[]} */ ([...byId("match").querySelectorAll("tbody tr")]);
  byId("match").dataset.summed = "";
  byId("sum-up").hidden = true;
  say(html`<p>${gettext("The coach is going through the hands…")}</p>`);
  try {
    const hands = [];
    // One at a time, so that other players’ reviews get a turn between them.
    for (const row of rows) hands.push(await study(row));
    say(await summary(hands));
  } catch (error) {
    say(html`<p>${/** @type {Error} */ (error).message}</p>`);
    byId("sum-up").hidden = false;
  }
});

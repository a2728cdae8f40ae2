/** The list of puzzles: marks those that are solved, and points each grade at its first unsolved one. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { solvedPuzzles } from "../results/store.js";

const { progress = "", solved: solvedLabel = "" } = document.getElementById("puzzles")?.dataset ?? {};

for (const section of document.querySelectorAll(/** @type {"section"} */ ("[data-game]"))) {
  const game = section.dataset.game ?? "";
  const solved = new Set(solvedPuzzles(game));
  const address = (/** @type {string} */ number) => `/puzzles/${game}/${number}/`;
  const choice = (/** @type {string} */ number) =>
    html`<li><a href=${address(number)} ?data-solved=${solved.has(number)}
      aria-label=${solved.has(number) ? solvedLabel.replace("{number}", number) : nothing}>${number}</a></li>`;

  const grades = [...section.querySelectorAll("a")].map((link) => {
    const numbers = link.dataset.numbers?.split(" ") ?? [];
    const left = numbers.filter((number) => !solved.has(number));
    const [name, tally] = link.children;
    link.href = address(left[0] ?? numbers[0]);
    if (left.length < numbers.length) {
      const done = `${numbers.length - left.length}`;
      tally.textContent = progress.replace("{solved}", done).replace("{count}", `${numbers.length}`);
    }
    return html`<h3>${name.textContent}</h3><ul class="numbers">${numbers.map(choice)}</ul>`;
  });
  render(grades, /** @type {HTMLElement} */ (section.querySelector("details div")));
}

/** A lesson's page: the aim, the cards, each set position, and then a real hand. */

import { html, render } from "../../vendor/lit-html.js";
import { rankName, suitName } from "../cards.js";
import { byId } from "../dom.js";
import { loaded } from "../loading.js";
import { onChange, set } from "../preferences.js";
import { still } from "../table/picture.js";
import "../translators.js";
import { PositionPlayer, speak } from "./player.js";

/** @import {Labels, Outcome, Problem} from "./player.js" */

const page = /** @type {Labels & {game: string, progress: string}} */ (byId("lesson").dataset);
/** @type {(Omit<Problem, "answer"> & {outcomes: Record<string, Outcome>})[]} */
const problems = JSON.parse(byId("problems").textContent ?? "");

const player = await loaded(PositionPlayer.open(byId("board"), page.game, page));

function drawSpecimens() {
  const deck = player.deck();
  /** @param {string[]} cards @param {(card: string) => string} name */
  const row = (cards, name) =>
    html`<ul class="specimens">${cards.map((card) => html`<li>${still(card, deck)}${name(card)}</li>`)}</ul>`;
  const suits = row(["2D", "2H", "2S", "2C"], (card) => suitName(card[1], deck));
  const ranks = row(["AD", "JH", "QS", "KC"], (card) => rankName(card[0], deck));
  render([suits, ranks], byId("specimens"));
}

/** @param {HTMLElement} screen */
function turnTo(screen) {
  for (const each of byId("lesson").children) each.toggleAttribute("hidden", each !== screen);
  byId("progress").textContent = "";
  byId("skip").hidden = screen.id === "end";
  screen.querySelector("h2")?.focus();
}

/** @param {HTMLButtonElement} button */
function pressed(button) {
  button.disabled = false;
  return new Promise((resolve) => button.addEventListener("click", resolve));
}

if (document.getElementById("specimens")) {
  drawSpecimens();
  onChange((name) => name === "deck" && drawSpecimens());
}
byId("skip").addEventListener("click", () => turnTo(byId("end")));
byId("end").addEventListener("submit", () => {
  const explain = document.getElementById("explain");
  if (explain instanceof HTMLInputElement) set("explain", explain.checked);
});

for (const button of document.querySelectorAll(/** @type {"button"} */ ("[data-onward]"))) {
  const slide = /** @type {HTMLElement} */ (button.closest(".slide"));
  if (slide.hidden) turnTo(slide);
  await pressed(button);
}
turnTo(byId("stage"));
for (const [place, problem] of problems.entries()) {
  const progress = page.progress.replace("{step}", `${place + 1}`).replace("{steps}", `${problems.length}`);
  byId("progress").textContent = progress;
  speak(progress);
  await player.pose({ ...problem, answer: (move) => problem.outcomes[move] });
}
turnTo(byId("end"));

/** Puts the review's page together. */

import { html, render } from "../../vendor/lit-html.js";
import { byId } from "../dom.js";
import { gettext, loadLaterWords } from "../i18n.js";
import { onChange } from "../preferences.js";
import { linkBox } from "../room/links.js";
import { openBoard } from "../table/board.js";
import { guardPresses } from "../table/presses.js";
import { analyse } from "./analysis.js";
import { comment, stepper } from "./comment.js";
import { loadSentences } from "./sentences.js";
import { account, summary } from "./summary.js";
import { Glossary } from "./terms.js";
import { Tour } from "./tour.js";
import { markCards } from "./values.js";

/** @type {import("./tour.js").Stage} */
const stage = JSON.parse(byId("config").textContent ?? "");

async function open() {
  await loadLaterWords();
  const [review, board] = await Promise.all([
    analyse("analysis", byId("wait")),
    openBoard(byId("open-board"), stage.setup.game),
  ]);
  const sentences = await loadSentences(stage.setup.game, () => board.deck());
  sentences.know(review.offers);
  const tour = new Tour(review, stage, draw);
  const glossary = new Glossary(draw);

  /** @param {number} at */
  function show(at) {
    tour.visit(at);
    byId("comment-title").focus({ preventScroll: true });
    byId("replay").scrollIntoView({ block: "nearest" });
    byId("comment").scrollIntoView({ block: "nearest" });
  }

  function draw() {
    const hadFocus = byId("comment").contains(document.activeElement);
    board.show(tour.snapshot, { hands: tour.frame.hands });
    markCards(board, tour, sentences);
    render(summary(tour, sentences, show), byId("summary"));
    render(stepper(tour), byId("stepper"));
    render(comment(tour, sentences, board.words(), glossary), byId("comment"));
    render(account(tour, sentences, show), byId("account"));
    if (hadFocus && !byId("comment").contains(document.activeElement)) byId("comment-title").focus();
  }

  document.addEventListener("keydown", (event) => {
    const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!stride || event.altKey || event.ctrlKey || event.metaKey || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    tour.seek(tour.at + stride);
  });
  onChange((name) => name === "deck" && draw());
  byId("wait").hidden = true;
  byId("review").hidden = false;
  const asked = Number.parseInt(new URLSearchParams(location.search).get("move") ?? "", 10);
  tour.visit(asked ? asked - 1 : (review.costliest[0] ?? 0));
}

guardPresses();
byId("share").addEventListener("click", (event) => {
  event.preventDefault();
  const { href } = /** @type {HTMLAnchorElement} */ (byId("share"));
  const note = gettext("Anyone with this link sees this hand and its review. It holds no names and no table code.");
  render(html`<p>${note}</p>${linkBox(gettext("This hand’s link"), href, document.title)}`, byId("sharing"));
  byId("sharing").hidden = false;
  byId("sharing").querySelector("button")?.focus();
});

await open().catch((/** @type {Error} */ error) => {
  byId("wait").replaceChildren();
  byId("wait").hidden = false;
  const retry = html`<button type="button" class="button" @click=${() => location.reload()}>${gettext("Try again")}</button>`;
  render(html`<p>${error.message}</p>${retry}`, byId("wait"));
});

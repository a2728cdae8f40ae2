// Shows a page's pictured cards in the player's deck, and works the switch that chooses it.

import { cardName, spriteUrl } from "../cards.js";
import { get, onChange, set } from "../preferences.js";

/** @import {Deck} from "../table/types.js" */

const chooser = /** @type {HTMLElement} */ (document.querySelector("[data-usual-deck]"));
const choices = chooser.querySelectorAll("input");

function show() {
  const chosen = get("deck");
  const deck = chosen === "auto" ? /** @type {Deck} */ (chooser.dataset.usualDeck) : chosen;
  for (const choice of choices) choice.checked = choice.value === deck;
  for (const picture of document.querySelectorAll("[data-pictured]")) {
    const card = picture.getAttribute("data-pictured") ?? "";
    picture.setAttribute("aria-label", cardName(card, deck));
    picture.querySelector("use")?.setAttribute("href", `${spriteUrl(deck)}#card-${card}`);
  }
}

for (const choice of choices) choice.addEventListener("change", () => set("deck", /** @type {Deck} */ (choice.value)));
onChange(show);
show();

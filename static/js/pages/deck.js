// Shows a page's pictured cards in the player's deck, and works the picker that chooses it.

import { cardName, spriteUrl, symbolOf } from "../cards.js";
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
    // Some captions speak of what only an Italian card shows, such as a horse.
    const shown = deck === "french" && picture.closest("[data-regional]") ? "italian" : deck;
    const symbol = symbolOf(card, picture.hasAttribute("data-valued"));
    picture.setAttribute("aria-label", cardName(card, shown));
    picture.querySelector("use")?.setAttribute("href", `${spriteUrl(shown)}#${symbol}`);
  }
}

// Not "change": picking the deck that is only this page's default must make it the player's own.
for (const choice of choices) choice.addEventListener("click", () => set("deck", /** @type {Deck} */ (choice.value)));
onChange(show);
show();

/** What each player has taken so far in Scopa, without which its ending cannot be worked out. */

import { html, render } from "../../vendor/lit-html.js";
import { rankIndex, spriteUrl } from "../cards.js";

/** @import {Frame} from "../table/board.js" */
/** @import {Card} from "../table/types.js" */

/** @typedef {{lines: {name: string, has: number[]}[], primiera: Card[][]}} Piles */

/** @param {Frame} frame */
export function drawPiles({ snapshot, sides, words }) {
  const { piles } = /** @type {{piles?: Piles}} */ (snapshot);
  const [body, coins] = [document.getElementById("piles"), document.getElementById("coins")];
  if (!piles || !body || !coins) return;
  const best = (/** @type {Card} */ card) =>
    html`<span role="img" aria-label=${words.label(card)}>${rankIndex(card[0], words.deck)}<svg viewBox="0 0 100 100"><use
      href=${`${spriteUrl(words.deck)}#suit-${card[1]}`}></use></svg></span>`;
  // The plates have the other two lines.
  const lines = piles.lines.filter(({ name }) => name !== "cards" && name !== "scope");
  const row = (/** @type {number} */ side) =>
    html`<tr><th scope="row">${words.sideName(side)}</th>${lines.map(
      ({ name, has }) => html`<td>${name === "primiera" ? piles.primiera[side].map(best) : has[side]}</td>`,
    )}</tr>`;
  coins.textContent = words.suit("D");
  render(sides.toReversed().map(row), body);
}

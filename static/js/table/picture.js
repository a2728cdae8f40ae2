import { html } from "../../vendor/lit-html.js";
import { spriteUrl } from "../cards.js";

/** @import {Card, Deck} from "./types.js" */

/** A card that never moves, for use in a template. Null is the back. @param {Card | null} card @param {Deck} deck */
export const still = (card, deck) =>
  html`<svg class="still" viewBox="0 0 200 320" aria-hidden="true">
    <use href=${`${spriteUrl(deck)}#card-${card ?? "back"}`}></use></svg>`;

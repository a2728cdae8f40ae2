/**
 * `<card-picture>`: a card as a small image cut from its deck's sprite. With `<use>`, a table holds some 20,000 SVG
 * nodes, and restyling them makes a phone drop frames at every trick.
 */

import { html } from "../../vendor/lit-html.js";
import { spriteUrl, symbolOf } from "../cards.js";
import { onChange } from "../preferences.js";

/** @import {Card, Deck} from "./types.js" */

const RETRY_MS = 2000;

/** @type {Map<Deck, Promise<Document>>} */
const sprites = new Map();
/** @type {Map<string, Promise<string>>} */
const addresses = new Map();
let showsValues = false;

/** Whether figures show 8, 9 and 10, as where cards are captured by their value. @param {boolean} isOn */
export function showValues(isOn) {
  showsValues = isOn;
}

/** @param {Deck} deck @returns {Promise<Document>} */
async function fetchSprite(deck) {
  for (;;) {
    const text = await fetch(spriteUrl(deck))
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    if (text) return new DOMParser().parseFromString(text, "image/svg+xml");
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** @param {Deck} deck */
export function loadDeck(deck) {
  const sprite = sprites.get(deck) ?? fetchSprite(deck);
  sprites.set(deck, sprite);
  return sprite;
}

/** One symbol and every part that it uses, as an image's address. @param {Document} sprite @param {string} id */
function cutOut(sprite, id) {
  const ids = new Set([id]);
  const serializer = new XMLSerializer();
  let parts = "";
  for (const each of ids) {
    const part = sprite.getElementById(each);
    const markup = part ? serializer.serializeToString(part) : "";
    for (const [, used] of markup.matchAll(/(?:href="|url\()#([^")]+)/g)) ids.add(used);
    parts += markup;
  }
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 320"><defs>${parts}</defs><use href="#${id}"/></svg>`;
  return URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}

class CardPicture extends HTMLElement {
  static observedAttributes = ["data-face"];
  #image = Object.assign(new Image(), { alt: "", decoding: "sync" });
  #wanted = "";

  attributeChangedCallback() {
    this.draw();
  }

  connectedCallback() {
    this.draw();
  }

  async draw() {
    if (!this.dataset.face) return;
    const [deck, card] = /** @type {[Deck, string]} */ (this.dataset.face.split("-"));
    const symbol = symbolOf(card, showsValues);
    const wanted = `${deck}#${symbol}`;
    if (wanted === this.#wanted) return;
    this.#wanted = wanted;
    const address = addresses.get(wanted) ?? loadDeck(deck).then((sprite) => cutOut(sprite, symbol));
    addresses.set(wanted, address);
    const source = await address;
    if (this.#wanted !== wanted) return;
    this.#image.src = source;
    this.#image.dataset.symbol = wanted;
    this.replaceChildren(this.#image);
  }
}

customElements.define("card-picture", CardPicture);
onChange((name) => {
  if (name !== "indices") return;
  for (const picture of document.querySelectorAll("card-picture")) /** @type {CardPicture} */ (picture).draw();
});

/** The `data-face` of a `<card-picture>`. Null is the back. @param {Card | null} card @param {Deck} deck */
export const faceOf = (card, deck) => `${deck}-${card ?? "back"}`;

/** A card that never moves, for use in a template. @param {Card | null} card @param {Deck} deck */
export const still = (card, deck) => html`<card-picture class="still" data-face=${faceOf(card, deck)}></card-picture>`;

/** Keeps one element for each card in sight, and glides it from where it was to where it belongs. */

import { faceOf } from "./picture.js";
import { isStill, paced } from "./timeline.js";

/** @import {Card, Deck} from "./types.js" */

/**
 * @typedef {object} Spot
 * @property {Card | null} card Null for one that is face down, whose key must not depend on what it is.
 * @property {string} key
 * @property {string} [label]
 * @property {string} [tag] A word shown on the card.
 * @property {Record<string, unknown>} [marks] A class for each that is true.
 * @property {{disabled?: boolean, pressed?: boolean}} [button]
 */

const GLIDE_MS = 360;
const SHORTEST_GLIDE_MS = 170;
const DEALING_STEP_MS = 60;

/** @param {Element} element @param {string} name @param {unknown} value */
function attribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

export class Zones {
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  #arrangement = "";
  #root;

  /** @param {HTMLElement} root Holds an element with `data-zone` for each zone. */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {Record<string, Spot[]>} zones
   * @param {Deck} deck
   * @param {string | null} source The zone whose face-down cards are being turned up, if it is not the stock.
   * @param {() => void} redraw Changes the rest of the board, once the cards' old places are known.
   */
  arrange(zones, deck, source, redraw) {
    const arrangement = JSON.stringify(
      Object.entries(zones).map(([zone, spots]) => [zone, spots.map(({ key }) => key)]),
    );
    const glides = arrangement !== this.#arrangement && !isStill();
    this.#arrangement = arrangement;
    const before = new Map(glides ? [...this.#elements].map(([key, card]) => [key, card.getBoundingClientRect()]) : []);
    const origin = glides && source ? this.#zone(source)?.lastElementChild?.getBoundingClientRect() : null;
    redraw();

    const old = this.#elements;
    this.#elements = new Map();
    for (const spot of Object.values(zones).flat())
      this.#elements.set(spot.key, this.#dress(spot, old.get(spot.key), deck));
    for (const [key, element] of old) if (this.#elements.get(key) !== element) element.remove();
    for (const [name, spots] of Object.entries(zones)) this.#fill(name, spots, glides);
    if (glides) this.#glide(before, origin ?? this.#root.querySelector(".stock .heap")?.getBoundingClientRect());
  }

  /** Forgets every card, so that the next arrangement removes them and deals from the stock. */
  dealAfresh() {
    this.#elements.clear();
    this.#arrangement = "";
  }

  /** @param {string} name @returns {HTMLElement | null} */
  #zone(name) {
    return this.#root.querySelector(`[data-zone="${name}"]`);
  }

  /** @param {Spot} spot @param {HTMLElement | undefined} old @param {Deck} deck */
  #dress({ card, label, tag, marks = {}, button }, old, deck) {
    const kind = button ? "button" : "span";
    const element = old?.localName === kind ? old : document.createElement(kind);
    const face = old?.firstElementChild ?? Object.assign(document.createElement("card-picture"), { className: "face" });
    if (element !== old) element.append(face);
    attribute(face, "data-face", faceOf(card, deck));
    attribute(element, "class", ["card", ...Object.keys(marks).filter((mark) => marks[mark])].join(" "));
    attribute(element, "data-card", card ?? undefined);
    attribute(element, "data-tag", tag);
    attribute(element, "role", card && !button ? "img" : undefined);
    attribute(element, "aria-label", label);
    attribute(element, "aria-disabled", button?.disabled);
    attribute(element, "aria-pressed", button?.pressed);
    return element;
  }

  /** @param {string} name @param {Spot[]} spots @param {boolean} glides */
  #fill(name, spots, glides) {
    const zone = this.#zone(name);
    if (!zone) return;
    const cards = spots.flatMap(({ key }) => this.#elements.get(key) ?? []);
    const hasArrivals = cards.some((card) => card.parentNode !== zone);
    if (glides) zone.classList.toggle("receiving", hasArrivals);
    // Cards that stay are never detached, since that would drop the focus.
    for (const card of [...zone.children]) if (!cards.includes(/** @type {HTMLElement} */ (card))) card.remove();
    for (const [place, card] of cards.entries()) {
      if (zone.children[place] !== card) zone.insertBefore(card, zone.children[place] ?? null);
    }
    const count = spots.filter(({ marks }) => !marks?.capturing).length;
    for (const rows of [1, 2, 3]) zone.style.setProperty(`--across-${rows}`, String(Math.ceil(count / rows) || 1));
    zone.classList.toggle("few", count <= 5);
  }

  /** @param {Map<string, DOMRect>} before @param {DOMRect | undefined} origin Where new cards come from. Without it they turn over in place. */
  #glide(before, origin) {
    for (const card of this.#elements.values()) for (const animation of card.getAnimations()) animation.cancel();
    const moves = [...this.#elements].map(([key, card]) => ({
      card,
      from: before.get(key),
      to: card.getBoundingClientRect(),
    }));
    const arrivals = moves.filter(({ from }) => !from).map(({ card }) => card);
    const duration = Math.max(SHORTEST_GLIDE_MS, paced(GLIDE_MS));
    for (const { card, from, to } of moves) {
      const start = from ?? (card.closest(".stack") ? to : (origin ?? to));
      if (!start.height || !to.height) continue;
      const x = start.x + start.width / 2 - to.x - to.width / 2;
      const y = start.y + start.height / 2 - to.y - to.height / 2;
      if (from && Math.hypot(x, y, start.height - to.height) < 1) continue;
      // New cards leave the stock one by one, turning over as they go.
      const place = from ? 0 : arrivals.filter((other) => other.parentNode === card.parentNode).indexOf(card);
      const turn = !from && card.dataset.card ? 90 : 0;
      const zIndex = !from || Math.abs(start.height - to.height) > 1 ? 2 : "auto";
      const transform = `translate(${x}px, ${y}px) scale(${start.height / to.height}) rotateY(${turn}deg)`;
      card.animate(
        [
          { transform, zIndex, opacity: from ? 1 : 0 },
          { opacity: 1, offset: 0.05 },
          { transform: "translate(0, 0) scale(1) rotateY(0deg)", zIndex },
        ],
        { duration, delay: place * paced(DEALING_STEP_MS), easing: "cubic-bezier(.3,.5,.3,1)", fill: "backwards" },
      );
    }
  }
}

/** The board around the cards: plates, stock, piles, status and rank strip. Zones are left empty for zones.js. */

import { html, nothing } from "../../vendor/lit-html.js";
import { rankIndex, rankName, spriteUrl } from "../cards.js";
import { gettext, ngettext } from "../i18n.js";
import { still } from "./picture.js";
import { call, plate } from "./plates.js";
import { stackZone } from "./spots.js";
import { news, whoseMove } from "./status.js";

/** @import {Frame, BoardSlots} from "./board.js" */

const PACK_SIZE = 40;

/** @param {Frame} frame @param {number} seat */
function hand(frame, seat) {
  const { position, places, words, picker } = frame;
  const count = position?.board.held[seat] ?? 0;
  const theirs = ngettext("%(name)s holds %(count)s card", "%(name)s holds %(count)s cards", count);
  const label = words.about(seat, gettext("Your hand"), theirs, { count });
  const tabindex = picker && seat === words.you ? -1 : nothing;
  return html`<div class="hand ${places[seat]}">
    <div data-zone="hand-${places[seat]}" role="group" aria-label=${label} tabindex=${tabindex}></div>
    ${seat === frame.seats[0] ? nothing : call(frame, seat)}</div>`;
}

/** The zones that the game gives a seat besides its hand. @param {Frame} frame @param {number} seat */
function stacks(frame, seat) {
  const own = frame.scene?.stacks?.filter((stack) => stack.seat === seat) ?? [];
  if (!own.length) return nothing;
  return html`<div class="stacks ${frame.places[seat]}">${own.map(
    (stack) => html`<div class="stack heap" role="group" aria-label=${stack.label}>
      ${stack.depth > (stack.top ? 1 : 0) ? still(null, frame.words.deck) : nothing}
      <div data-zone=${stackZone(frame, stack)}></div>
      ${stack.depth ? html`<b class="tokens" aria-hidden="true">${stack.depth}</b>` : nothing}
    </div>`,
  )}</div>`;
}

/** @param {Frame} frame */
function stock({ game, position, scene, words }) {
  if (!game.stock) return nothing;
  const size = position?.board.stock ?? PACK_SIZE;
  const trumps = scene?.trumps;
  const backs = Math.min(3, Math.ceil((size - (trumps?.card ? 1 : 0)) / 6));
  return html`
    <div class="stock" role="group" aria-label=${game.stock} ?data-trumps=${Boolean(trumps)}>
      <div class="heap">
        <div data-zone="trump"></div>
        ${Array.from({ length: backs }, () => still(null, words.deck))}
        <b class="size">${size}</b>
      </div>
      ${
        trumps
          ? html`<p class="trumps">
              <svg viewBox="0 0 100 100" aria-hidden="true"><use href=${`${spriteUrl(words.deck)}#suit-${trumps.suit}`}></use></svg>
              <span><small>${gettext("Trumps")}</small> ${words.suit(trumps.suit)}</span></p>`
          : html`<p class="caption" aria-hidden="true">${game.stock}</p>`
      }
    </div>`;
}

/** @param {Frame} frame @param {"us" | "them"} place */
function pile({ scene, sides, words }, place) {
  const side = sides[place === "us" ? 0 : 1];
  const { size = 0, label = "0", top = [], caption = "", crosswise = [] } = scene?.piles[side] ?? {};
  const counted = words.isInPairs
    ? `${words.sideName(side)}: ${label}`
    : words.about(side, gettext("You have taken %(pile)s"), gettext("%(name)s has taken %(pile)s"), { pile: label });
  const name = words.isFromMemory ? words.sideName(side) : counted;
  const told = top.length ? caption : size && !words.isFromMemory ? label : "";
  return html`
    <div class="pile ${place}" role="group" aria-label=${name}>
      <p class="caption" aria-hidden=${!top.length}>${words.isInPairs ? name : told}</p>
      <div class="heap">
        <div class="crosswise">${crosswise.map((card) => still(card, words.deck))}</div>
        ${size && !top.length ? still(null, words.deck) : nothing}
        <div data-zone="pile-${place}"></div>
        ${crosswise.length ? html`<b class="tokens" aria-hidden="true">+${crosswise.length}</b>` : nothing}
      </div>
    </div>`;
}

/** @param {Frame} frame */
function centre({ game, position, places, words }) {
  const banner = position?.event && game.banner?.(position.event, words);
  return html`
    <div class="centre" role="group" aria-label=${game.layout === "table" ? gettext("Table") : gettext("Trick")}>
      ${places.map((place) => html`<div data-zone="played-${place}"></div>`)}<div data-zone="table"></div>
      ${banner ? html`<p class="banner" aria-hidden="true">${banner}</p>` : nothing}
    </div>`;
}

/** @param {Frame} frame */
function status({ game, position, words, picker, isSettled, flash }) {
  const prompt = picker?.prompt() || (isSettled ? whoseMove(game, words) : "");
  const isYours = isSettled && words.snapshot.legal?.length > 0;
  return html`
    <div class="status">
      ${picker?.choices() ?? html`<p class="news">${flash || (position ? news(position.board, game, words) : "")}</p>`}
      ${picker?.calls()}
      <p class="prompt" ?data-yours=${isYours}>${prompt}</p>
    </div>`;
}

/** @param {Frame} frame */
function ranks({ game, snapshot, words: { deck } }) {
  return html`
    <ol class="ranks" aria-label=${game.ranks}>
      ${snapshot.values.map(
        ([rank, value]) => html`<li><b aria-hidden="true">${rankIndex(rank, deck)}</b><span
          class="unseen">${rankName(rank, deck)}: </span><small>${game.worth(value)}</small></li>`,
      )}
    </ol>`;
}

/** @param {Frame} frame @param {Partial<BoardSlots>} slots */
export function boardView(frame, slots) {
  const { layout, handSize } = frame.game;
  const [bottom, ...others] = frame.seats;
  const plates = others.map((seat) => plate(frame, seat));
  const isPileByHand = layout === "table" && others.length === 1;
  return html`
    <div class="board" data-layout=${layout} data-hand=${handSize > 5 ? "long" : "short"} data-seats=${frame.seats.length}
      ?data-settled=${frame.isSettled}>
      ${others.length === 1 ? plates : nothing}
      <div class="far">
        ${others.length === 1 ? nothing : plates}
        ${others.map((seat) => [hand(frame, seat), stacks(frame, seat)])}${stock(frame)}${centre(frame)}${pile(frame, "them")}
        ${isPileByHand ? nothing : pile(frame, "us")}${stacks(frame, bottom)}
      </div>
      <div class="near">
        ${status(frame)}<div class="aside">${slots.note}${slots.coach}</div>
        ${hand(frame, bottom)}${isPileByHand ? pile(frame, "us") : nothing}
      </div>
      ${slots.panel}${plate(frame, bottom)}${ranks(frame)}
    </div>`;
}

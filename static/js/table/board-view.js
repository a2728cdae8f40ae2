/** The board around the cards: plates, stock, piles, status and rank strip. Zones are left empty for zones.js. */

import { html, nothing } from "../../vendor/lit-html.js";
import { rankIndex, rankName, spriteUrl } from "../cards.js";
import { format, gettext, ngettext } from "../i18n.js";
import { icon } from "./icons.js";
import { still } from "./picture.js";
import { news, whoseMove } from "./status.js";

/** @import {Frame, BoardSlots} from "./board.js" */
/** @typedef {"own" | "other"} Place */

const PACK_SIZE = 40;

/** @param {Frame} frame @param {number} seat */
function badges({ snapshot }, seat) {
  const player = snapshot.players[seat];
  if (!player) return [];
  const { tally = [] } = snapshot.match;
  const count = player.readmissions;
  const readmitted = format(ngettext("Let back in %(count)s time", "Let back in %(count)s times", count), { count });
  return [
    player.present === false && seat !== snapshot.you && html`<span class="badge">${gettext("Away")}</span>`,
    count > 0 && html`<span class="badge">${readmitted}</span>`,
    player.chair === snapshot.hand?.dealer && html`<span>${gettext("Dealer")}</span>`,
    tally.some(Boolean) && html`<span>${format(gettext("Wins: %(count)s"), { count: tally[seat] })}</span>`,
  ].filter(Boolean);
}

/** @param {Frame} frame @param {Place} place @param {HTMLElement | undefined} slot */
function plate(frame, place, slot) {
  const { game, position, snapshot, words, totals } = frame;
  const seat = frame.seats[place];
  const stats = [...(position ? game.stats(position.board, seat) : []), [game.total, totals[seat]]];
  const declared = (position && game.declared?.(position.board, seat, words)?.join("; ")) || "";
  const isOnTurn = snapshot.phase === "playing" && position?.board.turn === seat;
  return html`
    <div class="plate ${place}" role="group" aria-label=${words.name(seat)} ?data-turn=${isOnTurn}>
      <span class="avatar">${icon(snapshot.players[seat]?.computer ? "computer" : "person")}</span>
      <div class="who">
        <bdi class="name">${words.name(seat)}</bdi>
        <div class="remarks">${badges(frame, seat)}</div>
      </div>
      ${slot}
      <dl class="stats">${stats.map(([label, figure]) => html`<div><dt>${label}</dt><dd>${figure}</dd></div>`)}</dl>
      ${declared ? html`<p class="declared">${declared}</p>` : nothing}
    </div>`;
}

/** @param {Frame} frame @param {Place} place */
function hand({ position, seats, words, picker }, place) {
  const count = position?.board.held[seats[place]] ?? 0;
  const theirs = ngettext("%(name)s holds %(count)s card", "%(name)s holds %(count)s cards", count);
  const label = words.about(seats[place], gettext("Your hand"), theirs, { count });
  const tabindex = picker && place === "own" ? -1 : nothing;
  return html`<div class="hand ${place}">
    <div data-zone="hand-${place}" role="group" aria-label=${label} tabindex=${tabindex}></div></div>`;
}

/** @param {Frame} frame */
function stock({ game, position, scene, words }) {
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

/** @param {Frame} frame @param {Place} place */
function pile({ scene, seats, words }, place) {
  const { size = 0, label = "0", top = [], caption = "", crosswise = [] } = scene?.piles[seats[place]] ?? {};
  const name = words.about(seats[place], gettext("You have taken %(pile)s"), gettext("%(name)s has taken %(pile)s"), {
    pile: label,
  });
  return html`
    <div class="pile ${place}" role="group" aria-label=${name}>
      <p class="caption" aria-hidden=${!top.length}>${top.length ? caption : size ? label : ""}</p>
      <div class="heap">
        <div class="crosswise">${crosswise.map((card) => still(card, words.deck))}</div>
        ${size && !top.length ? still(null, words.deck) : nothing}
        <div data-zone="pile-${place}"></div>
        ${crosswise.length ? html`<b class="tokens" aria-hidden="true">+${crosswise.length}</b>` : nothing}
      </div>
    </div>`;
}

/** @param {Frame} frame */
function centre({ game, position, words }) {
  const banner = position?.event && game.banner?.(position.event, words);
  return html`
    <div class="centre" role="group" aria-label=${game.layout === "table" ? gettext("Table") : gettext("Trick")}>
      <div data-zone="played-other"></div><div data-zone="played-own"></div><div data-zone="table"></div>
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
  return html`
    <div class="board" data-layout=${layout} data-hand=${handSize > 5 ? "long" : "short"}
      ?data-settled=${frame.isSettled}>
      ${plate(frame, "other", slots.otherPlate)}
      <div class="far">
        ${hand(frame, "other")}${stock(frame)}${centre(frame)}${pile(frame, "other")}
        ${layout === "tricks" ? pile(frame, "own") : nothing}
      </div>
      <div class="near">
        ${status(frame)}<div class="aside">${slots.note}${slots.coach}</div>
        ${hand(frame, "own")}${layout === "table" ? pile(frame, "own") : nothing}
      </div>
      ${slots.panel}${plate(frame, "own", slots.ownPlate)}${ranks(frame)}
    </div>`;
}

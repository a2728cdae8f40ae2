/** The decks, and the names and pictures of their cards. */

import { format, pgettext } from "./i18n.js";
import { get } from "./preferences.js";

/** @import {Card, Deck} from "./table/types.js" */

const IS_ITALIAN = document.documentElement.lang === "it";
const FIGURES = "JQK";
const LIST = new Intl.ListFormat(document.documentElement.lang.replace(/^(en)?$/, "en-GB"));

/** The player's deck. Until they choose: the Neapolitan in Italian, and otherwise the game's own. @param {Deck} usual */
export function deckInUse(usual) {
  const chosen = get("deck");
  if (chosen !== "auto") return chosen;
  return IS_ITALIAN ? "italian" : usual;
}

/** @param {string} suit @param {Deck} deck */
export function suitName(suit, deck) {
  const names =
    deck !== "french"
      ? [pgettext("suit", "swords"), pgettext("suit", "batons"), pgettext("suit", "cups"), pgettext("suit", "coins")]
      : [
          pgettext("suit", "spades"),
          pgettext("suit", "clubs"),
          pgettext("suit", "hearts"),
          pgettext("suit", "diamonds"),
        ];
  return names["SCHD".indexOf(suit)];
}

/** A rank's name, and the form that a sentence needs. @param {string} rank @param {Deck} deck */
function rankWords(rank, deck) {
  if (rank === "A") return [pgettext("rank", "ace"), pgettext("card", "the ace of %(suit)s")];
  if (rank === "K") return [pgettext("rank", "king"), pgettext("card", "the king of %(suit)s")];
  if (rank === "Q" && deck !== "french")
    return [pgettext("rank", "knight"), pgettext("card", "the knight of %(suit)s")];
  if (rank === "Q") return [pgettext("rank", "queen"), pgettext("card", "the queen of %(suit)s")];
  if (rank === "J") return [pgettext("rank", "jack"), pgettext("card", "the jack of %(suit)s")];
  return [rank, pgettext("card", "the %(rank)s of %(suit)s")];
}

/** "ace", "7". @param {string} rank @param {Deck} deck */
export const rankName = (rank, deck) => rankWords(rank, deck)[0];

/** The letter in a card's corner. @param {string} rank @param {Deck} deck */
export const rankIndex = (rank, deck) =>
  (deck !== "french" && (IS_ITALIAN ? ["F", "C", "R"] : ["J", "Kn", "K"])[FIGURES.indexOf(rank)]) || rank;

/** "ace of cups", as a label. @param {Card} card @param {Deck} deck */
export const cardName = (card, deck) =>
  format(pgettext("card", "%(rank)s of %(suit)s"), { rank: rankName(card[0], deck), suit: suitName(card[1], deck) });

/** "the ace of cups", for use in a sentence. @param {Card} card @param {Deck} deck */
export const theCard = (card, deck) =>
  format(rankWords(card[0], deck)[1], { rank: card[0], suit: suitName(card[1], deck) });

/** "the ace of cups and the 3 of coins". @param {Card[]} cards @param {Deck} deck */
export const theCards = (cards, deck) => LIST.format(cards.map((card) => theCard(card, deck)));

/** @param {Deck} deck */
export const spriteUrl = (deck) => new URL(`../cards/${deck}.svg`, import.meta.url).pathname;

/** Two cards of a deck, far lighter than its sprite. @param {Deck} deck */
export const sampleUrl = (deck) => spriteUrl(deck).replace(".svg", "-sample.svg");

/**
 * The id of a card's picture in any sprite, with the corner that this player and this game call for.
 * @param {Card | "back"} card @param {boolean} showsValues
 */
export function symbolOf(card, showsValues) {
  if (card === "back") return "card-back";
  if (!get("indices")) return `card-${card}-plain`;
  if (!FIGURES.includes(card[0])) return `card-${card}`;
  if (showsValues) return `card-${card}-value`;
  return IS_ITALIAN ? `card-${card}` : `card-${card}-en`;
}

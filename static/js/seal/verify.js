/** The check of a revealed seal against what this tab saw of the hand. */

import { loadGame } from "../games/index.js";
import { commitment, sealedDeck } from "./deck.js";
import { same } from "./witness.js";

/** @import {Deal, Game} from "../games/index.js" */
/** @import {GameEvent, Seal, Setup} from "../table/types.js" */
/** @import {Testimony, Verdict} from "./witness.js" */

/** @param {Testimony | undefined} testimony @param {Setup} setup @param {Seal | null} seal @returns {Promise<Verdict>} */
export async function verify(testimony, { game: name, options, daily }, seal) {
  if (!testimony || !(testimony.ours || daily)) return "unchecked";
  if (testimony.changed) return testimony.changed;
  if (!seal || !/^[0-9a-f]{64}$/.test(seal.secret) || commitment(seal.secret) !== testimony.hash) return "hash";
  if (!(daily ? same(seal.cuts, ["", ""]) : cutsFit(testimony, seal.cuts))) return "cuts";
  const game = await loadGame(name);
  const deal = game.deal(await sealedDeck(name, seal.secret, seal.cuts, options), options);
  if (!cardsFit(testimony, game, deal)) return "cards";
  return daily ? "uncut" : "sound";
}

/** @param {Testimony} testimony @param {string[]} cuts */
function cutsFit({ computers, seat, cut }, cuts) {
  // Among four, a stand-in may have made an empty cut and left before this tab looked. Our own cut is what protects us.
  const isPersons = (/** @type {string} */ each) => /^[0-9a-f]{32}$/.test(each) || (each === "" && cuts.length > 2);
  const isWellFormed = cuts.every((each, place) => (computers[place] ? each === "" : isPersons(each)));
  return cuts.length === computers.length && cuts[seat] === cut && isWellFormed;
}

/** Follows every card of the deal through the log. @param {Testimony} seen @param {Game} game @param {Deal} deal */
function cardsFit(seen, game, deal) {
  const { hands, faceUp, stock } = deal;
  const played = hands.map(() => "");
  const partner = (seen.seat + hands.length / 2) % hands.length;

  /** @param {GameEvent} event */
  function follows(event) {
    if (game.follow?.(deal, event) === false) return false;
    const hand = hands[event.seat];
    if (event.type === "play") {
      played[event.seat] = event.card;
      hands[event.seat] = hand.filter((card) => card !== event.card);
      return hand.includes(event.card);
    }
    if (event.type === "declare") return event.cards.every((card) => [...hand, played[event.seat]].includes(card));
    if (event.type === "draw" || event.type === "trump_drawn" || event.type === "private_draw") {
      hand.push(...stock.splice(0, 1));
      return !("card" in event) || event.card === hand.at(-1);
    }
    if (event.type === "round") for (const each of hands) each.push(...stock.splice(0, game.handSize));
    return true;
  }

  /** @param {string[] | undefined} cards @param {number} seat */
  const holds = (cards, seat) => !cards || same(cards, hands[seat].toSorted());
  /** @param {number} events */
  const wasHeld = (events) => holds(seen.held[events], seen.seat) && holds(seen.partner?.[events], partner);
  const isDealt = same(seen.faceUp ?? faceUp, faceUp) && wasHeld(0);
  return isDealt && seen.log.every((event, index) => follows(event) && wasHeld(index + 1));
}

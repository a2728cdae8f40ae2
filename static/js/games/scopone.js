import { dealRound } from "./index.js";
import scopa from "./scopa.js";

/** @type {typeof scopa} */
export default {
  ...scopa,
  title: "Scopone",
  seats: 4,
  handSize: 10,
  stock: undefined,
  deal(deck, { cards }) {
    if (cards === 10) return { hands: dealRound(deck, 4, 5), faceUp: [], stock: [] };
    const faceUp = [...deck.slice(12, 14), ...deck.slice(26, 28)];
    const dealt = deck.filter((card) => !faceUp.includes(card));
    return { hands: dealRound(dealt, 4, 3), faceUp, stock: [] };
  },
};

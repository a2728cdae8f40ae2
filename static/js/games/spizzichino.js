import { gettext, pgettext } from "../i18n.js";
import { dealRound } from "./index.js";
import thirds from "./thirds.js";
import { latestDraws } from "./tricks.js";

/** @type {import("./index.js").Game<import("./thirds.js").Board>} */
export default {
  ...thirds,
  title: "Spizzichino",
  stock: pgettext("Spizzichino", "Stock"),
  deal: (deck) => ({ hands: dealRound(deck.slice(0, 20), 2, 5), faceUp: [], stock: deck.slice(20) }),

  hold: (board, event, words) =>
    event.type === "draw" && board.stock % 2 === 0 ? 850 : thirds.hold(board, event, words),
  scene(board, event, words) {
    const scene = thirds.scene(board, event, words);
    if (event?.type !== "draw") return scene;
    // Drawn cards are turned up in the middle before they go to their hands.
    const turned = board.log.at(-2)?.type === "draw" ? latestDraws(board) : [event];
    const played = board.held.map((_, seat) => turned.flatMap((draw) => (draw.seat === seat ? [draw.card] : [])));
    return { ...scene, played };
  },

  notes: thirds.notes.toSpliced(-1, 0, {
    id: "draw",
    text: ({ setup }, board) =>
      !setup.bar &&
      board.last_trick &&
      board.stock > 0 &&
      gettext("Both players draw and show the card. An eye marks your cards that have been seen."),
  }),
};

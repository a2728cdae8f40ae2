/** The board module of tests/support/quartet.py. */

import { dealRound } from "./index.js";
import {
  applyToTrick,
  describeTrick,
  holdTrick,
  lastTrick,
  trickHistory,
  trickLying,
  trickPrompt,
  trickScene,
} from "./tricks.js";

const describe = (event, words) => describeTrick(event, words, String);

export default {
  title: "Quartet",
  deck: "french",
  layout: "tricks",
  seats: 4,
  handSize: 3,
  showsCards: false,
  calls: { swap: { label: "Swap", meaning: "take the spare." } },
  deal: (deck) => ({
    hands: dealRound(deck.slice(0, 12), 4, 1),
    faceUp: [],
    stock: [],
    zones: { spares: deck.slice(12, 16) },
  }),
  follow({ hands, zones }, { seat, call }) {
    if (call) hands[seat].push(zones.spares[seat]);
    return true;
  },

  gain: (_, event) => (event.call ? {} : null),
  apply: (board, event) =>
    applyToTrick(event.call ? { ...board, spares: board.spares.with(event.seat, false) } : board, event),
  hold: holdTrick,
  scene: (board, event, words) => ({
    ...trickScene(board, event, words),
    stacks: board.spares.map((has, seat) => ({
      name: "spare",
      seat,
      label: `${words.name(seat)}: ${has ? "a spare" : "no spare"}`,
      top: null,
      depth: Number(has),
    })),
  }),

  describe,
  prompt: trickPrompt,
  lying: trickLying,
  last: lastTrick(describe),
  history: trickHistory,
  stats: (board, side) => [["Cards", board.taken[side]]],
  total: "Match",
  goal: (target) => `To ${target}`,
  ranks: "Ranks",
  worth: String,
  count: ({ points }) => ({ rows: [{ label: "Cards", cells: points, sum: true }] }),
  aim: () => "Take as many cards as you can.",
  notes: [],
};

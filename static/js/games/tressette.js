import { format, gettext } from "../i18n.js";
import { dealRound } from "./index.js";
import thirds from "./thirds.js";

/** @import {Words} from "../table/words.js" */

/** @type {Record<string, import("./index.js").Call>} */
const calls = {
  busso: { label: "Busso", meaning: gettext("play your best card and lead this suit back.") },
  volo: {
    label: "Volo",
    meaning: gettext("this is my last card of the suit."),
    limit: gettext("Volo is only for your last card of a suit."),
  },
  striscio: {
    label: "Striscio",
    meaning: gettext("I hold more cards of this suit."),
    limit: gettext("Striscio needs another card of the same suit."),
  },
};

/** @param {{seat: number, name: string}} call @param {Words} words */
function called({ seat, name }, words) {
  const { label, meaning } = calls[name];
  return format(gettext("%(name)s: “%(call)s”, %(meaning)s"), { name: words.subject(seat), call: label, meaning });
}

/** @type {import("./index.js").Game<import("./thirds.js").Board>} */
export default {
  ...thirds,
  title: "Tressette",
  seats: 4,
  calls,
  deal: (deck) => ({ hands: dealRound(deck, 4, 5), faceUp: [], stock: [] }),

  hold: (board, event, words) => (event.type === "play" && event.call ? 1100 : thirds.hold(board, event, words)),
  describe(event, words) {
    const told = thirds.describe(event, words);
    if (event.type !== "play" || !event.call) return told;
    const { label, meaning } = calls[event.call];
    return `${told} ${label}: ${meaning}`;
  },
  lying(board, words) {
    const { call } = thirds.scene(board, null, words);
    return `${thirds.lying(board, words)} ${call ? called(call, words) : ""}`.trim();
  },

  notes: [
    ...Object.keys(calls).map((name) => ({
      id: name,
      /** @type {import("./index.js").Note["text"]} */
      text(_, board, words) {
        const { call } = thirds.scene(board, null, words);
        return call?.name === name && called(call, words);
      },
    })),
    ...thirds.notes,
    {
      id: "calls",
      text: ({ offers }) =>
        offers.some(({ call }) => call) &&
        gettext("When you lead, you may first press a call to tell your partner about the suit."),
    },
  ],
};

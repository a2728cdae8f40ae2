import { format, gettext, ngettext } from "../i18n.js";
import { dealRound } from "./index.js";
import thirds from "./thirds.js";

/** @import {Words} from "../table/words.js" */
/** @import {Card, GameEvent} from "../table/types.js" */
/**
 * @typedef {{top: Card | null, depth: number}} Packet
 * @typedef {import("./thirds.js").Board & {packets: Packet[][]}} Board
 */

const DEPTH = 5;

/** @param {Board} board @param {number} seat @param {number} number @param {Card | null} top @param {number} gone */
function withPacket(board, seat, number, top, gone) {
  const own = board.packets[seat];
  return { ...board, packets: board.packets.with(seat, own.with(number, { top, depth: own[number].depth - gone })) };
}

/** Which packet an event plays from, or -1. @param {Board} board @param {GameEvent} event */
const playedFrom = (board, event) =>
  event.type === "play" ? board.packets[event.seat].findIndex(({ top }) => top === event.card) : -1;

/** @param {GameEvent} event @param {Words} words */
function describe(event, words) {
  if (event.type !== "turn" && event.type !== "pluck") return thirds.describe(event, words);
  const values = { card: words.card(event.card) };
  return event.type === "turn"
    ? words.about(event.seat, gettext("You turn up %(card)s."), gettext("%(name)s turns up %(card)s."), values)
    : words.about(event.seat, gettext("You pluck %(card)s."), gettext("%(name)s plucks %(card)s."), values);
}

/** @param {number} seat @param {number} count @param {Words} words */
const packetName = (seat, count, words) =>
  words.about(seat, gettext("Your packet: %(cards)s"), gettext("%(name)s has a packet: %(cards)s"), {
    cards: format(ngettext("%(count)s card", "%(count)s cards", count), { count }),
  });

/** @type {import("./index.js").Game<Board>} */
export default {
  ...thirds,
  title: "Pizzichino",
  deal(deck) {
    const fives = dealRound(deck.slice(20), 4, DEPTH).map((cards, place) => [`${place % 2} ${place >> 1}`, cards]);
    return { hands: dealRound(deck.slice(0, 20), 2, 5), faceUp: [], stock: [], zones: Object.fromEntries(fives) };
  },
  follow({ hands, zones = {} }, event) {
    const own = [0, 1].map((number) => zones[`${event.seat} ${number}`]);
    if (event.type === "play") hands[event.seat].push(...(own.find(([top]) => top === event.card)?.splice(0, 1) ?? []));
    if (event.type !== "turn" && event.type !== "pluck") return true;
    const [top] = own[event.packet];
    if (event.type === "pluck") hands[event.seat].push(...own[event.packet].splice(0, 1));
    return top === event.card;
  },

  asDealt: (board) => ({
    ...board,
    held: [10, 10],
    packets: board.packets.map((own) => own.map(() => ({ top: null, depth: DEPTH }))),
  }),
  // A packet's top passes through the hand on its way to the trick.
  gain: (board, event) => ("card" in event && (event.type === "pluck" || playedFrom(board, event) >= 0) ? event : null),
  apply(board, event) {
    if (event.type === "turn") return withPacket(board, event.seat, event.packet, event.card, 0);
    if (event.type === "pluck") return withPacket(board, event.seat, event.packet, null, 1);
    const number = playedFrom(board, event);
    const after = number < 0 ? board : withPacket(board, event.seat, number, null, 1);
    return { ...after, ...thirds.apply(after, event) };
  },
  hold: (board, event, words) => (event.type === "pluck" ? 1000 : thirds.hold(board, event, words)),
  scene(board, event, words) {
    // A plucked card lies on its packet for a moment before it goes to the hand.
    const shown = event?.type === "pluck" ? withPacket(board, event.seat, event.packet, event.card, -1) : board;
    const sinceTrick = board.log.slice(board.log.findLastIndex(({ type }) => type === "trick") + 1);
    return {
      ...thirds.scene(board, event, words),
      fresh: sinceTrick.flatMap((each) => (each.type === "pluck" ? [each.card] : [])),
      stacks: shown.packets.flatMap((own, seat) =>
        own.map(({ top, depth }, number) => ({
          name: `packet-${number}`,
          seat,
          label: packetName(seat, depth, words),
          top,
          depth,
          lit: event?.type === "pluck" && event.card === top,
        })),
      ),
    };
  },

  describe,
  banner: (event, words) => (event.type === "pluck" ? gettext("Plucked!") : (thirds.banner?.(event, words) ?? null)),
  lying(board, words) {
    const tops = board.packets.map((own, seat) => {
      const cards = words.cards(own.flatMap(({ top }) => top ?? []));
      return (
        cards &&
        words.about(
          seat,
          gettext("Your packets show %(cards)s."),
          gettext("%(name)s shows %(cards)s on the packets."),
          { cards },
        )
      );
    });
    return [thirds.lying(board, words), ...tops].filter(Boolean).join(" ");
  },

  notes: [
    {
      id: "packets",
      text: () => gettext("You may also play the top card of your two packets. It counts for following suit."),
    },
    ...thirds.notes,
    {
      id: "pluck",
      text: (_, /** @type {Board} */ board) =>
        board.log.some(({ type }) => type === "pluck") &&
        gettext("A 3, a 2 or an ace that turns up on a packet is plucked into the hand."),
    },
  ],
};

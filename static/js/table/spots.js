/** Which cards are in which zone of the board, and how each is marked and named. */

import { cardOf, takenBy } from "../cards.js";
import { gettext } from "../i18n.js";
import { inOrder } from "./position.js";

/** @import {Frame} from "./board.js" */
/** @import {Card} from "./types.js" */
/** @import {Spot} from "./zones.js" */

/** @param {Frame} frame @param {Card} card @param {Record<string, unknown>} marks @param {unknown[]} remarks @returns {Spot} */
function spot({ words, mark }, card, marks = {}, remarks = []) {
  const marked = mark && [cardOf(mark.move), ...takenBy(mark.move)].includes(card);
  const label = [words.label(card), ...remarks, marked && mark.label].filter(Boolean).join(", ");
  return { card, key: card, label, marks: { ...marks, marked } };
}

/** @param {Frame} frame @param {number} seat @returns {Spot[]} */
function hand(frame, seat) {
  const { position, scene, snapshot, picker } = frame;
  if (!position || !scene) return [];
  const { board, event, hands } = position;
  const elsewhere = scene.played?.[seat] ?? [];
  const known = inOrder(hands[seat] ?? board.shown[seat], snapshot);
  const faces = known
    .filter((card) => !elsewhere.includes(card))
    .map((card) => {
      const seen = hands[seat] && board.shown[seat].includes(card);
      const fresh = scene.fresh?.includes(card);
      const lit = event?.type === "declare" && event.cards.includes(card);
      const remarks = [fresh && gettext("just drawn"), seen && gettext("seen by the other player")];
      if (!picker || seat !== snapshot.you) return spot(frame, card, { seen, fresh, lit }, remarks);
      const { marks, remark, button } = picker.inHand(card);
      return { ...spot(frame, card, { seen, fresh, lit, ...marks }, [...remarks, remark]), button };
    });
  const backs = Array.from({ length: board.held[seat] - known.length }, (_, place) => `${seat}:${place}`);
  return [...faces, ...backs.map((key) => ({ card: null, key }))];
}

/** @param {Frame} frame @returns {Spot[]} */
function table(frame) {
  const { scene, picker } = frame;
  const capture = scene?.capture;
  const cards = scene?.table ?? [];
  const spots = cards.map((card) => {
    const lit = capture?.taken.includes(card);
    const state = picker?.onTable(card);
    return {
      ...spot(frame, card, { lit, dimmed: capture && !lit, ...(capture ? {} : state?.marks) }),
      button: state?.button,
    };
  });
  if (!capture) return spots;
  // The capturing card is laid on the last of those that it takes.
  const place = cards.findLastIndex((card) => capture.taken.includes(card)) + 1;
  return spots.toSpliced(place, 0, { ...spot(frame, capture.card, { capturing: true }), button: undefined });
}

/** @param {Frame} frame @returns {Record<string, Spot[]>} */
export function spots(frame) {
  const { scene, seats } = frame;
  const plain = (/** @type {Card[]} */ cards = []) => cards.map((card) => spot(frame, card));
  const played = (/** @type {number} */ seat) =>
    (scene?.played?.[seat] ?? []).map((card) => spot(frame, card, { fresh: frame.position?.event?.type === "draw" }));
  const under = scene?.trumps?.card;
  return {
    "hand-own": hand(frame, seats.own),
    "hand-other": hand(frame, seats.other),
    "played-own": played(seats.own),
    "played-other": played(seats.other),
    "pile-own": plain(scene?.piles[seats.own].top),
    "pile-other": plain(scene?.piles[seats.other].top),
    table: table(frame),
    trump: plain(under ? [under] : []),
  };
}

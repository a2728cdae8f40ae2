/** Which cards are in which zone of the board, and how each is marked and named. */

import { gettext } from "../i18n.js";
import { inOrder } from "./position.js";

/** @import {Frame} from "./board.js" */
/** @import {Stack} from "../games/index.js" */
/** @import {Card} from "./types.js" */
/** @import {Spot} from "./zones.js" */

/** @param {Frame} frame @param {Card} card @param {Record<string, unknown>} marks @param {unknown[]} remarks @returns {Spot} */
function spot({ words, mark }, card, marks = {}, remarks = []) {
  const marked = mark?.cards.includes(card);
  const label = [words.label(card), ...remarks, marked && mark?.label].filter(Boolean).join(", ");
  return { card, key: card, label, marks: { ...marks, marked } };
}

/** A card that a seat plays from, which is a button for its player. @type {(seat: number, ...rest: Parameters<typeof spot>) => Spot} */
function held(seat, frame, card, marks = {}, remarks = []) {
  if (!frame.picker || seat !== frame.snapshot.you) return spot(frame, card, marks, remarks);
  const state = frame.picker.inHand(card);
  return { ...spot(frame, card, { ...marks, ...state.marks }, [...remarks, state.remark]), button: state.button };
}

/** @param {Frame} frame @param {number} seat @returns {Spot[]} */
function hand(frame, seat) {
  const { position, scene, snapshot, words } = frame;
  if (!position || !scene) return [];
  const { board, event, hands } = position;
  const elsewhere = [...(scene.played?.[seat] ?? []), ...(scene.stacks ?? []).map(({ top }) => top)];
  const seenBy = words.isInPairs ? gettext("seen by everyone") : gettext("seen by the other player");
  const isOnShow = (/** @type {Card} */ card) =>
    !words.isFromMemory || scene.fresh?.includes(card) || (event?.type === "declare" && event.cards.includes(card));
  const known = inOrder(hands[seat] ?? board.shown[seat].filter(isOnShow), snapshot);
  const faces = known
    .filter((card) => !elsewhere.includes(card))
    .map((card) => {
      const seen = !words.isFromMemory && hands[seat] && board.shown[seat].includes(card);
      const fresh = scene.fresh?.includes(card);
      const lit = event?.type === "declare" && event.cards.includes(card);
      return held(seat, frame, card, { seen, fresh, lit }, [fresh && gettext("just drawn"), seen && seenBy]);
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

/** @param {Frame} frame @param {number} seat @returns {Spot[]} */
function played(frame, seat) {
  const { scene, position, words } = frame;
  return (scene?.played?.[seat] ?? []).map((card) => {
    if (!words.isInPairs) return spot(frame, card, { fresh: position?.event?.type === "draw" });
    const [lead, winning] = [card === scene?.lead, card === scene?.winning];
    const remarks = [words.who(seat), lead && gettext("led"), winning && gettext("winning")];
    return { ...spot(frame, card, { winning }, remarks), tag: lead ? gettext("led") : undefined };
  });
}

/** @param {Frame} frame @param {Stack} stack */
export const stackZone = ({ places }, { name, seat }) => `${name}-${places[seat]}`;

/** @param {Frame} frame @returns {Record<string, Spot[]>} */
export function spots(frame) {
  const { scene, places, sides } = frame;
  const plain = (/** @type {Card[]} */ cards = []) => cards.map((card) => spot(frame, card));
  const under = scene?.trumps?.card;
  /** @type {Record<string, Spot[]>} */
  const zones = {
    "pile-us": plain(scene?.piles[sides[0]].top),
    "pile-them": plain(scene?.piles[sides[1]].top),
    table: table(frame),
    trump: plain(under ? [under] : []),
  };
  for (const [seat, place] of places.entries()) {
    zones[`hand-${place}`] = hand(frame, seat);
    zones[`played-${place}`] = played(frame, seat);
  }
  for (const stack of scene?.stacks ?? []) {
    const { seat, top, lit, label } = stack;
    zones[stackZone(frame, stack)] = top ? [held(seat, frame, top, { lit }, [label])] : [];
  }
  return zones;
}

/** The moments between two snapshots, found by moving cards as the log says. No rule is needed for that. */

/** @import {Game} from "../games/index.js" */
/** @import {Board, Card, GameEvent, Snapshot} from "./types.js" */

/**
 * @typedef {object} Position
 * @property {number} hand The hand's number.
 * @property {Board} board
 * @property {(Card[] | null)[]} hands By seat, where the whole hand is known.
 * @property {GameEvent | null} event The one being shown, or null for a snapshot's own position.
 */

export const DRAWS = ["draw", "trump_drawn", "private_draw"];

/** As a player holds them. @param {Iterable<Card>} cards @param {Snapshot} snapshot */
export function inOrder(cards, { values }) {
  const ranks = values.map(([rank]) => rank);
  const place = (/** @type {Card} */ card) => "SHCD".indexOf(card[1]) * ranks.length + ranks.indexOf(card[0]);
  return [...new Set(cards)].sort((a, b) => place(a) - place(b));
}

/** @param {Snapshot} snapshot @param {Card[][]} [open] @returns {Position | null} */
export function positionOf({ view, hand, you, match }, open) {
  if (!view) return null;
  const sides = match.totals.length;
  const partner = (/** @type {number} */ seat) =>
    view.partner?.length && seat % sides === (you ?? 0) % sides ? view.partner : null;
  const hands = open ?? view.board.held.map((_, seat) => (seat === you ? view.hand : partner(seat)));
  return { hand: hand?.number ?? 0, board: view.board, hands, event: null };
}

/** The hand as dealt, if something has happened by itself since, and nobody has played yet.
 * @param {Position} position @param {Game} game @returns {Position | null} */
export function asDealt({ hand, board, hands }, game) {
  if (!game.asDealt || board.log.some((event) => event.type === "play")) return null;
  const dealt = hands.map((cards, seat) => cards?.filter((card) => !board.shown[seat].includes(card)) ?? null);
  return { hand, board: { ...game.asDealt(board), shown: hands.map(() => []), log: [] }, hands: dealt, event: null };
}

/** A hidden draw is the same event whether or not its card is named. @param {GameEvent} event */
const publicPart = (event) => JSON.stringify(event.type === "private_draw" ? { ...event, card: undefined } : event);

/** How many events two logs share before they differ. @param {GameEvent[]} one @param {GameEvent[]} other */
export function sharedLength(one, other) {
  const place = one.findIndex((event, at) => !other[at] || publicPart(event) !== publicPart(other[at]));
  return place < 0 ? one.length : place;
}

/** Whether `later` is `earlier` with none or more events added. @param {Position} earlier @param {Position} later */
export const leadsTo = (earlier, later) =>
  earlier.hand === later.hand && sharedLength(earlier.board.log, later.board.log) === earlier.board.log.length;

/**
 * Names the card of a private draw, wherever it is the one new card in a hand that this seat can see.
 * @param {Position} earlier @param {Position} later @returns {Position}
 */
export function withDrawsNamed(earlier, later) {
  if (!leadsTo(earlier, later)) return later;
  const added = later.board.log.slice(earlier.board.log.length);
  const named = added.map((event) => {
    if (event.type !== "private_draw" || !earlier.hands[event.seat]) return event;
    const draws = added.filter(({ type, seat }) => seat === event.seat && DRAWS.includes(type));
    const card = later.hands[event.seat]?.find((each) => !earlier.hands[event.seat]?.includes(each));
    return card && draws.length === 1 ? { ...event, card } : event;
  });
  return { ...later, board: { ...later.board, log: [...earlier.board.log, ...named] } };
}

/** @param {Position} position @param {GameEvent} event @param {Position} goal @param {Game} game @returns {Position} */
export function advance(position, event, goal, game) {
  const { seat } = event;
  const hands = [...position.hands];
  const held = [...position.board.held];
  const shown = [...position.board.shown];
  const log = [...position.board.log, event];
  let { stock } = position.board;

  /** @param {number} drawer @param {number} count @param {Card[]} [seen] */
  function take(drawer, count, seen) {
    const before = hands[drawer];
    const gained = seen ?? goal.hands[drawer]?.filter((card) => !before?.includes(card)).slice(0, count) ?? [];
    hands[drawer] = before && [...before, ...gained];
    shown[drawer] = [...shown[drawer], ...(seen ?? [])];
    held[drawer] += count;
  }

  /** @type {typeof take} */
  function draw(drawer, count, seen) {
    take(drawer, count, seen);
    stock -= count;
  }

  const gain = game.gain?.(position.board, event);
  if (gain) take(seat, 1, gain.card ? [gain.card] : undefined);

  if (event.type === "play") {
    const stays = (/** @type {Card} */ card) => card !== event.card;
    hands[seat] = hands[seat]?.filter(stays) ?? null;
    shown[seat] = shown[seat].filter(stays);
    held[seat] -= 1;
  } else if (event.type === "declare") {
    const isHeld = (/** @type {Card} */ card) => !log.some((each) => each.type === "play" && each.card === card);
    shown[seat] = [...new Set([...shown[seat], ...event.cards.filter(isHeld)])];
  } else if (event.type === "draw" || event.type === "trump_drawn") draw(seat, 1, [event.card]);
  else if (event.type === "private_draw") draw(seat, 1);
  else if (event.type === "round") for (const each of held.keys()) draw(each, game.handSize);

  const board = game.apply({ ...position.board, held, shown, stock, log, turn: null }, event);
  return { hand: position.hand, board, hands, event };
}

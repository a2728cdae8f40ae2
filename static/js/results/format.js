/** A player's results as a value: their shape, their bounds, and how two sets become one. */

/**
 * @typedef {{id: string, at: number, game: string, level: string, won: boolean}} Match `level` is "people" in a room.
 * @typedef {{id: string, at: number, game: string, margin: number, lost: number | null, review: string}} Hand
 * @typedef {{game: string, id: string}} Puzzle
 * @typedef {{matches: Match[], hands: Hand[], days: string[], puzzles: Puzzle[]}} Results Each list has its oldest first.
 */

const FORMAT = "spizzichino-results-1";
const MOST = { matches: 2000, hands: 500, days: 2000, puzzles: 5000, reviews: 30 };
const DAY_MS = 24 * 60 * 60 * 1000;

/** @typedef {(value: unknown) => boolean} Check */
/** @param {RegExp} pattern @returns {Check} */
const text = (pattern) => (value) => typeof value === "string" && pattern.test(value);
/** @param {number} least @param {number} most @returns {Check} */
const between = (least, most) => (value) => typeof value === "number" && value >= least && value <= most;
const [id, game, at] = [text(/^[\w.-]{1,64}$/), text(/^[a-z-]{1,32}$/), between(0, 1e13)];

/** @type {Record<string, Record<string, Check>>} */
const FIELDS = {
  matches: { id, at, game, level: text(/^(beginner|club|master|people)$/), won: (won) => typeof won === "boolean" },
  hands: {
    id,
    at,
    game,
    margin: between(-999, 999),
    lost: (lost) => lost === null || between(0, 9999)(lost),
    review: text(/^(\/review\/[\w-]{1,2000}\/\d\/([\d-]{3,15}\/to\/\d{1,3}\/)?)?$/),
  },
  puzzles: { game, id },
};

/** @param {unknown} day */
const isDay = (day) => typeof day === "string" && new Date(day).toJSON()?.slice(0, 11) === `${day}T`;

/** `place` is where the damage is, such as "hands[3].at". It is empty if these are not results at all. */
export class BadResultsError extends Error {
  /** @param {string} place */
  constructor(place) {
    super(place);
    this.place = place;
  }
}

/** @returns {Results} */
export const none = () => ({ matches: [], hands: [], days: [], puzzles: [] });

/** @param {string} name @param {any} entry @param {string} place */
function checked(name, entry, place) {
  if (name === "days") {
    if (!isDay(entry)) throw new BadResultsError(place);
    return entry;
  }
  const fields = Object.entries(FIELDS[name]).map(([field, fits]) => {
    if (!fits(entry?.[field])) throw new BadResultsError(`${place}.${field}`);
    return [field, entry[field]];
  });
  return Object.fromEntries(fields);
}

/** All of it or, by `BadResultsError`, none. @param {string} json @returns {Results} */
export function parse(json) {
  let given;
  try {
    given = JSON.parse(json);
  } catch {
    throw new BadResultsError("");
  }
  if (given?.format !== FORMAT) throw new BadResultsError("");
  const lists = Object.keys(none()).map((name) => {
    const list = given[name];
    if (!Array.isArray(list)) throw new BadResultsError(name);
    return [name, list.map((entry, index) => checked(name, entry, `${name}[${index}]`))];
  });
  return Object.fromEntries(lists);
}

/** @param {Results} results */
export const spell = (results) => JSON.stringify({ format: FORMAT, ...results });

/** What both hold is counted once, and the oldest go once a list is full. @param {Results} kept @param {Partial<Results>} added @returns {Results} */
export function merge(kept, { matches = [], hands = [], days = [], puzzles = [] }) {
  /** @template {{game: string, id: string}} T @param {T[]} list @param {(first: T, again: T) => T} join */
  function once(list, join = (first) => first) {
    /** @type {Map<string, T>} */
    const found = new Map();
    for (const entry of list) {
      const key = `${entry.game} ${entry.id}`;
      found.set(key, join(found.get(key) ?? entry, entry));
    }
    return [...found.values()];
  }
  /** @param {{at: number}} a @param {{at: number}} b */
  const byTime = (a, b) => a.at - b.at;
  const allHands = once([...kept.hands, ...hands], (first, again) => ({
    ...first,
    lost: first.lost ?? again.lost,
    review: first.review || again.review,
  }));
  return {
    matches: once([...kept.matches, ...matches])
      .sort(byTime)
      .slice(-MOST.matches),
    hands: allHands
      .sort(byTime)
      .slice(-MOST.hands)
      .map((hand, index, all) => (index < all.length - MOST.reviews ? { ...hand, review: "" } : hand)),
    days: [...new Set([...kept.days, ...days])].sort().slice(-MOST.days),
    puzzles: once([...kept.puzzles, ...puzzles]).slice(-MOST.puzzles),
  };
}

/** Days in a row. A streak is still alive while today's deal can be played. @param {string[]} days @param {string} today */
export function streaks(days, today) {
  let [run, longest, last] = [0, 0, Number.NaN];
  for (const day of days.filter((each) => each <= today).map(Date.parse)) {
    run = day - last === DAY_MS ? run + 1 : 1;
    [longest, last] = [Math.max(longest, run), day];
  }
  return { current: Date.parse(today) - last <= DAY_MS ? run : 0, longest };
}

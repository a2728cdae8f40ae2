// How the site looks and sounds for this player. Kept in localStorage, or for this page only where that is blocked.

/**
 * @typedef {object} Preferences
 * @property {"normal" | "high"} contrast
 * @property {"auto" | import("./table/types.js").Deck} deck "auto" is each game's usual deck.
 * @property {boolean} indices The letter or number in a card's corner.
 * @property {boolean} sound
 * @property {"slow" | "normal" | "fast"} pace
 * @property {boolean} oneTap
 * @property {string[]} notes The first-hand notes already seen.
 * @property {boolean} keys Letter shortcuts.
 * @property {boolean} explain
 * @property {boolean} keepResults
 * @property {Record<string, unknown>} choices What was last chosen in the home page's forms.
 * @property {{path?: string, game?: string, at?: number}} room The one room that version 1.0 kept.
 * @property {string[]} rooms The paths of unfinished matches with other people.
 * @property {Record<string, number[]>} seen By code, how far each room had got when it was last open here.
 * @property {number} queuedAt When this browser joined the queue for strangers, or 0.
 * @property {boolean} phrases Whether other players' phrases are shown.
 * @property {Record<string, {hash: string, dealer: number, seat: number, cut: string}>} promises By table, the hand last cut ahead.
 * @property {string} cutter The random key, in hex, that this browser's cuts are made from.
 */
/** @typedef {keyof Preferences} Name */

const PREFIX = "spizzichino.";

/** @type {Preferences} */
const DEFAULTS = {
  contrast: matchMedia("(prefers-contrast: more)").matches ? "high" : "normal",
  deck: "auto",
  indices: true,
  sound: true,
  pace: "normal",
  oneTap: false,
  notes: [],
  keys: true,
  explain: false,
  keepResults: false,
  choices: {},
  room: {},
  rooms: [],
  seen: {},
  queuedAt: 0,
  phrases: true,
  promises: {},
  cutter: "",
};

/** @type {Partial<Record<Name, unknown[]>>} */
const CHOICES = {
  contrast: ["normal", "high"],
  deck: ["auto", "italian", "piacentine", "sicilian", "french"],
  pace: ["slow", "normal", "fast"],
};

/** @type {Map<Name, unknown>} */
const unsaved = new Map();
/** @type {Set<(name: Name) => void>} */
const listeners = new Set();

/** @param {Name} name @returns {unknown} */
function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Name} name @param {unknown} value */
function fits(name, value) {
  if (Array.isArray(DEFAULTS[name])) return Array.isArray(value);
  return CHOICES[name]?.includes(value) ?? (value !== null && typeof value === typeof DEFAULTS[name]);
}

/** @template {Name} N @param {N} name @returns {Preferences[N]} */
export function get(name) {
  const value = unsaved.get(name) ?? stored(name);
  return fits(name, value) ? /** @type {Preferences[N]} */ (value) : DEFAULTS[name];
}

/** @template {Name} N @param {N} name @param {Preferences[N]} value */
export function set(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
  changed(name);
}

/**
 * Calls `listener` with a preference's name whenever it is set, in this tab or another.
 * @param {(name: Name) => void} listener
 * @returns {() => void} Stops listening.
 */
export function onChange(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @param {Name} name */
function changed(name) {
  if (name === "contrast") document.documentElement.dataset.contrast = get("contrast");
  for (const listener of listeners) listener(name);
}

addEventListener("storage", ({ key }) => {
  for (const name of /** @type {Name[]} */ (Object.keys(DEFAULTS))) {
    if (key === null || key === PREFIX + name) changed(name);
  }
});

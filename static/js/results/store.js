/** Where a player's results are kept: in this browser, and only once she has asked for that. */

import { get } from "../preferences.js";
import { merge, none, parse, spell } from "./format.js";

/** @import {Results} from "./format.js" */

const KEY = "spizzichino.results";

/** @returns {Results} */
export function read() {
  try {
    return parse(localStorage.getItem(KEY) ?? "");
  } catch {
    return none();
  }
}

/** Does nothing while the switch is off. @param {Partial<Results>} added @returns {boolean} Whether it was stored. */
export function keep(added) {
  if (!get("keepResults")) return false;
  try {
    // Checked first, since one bad entry would make the rest unreadable.
    localStorage.setItem(KEY, spell(merge(read(), parse(spell({ ...none(), ...added })))));
    return true;
  } catch {
    return false;
  }
}

export const erase = () => localStorage.removeItem(KEY);

/** @param {string} game @param {string | number} id Up to 64 letters, digits, dots, hyphens or underscores. */
export const notePuzzleSolved = (game, id) => keep({ puzzles: [{ game, id: String(id) }] });

/** @param {string} game @returns {string[]} Their ids, the oldest first. */
export const solvedPuzzles = (game) => read().puzzles.flatMap((puzzle) => (puzzle.game === game ? [puzzle.id] : []));

/** Notes a hand or a match that has just ended at a table. Noting one twice does no harm. */

import { askLost } from "./losses.js";
import { keep, read } from "./store.js";

/** @import {Config, Snapshot} from "../table/types.js" */

/** @type {Set<string>} */
const asked = new Set();

/** @param {Snapshot} snapshot @param {Config} config */
export async function note({ setup, hand, you, match, count }, config) {
  if (!hand?.hash || setup.practice || you === null) return;
  // The seal's hash names a hand, and leads to no table.
  const about = { id: hand.hash.slice(0, 16), at: Date.now(), game: setup.game };
  const side = you % match.totals.length;
  if (match.winner !== null && !setup.daily) {
    keep({ matches: [{ ...about, level: setup.level ?? "people", won: match.winner === side }] });
  }
  if (!count || asked.has(about.id)) return;
  asked.add(about.id);
  const played = { ...about, margin: count.points[side] - count.points[1 - side], lost: null, review: "" };
  keep({ hands: [played], days: setup.daily ? [setup.daily] : [] });
  if (!config.has_coach || read().hands.some(({ id, lost }) => id === about.id && lost !== null)) return;
  const { review = "" } = await fetch(`/t/${config.code}/review/${hand.number}/link`)
    .then((response) => response.json())
    .catch(() => ({}));
  if (review && keep({ hands: [{ ...played, review }] })) await askLost({ ...played, review });
}

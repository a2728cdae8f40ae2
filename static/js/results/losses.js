/** What the coach says that a player's own moves cost her in a hand. */

import { keep, read } from "./store.js";

/** @param {import("./format.js").Hand} hand @returns {Promise<boolean>} False if the coach was busy or away. */
export async function askLost(hand) {
  const { lost } = await fetch(`${hand.review}lost`, { priority: "low" })
    .then((response) => response.json())
    .catch(() => ({}));
  if (typeof lost !== "number") return false;
  const isStillKept = read().hands.some(({ id }) => id === hand.id); // she may have erased it meanwhile
  return isStillKept && keep({ hands: [{ ...hand, lost: Math.max(0, lost) }] });
}

/** What the coach says that a player's own moves cost her in a hand. */

import { keep, read } from "./store.js";

/** @param {import("./format.js").Hand} hand @returns {Promise<boolean>} False if asking about another would be no use. */
export async function askLost(hand) {
  const response = await fetch(`${hand.review}lost`, { priority: "low" }).catch(() => null);
  if (response?.status === 404) return true; // an imported link that leads nowhere must not hold up the other hands
  const { lost } = (await response?.json().catch(() => null)) ?? {};
  if (typeof lost !== "number") return false;
  const isStillKept = read().hands.some(({ id }) => id === hand.id); // she may have erased it meanwhile
  return isStillKept && keep({ hands: [{ ...hand, lost: Math.max(0, lost) }] });
}

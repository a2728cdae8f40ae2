/** Taking back one's latest move, and the computer's replies to it. */

import { gettext } from "../i18n.js";

/** @import {TableApi} from "../table/types.js" */

/** @param {TableApi} api @returns {number} The move's number, or -1. */
function latestOwnMove(api) {
  const { view, you } = api.snapshot();
  return (view?.board.log ?? []).filter(({ type }) => type === "play").findLastIndex(({ seat }) => seat === you);
}

/** @param {TableApi} api */
export function canTakeBack(api) {
  const { phase, players } = api.snapshot();
  const people = players.filter((player) => !player?.computer || player.stand_in);
  return phase === "playing" && people.length === 1 && latestOwnMove(api) >= 0;
}

/** @param {TableApi} api */
export function takeBack(api) {
  api.takeBack(latestOwnMove(api));
  api.announce(gettext("You take back your move. The match goes on as practice."));
}

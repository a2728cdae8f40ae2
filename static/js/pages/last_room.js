// The way back from the home page to a match with a friend. Its seat cookie is sent only to the table, so the server
// cannot offer it.

import { get, set } from "../preferences.js";

/** @import {Snapshot} from "../table/types.js" */

const OFFERED_MS = 14 * 24 * 60 * 60 * 1000;

/** For a room's page to call with each snapshot. @param {Snapshot} snapshot */
export function rememberRoom({ phase, setup }) {
  const path = location.pathname;
  if (phase !== "over" && phase !== "closed") set("room", { path, game: setup.game, at: Date.now() });
  else if (get("room").path === path) set("room", {});
}

export function offerRoom() {
  const { path, game, at = 0 } = get("room");
  if (!path?.startsWith("/t/") || Date.now() - at > OFFERED_MS) return;
  for (const offer of document.querySelectorAll("[data-room-of]")) {
    offer.toggleAttribute("hidden", offer.getAttribute("data-room-of") !== game);
    offer.querySelector("a")?.setAttribute("href", path);
  }
}

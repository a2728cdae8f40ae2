// The ways back from the home page to matches with friends. A seat's cookie is sent only to its own table, so the server
// cannot list them.

import { format, gettext } from "../i18n.js";
import { get, set } from "../preferences.js";

/** @import {Room} from "../preferences.js" */
/** @import {Config, Snapshot} from "../table/types.js" */

const DAY_MS = 24 * 60 * 60 * 1000;

/** Version 1.0 kept a single room, under another name. @returns {Room[]} */
function stored() {
  const { path, game = "", at = 0 } = get("room");
  const title = game.charAt(0).toUpperCase() + game.slice(1);
  const all = [...get("rooms"), ...(path ? [{ path, title, names: [], score: [], until: at + 30 * DAY_MS }] : [])];
  return all.filter((room) => room?.path?.startsWith("/t/") && room.until > Date.now());
}

/** @param {Room | null} room What to keep for the table on this page. */
function keep(room) {
  const others = stored().filter(({ path }) => path !== location.pathname);
  set("rooms", room ? [room, ...others] : others);
  set("room", {});
}

export const forgetRoom = () => keep(null);

/** For a room's page to call with each snapshot. @param {Snapshot} snapshot @param {Config} config */
export function rememberRoom({ phase, players, you, match }, { title, roomDays }) {
  if (phase === "over" || phase === "closed") return forgetRoom();
  const names = players.flatMap((player, seat) => (seat !== you && player?.name ? [player.name] : []));
  const score = (you ?? 0) % 2 ? match.totals.toReversed() : match.totals;
  const until = Date.now() + roomDays * DAY_MS;
  keep({ path: location.pathname, title, names, score: phase === "waiting" ? [] : score, until });
}

/** @param {Element} list */
export function offerRooms(list) {
  const items = stored().map(({ path, title, names, score }) => {
    const label = names.length
      ? format(gettext("Go back to %(game)s with %(names)s"), { game: title, names: names.join(", ") })
      : format(gettext("Go back to %(game)s with your friend"), { game: title });
    const link = Object.assign(document.createElement("a"), { className: "button", href: path, textContent: label });
    link.append(" ", Object.assign(document.createElement("small"), { textContent: score.join("–") }));
    const item = document.createElement("li");
    item.append(link);
    return item;
  });
  list.prepend(...items);
}

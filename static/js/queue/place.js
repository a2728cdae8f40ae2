/** Holds this browser's place in the queue for strangers, from whichever page is open. */

import { format, gettext } from "../i18n.js";
import { get, onChange, set } from "../preferences.js";
import { Socket } from "../table/socket.js";

/** @typedef {{title: string, is_called: boolean, waiting: number, seats: number, offers_computers: boolean}} Standing */

export const TABLE_URL = "/queue/table";

/** @param {Standing} standing */
export function inWords({ title, is_called, waiting, seats }) {
  if (is_called) return format(gettext("Your table of %(game)s is ready."), { game: title });
  if (seats === 2) return format(gettext("Waiting for someone to play %(game)s."), { game: title });
  return format(gettext("Waiting for %(game)s: %(count)s of four are here."), { game: title, count: waiting });
}

export const forgetPlace = () => set("queuedAt", 0);

/** @param {(standing: Standing | null) => void} show Given null once the place has gone. @returns {() => void} Takes up the offer of computers. */
export function holdPlace(show) {
  let last = "";
  const socket = new Socket("/queue/socket", {
    heartbeat: 5,
    ping: () => ({ type: "ping" }),
    onMessage(standing) {
      socket.send({ type: "ping" }); // not on a timer, which a tab in the background would let slip
      if (JSON.stringify(standing) !== last) show(standing);
      last = JSON.stringify(standing);
    },
    onState: (state) => state === "gone" && forgetPlace(),
  });
  onChange((name) => {
    if (name !== "queuedAt" || get("queuedAt")) return;
    socket.close();
    show(null);
  });
  return () => void socket.send({ type: "computers" });
}

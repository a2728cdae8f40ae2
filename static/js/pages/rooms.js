// The rooms in which this browser has an unfinished match.

import { get, set } from "../preferences.js";

/** Their paths. Version 1.0 kept a single room, under another name. */
export const knownRooms = () =>
  [...new Set([...get("rooms"), get("room").path])].flatMap((path) =>
    /^\/t\/[\w-]+\/$/.test(String(path)) ? [String(path)] : [],
  );

/** @param {string} path */
export function rememberRoom(path) {
  if (!knownRooms().includes(path)) set("rooms", [path, ...get("rooms")]);
}

/** @param {string} path */
export function forgetRoom(path) {
  if (!knownRooms().includes(path)) return;
  set(
    "rooms",
    knownRooms().filter((other) => other !== path),
  );
  set("room", {});
}

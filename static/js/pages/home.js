import { get } from "../preferences.js";
import { knownRooms } from "./rooms.js";
import "./sheets.js";

const section = /** @type {HTMLElement} */ (document.getElementById("your-tables"));

// A newcomer has no tables, and never downloads this.
if (section.dataset.paths || knownRooms().length) {
  const { listTables } = await import("./tables.js");
  document.addEventListener("visibilitychange", () => document.hidden || listTables(section));
  void listTables(section);
}
if (get("queuedAt")) void import("../queue/banner.js");

import { get } from "../preferences.js";
import { knownRooms } from "./rooms.js";
import "./sheets.js";

const section = /** @type {HTMLElement} */ (document.getElementById("your-tables"));

// A newcomer has no tables, and never downloads this.
const count = knownRooms().length + (section.dataset.paths?.split(" ").filter(Boolean).length ?? 0);
if (count) {
  // Their room is made at once, or the buttons below would move under a finger when the tables answer.
  const [first] = section.querySelectorAll("ul");
  first.append(
    ...Array.from({ length: Math.min(count, Number(first.dataset.most)) }, () => document.createElement("li")),
  );
  section.querySelector("details")?.toggleAttribute("hidden", count <= first.children.length);
  section.hidden = false;
  const { listTables } = await import("./tables.js");
  document.addEventListener("visibilitychange", () => document.hidden || listTables(section));
  void listTables(section);
}
if (get("queuedAt")) void import("../queue/banner.js");

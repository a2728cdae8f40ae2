/** The page of results: its switch, and exporting, importing and erasing. */

import { nothing, render } from "../../vendor/lit-html.js";
import { byId } from "../dom.js";
import { format, gettext, loadLaterWords } from "../i18n.js";
import { loaded } from "../loading.js";
import { get, set } from "../preferences.js";
import { BadResultsError, parse, spell } from "./format.js";
import { askLost } from "./losses.js";
import { erase, keep, read } from "./store.js";
import { resultsView } from "./view.js";

const LARGEST_FILE = 5_000_000;

const config = JSON.parse(byId("config").textContent ?? "");
const [toggle, chooser] = /** @type {HTMLInputElement[]} */ ([byId("keep"), byId("file")]);
const question = /** @type {HTMLDialogElement} */ (byId("question"));

function draw() {
  const [results, isOn] = [read(), get("keepResults")];
  const hasAny = Object.values(results).some((list) => list.length);
  toggle.checked = isOn;
  byId("empty").hidden = hasAny || !isOn;
  byId("paused").hidden = !hasAny || isOn;
  byId("files").hidden = !hasAny && !isOn;
  byId("export").hidden = byId("erase").hidden = !hasAny;
  byId("import").hidden = !isOn;
  render(hasAny ? resultsView(results, config) : nothing, byId("results"));
}

/** @param {string} text */
function say(text, isError = false) {
  byId("news").textContent = text;
  byId("news").className = isError ? "notice error" : "notice";
  draw();
}

/** @param {File} file */
async function bringIn(file) {
  try {
    if (file.size > LARGEST_FILE) throw new BadResultsError("");
    if (keep(parse(await file.text()))) say(gettext("The file’s results were added to those on this device."));
    else say(gettext("This browser would not store them. Its storage is full or blocked."), true);
  } catch (error) {
    const place = error instanceof BadResultsError ? error.place : "";
    const cause = place
      ? gettext("“%(file)s” is damaged at %(place)s. Nothing was changed.")
      : gettext("“%(file)s” is not a whole file of results exported from this page. Nothing was changed.");
    say(format(cause, { file: file.name, place }), true);
  }
}

await loaded(loadLaterWords());
toggle.addEventListener("change", () => {
  set("keepResults", toggle.checked);
  draw();
});
byId("export").addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([spell(read())], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `results-${config.today}.json` }).click();
});
byId("import").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  for (const file of chooser.files ?? []) await bringIn(file);
  chooser.value = "";
});
byId("erase").addEventListener("click", () => question.showModal());
byId("erase-for-good").addEventListener("click", () => {
  question.close();
  erase();
  draw();
  toggle.focus();
});
addEventListener("storage", draw);
addEventListener("pageshow", draw);
draw();

// The coach may have been busy, or the table left, before a hand was judged.
for (const hand of read().hands.toReversed()) {
  if (!get("keepResults") || hand.lost !== null || !hand.review) continue;
  if (!(await askLost(hand))) break;
  draw();
}

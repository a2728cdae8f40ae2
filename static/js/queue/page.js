// The waiting page. It goes to the table by itself.

import { set } from "../preferences.js";
import { forgetPlace, holdPlace, inWords, TABLE_URL } from "./place.js";

const status = /** @type {HTMLElement} */ (document.getElementById("standing"));
const offer = /** @type {HTMLElement} */ (document.getElementById("computers"));

set("queuedAt", Date.now());
let isLeaving = false;
const takeComputers = holdPlace((standing) => {
  if (!standing) return isLeaving || location.replace("/");
  status.textContent = inWords(standing);
  offer.hidden = !standing.offers_computers;
  if (!standing.is_called) return;
  isLeaving = true;
  forgetPlace();
  location.replace(TABLE_URL);
});
offer.addEventListener("click", takeComputers);
document.getElementById("leave")?.addEventListener("submit", () => {
  isLeaving = true;
  forgetPlace();
});

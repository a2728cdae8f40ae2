/** The result of a deal of the day: its line to share, and its place in the streak. */

import { keep } from "../results/store.js";

const day = document.querySelector("[data-played]")?.getAttribute("data-played");
if (day) keep({ days: [day] });

document.getElementById("share")?.addEventListener("click", async () => {
  const [line, status] = ["line", "shared"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
  const text = line.textContent ?? "";
  if (navigator.share) return navigator.share({ text }).catch(() => {}); // she may close the sheet
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = status.dataset.copied ?? "";
  } catch {
    // A site on a home network, without HTTPS, has no clipboard.
    getSelection()?.selectAllChildren(line);
    status.textContent = status.dataset.selected ?? "";
  }
});

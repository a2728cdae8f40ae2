import { format, gettext } from "../i18n.js";
import { openDialog } from "./dialog.js";

/** @import {Deck} from "./types.js" */

/** The game's rules and glossary, over the table. @param {string} url @param {Deck} deck */
export async function openRules(url, deck) {
  const content = document.createElement("div");
  content.textContent = gettext("Loading…");
  content.tabIndex = 0; // so that the keyboard can scroll it
  openDialog(gettext("Rules"), content).classList.add("wide");
  try {
    const response = await fetch(`${url}?deck=${deck}`);
    if (!response.ok) throw new Error(response.statusText);
    content.innerHTML = await response.text();
    const terms = document.querySelector("#terms ul");
    if (terms?.querySelector("[data-house-rule]")) {
      const rules = [...terms.querySelectorAll("[data-house-rule]")].map((rule) => rule.textContent).join(", ");
      const textContent = format(gettext("House rules at this table: %(rules)s."), { rules });
      content.prepend(Object.assign(document.createElement("p"), { className: "notice", textContent }));
    }
    // Following a link here would leave the table.
    for (const link of content.querySelectorAll('a:not([href^="#"])')) link.setAttribute("target", "_blank");
  } catch {
    content.textContent = gettext("The rules could not be loaded. Check your connection and try again.");
  }
}

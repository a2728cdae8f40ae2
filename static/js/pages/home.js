// Offers the last room, opens and closes the home page's dialogs, and shows beside each Play button what it will deal.

import "./forms.js";
import { offerRoom } from "./last_room.js";

offerRoom();

/** @param {Element} element @param {string} attribute */
const formNamedBy = (element, attribute) =>
  /** @type {HTMLFormElement} */ (document.getElementById(element.getAttribute(attribute) ?? ""));

for (const button of document.querySelectorAll("[data-opens]")) {
  button.addEventListener("click", () => formNamedBy(button, "data-opens").closest("dialog")?.showModal());
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector("[data-closes]")?.addEventListener("click", () => dialog.close());
}

for (const summary of document.querySelectorAll("[data-summary]")) {
  const form = formNamedBy(summary, "data-summary");
  const show = () => {
    const chosen = [...form.querySelectorAll("[data-label]:checked")];
    summary.textContent = chosen.map((input) => input.getAttribute("data-label")).join(" · ");
  };
  form.addEventListener("change", show);
  addEventListener("pageshow", show);
  show();
}

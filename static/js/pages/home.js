// Offers unfinished rooms, opens and closes the home page's dialogs, and shows beside each Play button what it will deal.

import "./forms.js";
import { offerRooms } from "./rooms.js";

offerRooms(/** @type {Element} */ (document.querySelector(".unfinished")));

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
    const labels = [...form.querySelectorAll("input")].map(({ checked, dataset }) =>
      checked ? dataset.label : dataset.labelOff,
    );
    summary.textContent = labels.filter(Boolean).join(" · ");
  };
  form.addEventListener("change", show);
  addEventListener("pageshow", show);
  show();
}

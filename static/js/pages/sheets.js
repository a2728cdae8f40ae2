// Opens and closes the sheets in which a match is set up, and shows beside each Play button what it will deal.

import "./forms.js";

/** @param {Element} element @param {string} attribute */
const namedBy = (element, attribute) => document.getElementById(element.getAttribute(attribute) ?? "");

for (const button of document.querySelectorAll("[data-opens]")) {
  button.addEventListener("click", () => {
    button.closest("dialog")?.close();
    namedBy(button, "data-opens")?.closest("dialog")?.showModal();
  });
}

for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector("[data-closes]")?.addEventListener("click", () => dialog.close());
}

for (const summary of document.querySelectorAll("[data-summary]")) {
  const form = namedBy(summary, "data-summary");
  const inputs = [...(form?.querySelectorAll("input") ?? [])];
  const show = () => {
    const labels = inputs.map(({ checked, dataset }) => (checked ? dataset.label : dataset.labelOff));
    const isUsual = inputs.every(({ checked, defaultChecked }) => checked === defaultChecked);
    summary.textContent = isUsual && summary.hasAttribute("data-if-unusual") ? "" : labels.filter(Boolean).join(" · ");
  };
  form?.addEventListener("change", show);
  addEventListener("pageshow", show);
  show();
}

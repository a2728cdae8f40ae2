// A form marked data-remembered comes back as it was last sent. A player's name is shared by every such form.

import { get, set } from "../preferences.js";

/** @param {HTMLFormElement} form */
const inputsOf = (form) =>
  [...form.querySelectorAll("input")].filter(({ type, name }) => type !== "hidden" && name !== "chair");

/** @param {HTMLFormElement} form @param {HTMLInputElement} input */
const keyOf = (form, { name }) => (name === "name" ? name : `${form.id}.${name}`);

/** @param {HTMLFormElement} form */
function restore(form) {
  const choices = get("choices");
  for (const input of inputsOf(form)) {
    const chosen = choices[keyOf(form, input)];
    if (input.type === "checkbox" && typeof chosen === "boolean") input.checked = chosen;
    if (input.type === "radio" && chosen === input.value) input.checked = true;
    if (input.type === "text" && typeof chosen === "string") input.value ||= chosen;
  }
}

/** @param {HTMLFormElement} form */
function remember(form) {
  const choices = { ...get("choices") };
  for (const input of inputsOf(form)) {
    if (input.type === "checkbox") choices[keyOf(form, input)] = input.checked;
    else if (input.type === "text" || input.checked) choices[keyOf(form, input)] = input.value;
  }
  set("choices", choices);
}

for (const form of document.forms) {
  if (!form.hasAttribute("data-remembered")) continue;
  restore(form);
  form.addEventListener("submit", () => remember(form));
}

// Back can bring the page out of memory, with its sheet still open and no word of the table that it opened.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

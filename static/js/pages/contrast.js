// Works the high contrast switch of templates/pages/parts/switches.html.

import { get, onChange, set } from "../preferences.js";

const switches = document.querySelectorAll("[data-contrast-switch]");
const isHigh = () => get("contrast") === "high";

function show() {
  for (const button of switches) button.setAttribute("aria-pressed", String(isHigh()));
}

for (const button of switches) button.addEventListener("click", () => set("contrast", isHigh() ? "normal" : "high"));
onChange(show);
show();

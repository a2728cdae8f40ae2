// Shows the match lengths of the chosen game, and the number of rounds only for a Swiss evening.

const form = /** @type {HTMLFormElement} */ (document.querySelector("main form"));

function show() {
  const chosen = new FormData(form);
  for (const field of form.querySelectorAll("[data-game]")) {
    const isOther = field.getAttribute("data-game") !== chosen.get("game");
    field.toggleAttribute("hidden", isOther);
    field.querySelector("select")?.toggleAttribute("disabled", isOther);
  }
  document.getElementById("swiss-rounds")?.toggleAttribute("hidden", chosen.get("system") !== "swiss");
}

form.addEventListener("change", show);
addEventListener("pageshow", show);
show();

export {};

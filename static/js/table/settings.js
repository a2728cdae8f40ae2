import { html } from "../../vendor/lit-html.js";
import { sampleUrl } from "../cards.js";
import { gettext, pgettext } from "../i18n.js";
import { get, set } from "../preferences.js";
import { openDialog } from "./dialog.js";

/** @import {Page} from "./main.js" */
/** @import {Deck} from "./types.js" */

/** @param {"deck" | "pace"} name @param {string} legend @param {string} chosen @param {[any, unknown][]} choices */
const segments = (name, legend, chosen, choices) => html`
  <fieldset class="field"><legend>${legend}</legend><div class="segments ${name}">
    ${choices.map(
      ([value, label]) => html`<label>
        <input type="radio" name=${name} .checked=${value === chosen} @click=${() => set(name, value)}><span>${label}</span></label>`,
    )}
  </div></fieldset>`;

/** @param {string} label @param {boolean} isOn @param {(isOn: boolean) => void} change */
const toggle = (label, isOn, change) => html`
  <label class="check"><input type="checkbox" .checked=${isOn}
    @change=${(/** @type {{target: HTMLInputElement}} */ { target }) => change(target.checked)}><span>${label}</span></label>`;

/** @param {Deck} deck @param {string} name @returns {[Deck, unknown]} */
const deckChoice = (deck, name) => [deck, html`<img src=${sampleUrl(deck)} alt="" width="410" height="322">${name}`];

/** @param {Page} page @param {Deck} deck The one in use. */
export function openSettings({ languages }, deck) {
  const teachAgain = () => {
    set("notes", []);
    dialog.close();
  };
  const dialog = openDialog(
    gettext("Settings"),
    html`
      ${segments("deck", gettext("Cards"), deck, [
        deckChoice("italian", pgettext("deck", "Neapolitan")),
        deckChoice("piacentine", pgettext("deck", "Piacentine")),
        deckChoice("sicilian", pgettext("deck", "Sicilian")),
        deckChoice("french", pgettext("deck", "French")),
      ])}
      ${toggle(gettext("Letters and numbers in the corners"), get("indices"), (isOn) => set("indices", isOn))}
      ${segments("pace", gettext("Pace"), get("pace"), [
        ["slow", pgettext("pace", "Slow")],
        ["normal", pgettext("pace", "Normal")],
        ["fast", pgettext("pace", "Fast")],
      ])}
      ${toggle(gettext("Sound"), get("sound"), (isOn) => set("sound", isOn))}
      ${toggle(gettext("High contrast"), get("contrast") === "high", (isOn) => set("contrast", isOn ? "high" : "normal"))}
      ${toggle(gettext("Play a card with one tap"), get("oneTap"), (isOn) => set("oneTap", isOn))}
      ${toggle(gettext("Letter keys as shortcuts"), get("keys"), (isOn) => set("keys", isOn))}
      ${toggle(gettext("Keep my results on this device"), get("keepResults"), (isOn) => set("keepResults", isOn))}
      <div class="actions">
        ${languages.map(({ code, name, url }) => html`<a class="button" href=${url} lang=${code} hreflang=${code}>${name}</a>`)}
        <button type="button" class="button" @click=${teachAgain}>${gettext("Show the first notes again")}</button>
      </div>`,
  );
}

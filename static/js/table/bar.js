/** The top bar, and the line that says when the connection is down. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { gettext, pgettext } from "../i18n.js";
import { icon } from "./icons.js";

/** @import {Game} from "../games/index.js" */
/** @import {Connection, Setup} from "./types.js" */

/** A socket that comes straight back is not worth a word. */
const GRACE_MS = 700;

/** @param {Game} game @param {Setup} setup */
function subtitle(game, { target, level, practice, coach }) {
  /** @type {Record<string, string>} */
  const levels = {
    beginner: pgettext("level", "Beginner"),
    club: pgettext("level", "Club"),
    master: pgettext("level", "Master"),
  };
  const terms = [!level && coach && gettext("Coach allowed"), game.goal(target), level && levels[level]]
    .filter(Boolean)
    .join(" · ");
  return practice ? html`<b class="badge">${gettext("Practice")}</b>` : terms;
}

/**
 * @param {Game} game @param {Setup | undefined} setup
 * @param {{home: string, toolbar: HTMLElement, rules: () => void, menu: () => void}} parts
 */
export const barView = (game, setup, { home, toolbar, rules, menu }) => html`
  <a class="tool" href=${home} aria-label=${gettext("Home")} title=${gettext("Home")}>${icon("home")}</a>
  <div class="heading"><h1>${game.title}</h1><p>${setup ? subtitle(game, setup) : nothing}</p></div>
  ${toolbar}
  <button type="button" class="tool" aria-label=${gettext("Rules")} title=${gettext("Rules")} @click=${rules}>${icon("rules")}</button>
  <button type="button" class="tool" aria-label=${gettext("Menu")} title=${gettext("Menu")} @click=${menu}>${icon("menu")}</button>`;

/** @param {HTMLElement} element @param {(text: string) => void} speak @returns {(state: Connection) => void} */
export function connectionLine(element, speak) {
  let timer = 0;
  let shown = "";
  /** @param {string} text */
  const show = (text) => {
    if (text !== shown) speak(text || gettext("Connected again."));
    shown = text;
    element.hidden = !text;
    render(text, element);
  };
  return (state) => {
    clearTimeout(timer);
    if (state === "open") show("");
    else if (state === "gone") element.hidden = true;
    else if (state === "paused") show(gettext("Paused while the server recovers. Nothing is lost."));
    else timer = setTimeout(() => show(gettext("Reconnecting…")), GRACE_MS);
  };
}

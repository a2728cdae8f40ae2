/** The top bar, and the line that says when the connection is down. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { gettext } from "../i18n.js";
import { icon } from "./icons.js";
import { levelNames } from "./words.js";

/** @import {Game} from "../games/index.js" */
/** @import {Connection, Setup} from "./types.js" */

/** A socket that comes straight back is not worth a word. */
const GRACE_MS = 700;

/** @param {Game} game @param {Setup} setup */
function subtitle(game, { target, level, practice, coach }) {
  const levels = levelNames();
  const houseRules = [...document.querySelectorAll("#terms [data-house-rule]")].map((rule) => rule.textContent);
  const terms = [!level && coach && gettext("Coach allowed"), game.goal(target), level && levels[level], ...houseRules]
    .filter(Boolean)
    .join(" · ");
  return practice ? html`<b class="badge">${gettext("Practice")}</b> ${houseRules.join(" · ")}` : terms;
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

/** @param {string} code Of the refusal with which the server turned the socket away. */
function turnedAway(code) {
  if (code === "too_many_sockets") return gettext("This seat is open in too many tabs. Close one.");
  if (code === "too_many_onlookers") return gettext("Too many people are watching this table. Still trying…");
  if (code === "unreadable") return gettext("The server cannot read this table. Tell whoever runs the site.");
  return gettext("The server is turning connections away just now. Still trying…");
}

/**
 * @param {HTMLElement} element @param {(text: string) => void} speak @param {() => string} refusal
 * @returns {(state: Connection) => void}
 */
export function connectionLine(element, speak, refusal = () => "") {
  let timer = 0;
  let shown = "";
  let last = "";
  /** @param {string} text */
  const show = (text) => {
    if (text !== shown && (text || !["stalled", "preparing"].includes(last)))
      speak(text || gettext("Connected again."));
    shown = text;
    element.hidden = !text;
    render(text, element);
  };
  return (state) => {
    clearTimeout(timer);
    if (state === "open") show("");
    else if (state === "gone") element.hidden = true;
    else if (state === "paused") show(gettext("Paused while the server recovers. Nothing is lost."));
    else if (state === "stalled")
      show(gettext("The computer is slow to move. Nothing is lost, and it is still trying."));
    else if (state === "preparing") show(gettext("The server has just started. The computer will play in a moment."));
    else if (state === "refused") show(turnedAway(refusal()));
    else if (state === "blocked")
      show(
        gettext(
          "The site answers, but something between you and it blocks WebSockets, which the table needs. Still trying…",
        ),
      );
    else timer = setTimeout(() => show(gettext("Reconnecting…")), GRACE_MS);
    last = state;
  };
}

/** The lobby's picture of a table for four: who sits where, and the ways to change that. */

import { html, nothing } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { levelNames } from "../table/words.js";
import { ownChair } from "./parts.js";

/** @import {TableApi} from "../table/types.js" */

/** The level last chosen for a computer. */
let level = "club";

/** @param {TableApi} api @param {number} chair */
function chairView(api, chair) {
  const snapshot = api.snapshot();
  const seat = api.seatOf(chair);
  const player = snapshot.players[seat];
  const isOwn = chair === ownChair(snapshot);
  const name = player ? api.labelOf(seat) : gettext("Free chair");
  const id = `chair-${chair}`;
  /** @param {string} label @param {object} message */
  const button = (label, message) =>
    html`<button type="button" class="button" aria-describedby=${id} @click=${() => api.send({ type: "", chair, ...message })}>${label}</button>`;
  const note = player?.level ? levelNames()[player.level] : player?.present === false ? gettext("Away") : "";
  return html`<li class="chair" data-chair=${chair} ?data-free=${!player} ?data-own=${isOwn}>
    <p id=${id}><bdi>${name}</bdi> <small>${isOwn && player?.name ? gettext("You") : note}</small></p>
    <div class="actions">
      ${isOwn ? nothing : button(player ? gettext("Swap places") : gettext("Sit here"), { type: "chair" })}
      ${player ? nothing : html`<button type="button" class="button" aria-describedby=${id} @click=${() => api.send({ type: "computer", chair, level })}>${gettext("Computer")}</button>`}
      ${player?.computer ? button(gettext("Remove"), { type: "computer", level: null }) : nothing}
    </div>
  </li>`;
}

/** @param {TableApi} api */
export function chairsView(api) {
  const own = ownChair(api.snapshot());
  /** @param {string} title @param {number} first */
  const side = (title, first) => html`<div class="side-of-table" role="group" aria-label=${title}>
    <h3>${title}</h3><ul>${[first, first + 2].map((chair) => chairView(api, chair))}</ul></div>`;
  const choose = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
    level = target.value;
  };
  const levels = api.config.levels.map(
    (each) => html`<option value=${each} ?selected=${each === level}>${levelNames()[each]}</option>`,
  );
  return html`<div class="chairs">
      ${[0, 1].map((first) => side(first === own % 2 ? gettext("Us") : gettext("Them"), first))}
    </div>
    <label class="computer-level">${gettext("Computer’s level")} <select @change=${choose}>${levels}</select></label>`;
}

/** Who sits with whom, for the ear. @param {TableApi} api */
export function seatingInWords(api) {
  const own = ownChair(api.snapshot());
  const at = (/** @type {number} */ step) => {
    const seat = api.seatOf((own + step) % 4);
    return seat < 0 ? gettext("Free chair") : api.labelOf(seat);
  };
  return format(gettext("Partner: %(partner)s. Opponents: %(right)s and %(left)s."), {
    partner: at(2),
    right: at(1),
    left: at(3),
  });
}

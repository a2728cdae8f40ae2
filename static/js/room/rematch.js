/** Another match at the same table, with another game, length, house rules or partner. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { ownChair } from "./parts.js";

/** @import {Proposal, Setup, TableApi} from "../table/types.js" */

/**
 * @typedef {{value: boolean | number, label: string}} Choice
 * @typedef {object} Offer A game that this table could play, as templates/table.html hands it over.
 * @property {string} name
 * @property {string} title
 * @property {Choice[]} targets
 * @property {number} target The usual one.
 * @property {{name: string, label: string, usual: boolean | number, choices: Choice[]}[]} options
 */

/** @type {Offer[]} */
const OFFERS = JSON.parse(document.getElementById("offers")?.textContent ?? "[]");

/** The terms of a proposed rematch, in a few words each. @param {TableApi} api @param {NonNullable<Proposal["terms"]>} terms */
export function termsInWords(api, { setup, swap }) {
  const offer = OFFERS.find(({ name }) => name === setup.game);
  const labelOf = (/** @type {Choice[]} */ choices, /** @type {unknown} */ value) =>
    choices.find((each) => each.value === value)?.label;
  const unusual = offer?.options.filter(({ name, usual }) => setup.options[name] !== usual) ?? [];
  const words = [
    offer?.title,
    labelOf(offer?.targets ?? [], setup.target),
    ...unusual.map(({ name, choices }) => labelOf(choices, setup.options[name])),
    setup.bar && gettext("As at the bar"),
  ];
  if (swap) {
    const swapped = (/** @type {number} */ chair) => (swap.includes(chair) ? swap[0] + swap[1] - chair : chair);
    const partner = swapped((swapped(ownChair(api.snapshot())) + 2) % 4);
    words.push(format(gettext("your partner: %(name)s"), { name: api.labelOf(api.seatOf(partner)) }));
  }
  return words.filter(Boolean).join(", ");
}

/** @param {TableApi} api */
function chooseTerms(api) {
  const { setup: now, players, hand } = api.snapshot();
  const own = ownChair(api.snapshot());
  const form = Object.assign(document.createElement("form"), { className: "rematch" });
  /** @type {Pick<Setup, "game" | "target" | "options" | "bar"> & {partner?: number}} */
  let terms = { game: now.game, target: now.target, options: { ...now.options }, bar: now.bar };

  /** @template T @param {string} label @param {{value: T, label: string}[]} choices @param {T} chosen @param {(value: T) => void} choose */
  const select = (label, choices, chosen, choose) => html`<label>${label}
    <select @change=${(/** @type {{target: HTMLSelectElement}} */ { target }) => {
      choose(choices[target.selectedIndex].value);
      draw();
    }}>${choices.map((each) => html`<option .selected=${each.value === chosen}>${each.label}</option>`)}</select></label>`;

  /** @param {string} game */
  function changeGame(game) {
    const { target, options } = /** @type {Offer} */ (OFFERS.find(({ name }) => name === game));
    terms = { ...terms, game, target, options: Object.fromEntries(options.map(({ name, usual }) => [name, usual])) };
  }

  function draw() {
    const offer = OFFERS.find(({ name }) => name === terms.game);
    const games = OFFERS.map(({ name, title }) => ({ value: name, label: title }));
    const aids = [
      { value: false, label: gettext("Shown") },
      { value: true, label: gettext("As at the bar") },
    ];
    const partners = players.flatMap((each, seat) =>
      each && each.chair !== own ? [{ value: each.chair, label: api.labelOf(seat) }] : [],
    );
    render(
      html`${select(gettext("Game"), games, terms.game, changeGame)}
        ${select(gettext("Match length"), offer?.targets ?? [], terms.target, (target) => Object.assign(terms, { target }))}
        ${offer?.options.map(({ name, label, choices }) => select(label, choices, terms.options[name], (value) => Object.assign(terms.options, { [name]: value })))}
        ${select(gettext("Memory aids"), aids, terms.bar, (bar) => Object.assign(terms, { bar }))}
        ${partners.length > 1 ? select(gettext("Your partner"), partners, terms.partner ?? (own + 2) % 4, (partner) => Object.assign(terms, { partner })) : nothing}
        <button class="button primary large">${gettext("Propose this match")}</button>`,
      form,
    );
  }

  draw();
  const dialog = api.openDialog(gettext("Change the game"), form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    api.send({ type: "rematch", hand: hand?.number, ...terms });
    dialog.close();
  });
}

/** @param {TableApi} api */
export function mountRematch(api) {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "button",
    textContent: gettext("Change the game"),
  });
  button.addEventListener("click", () => chooseTerms(api));
  api.slots.actions.append(button);
  api.onSnapshot(({ phase }) => button.toggleAttribute("hidden", phase !== "over"));
}

// "Your tables" on the home page. A seat's cookie is sent only to its own table, so the server cannot list rooms. This
// browser keeps their paths, and asks each table how it stands.

import { format, gettext, pgettext } from "../i18n.js";
import { forgetRoom, knownRooms } from "./rooms.js";

/**
 * @typedef {object} Summary
 * @property {string} title
 * @property {string} phase
 * @property {boolean} practice
 * @property {{name: string, computer: boolean}[]} others
 * @property {number[]} score Your side's first.
 * @property {boolean} yours
 * @property {string[]} awaited
 * @property {number} changed_at
 * @typedef {{path: string, summary?: Summary | null}} Entry `summary` is missing if the table did not answer.
 */

/** @param {string} path @returns {Promise<Entry>} */
async function look(path) {
  try {
    const response = await fetch(path, { headers: { Accept: "application/json" } });
    if ([404, 410, 429].includes(response.status)) return { path, summary: null };
    return { path, summary: (await response.json()).summary };
  } catch {
    return { path };
  }
}

/** @param {Summary} summary */
function company({ title, others, practice }) {
  const people = others.filter(({ computer }) => !computer);
  const names = people
    .map(({ name }) => name)
    .filter(Boolean)
    .join(", ");
  if (practice) return format(gettext("%(game)s, for practice"), { game: title });
  if (names) return format(gettext("%(game)s with %(names)s"), { game: title, names });
  const isAlone = others.length && !people.length;
  return format(isAlone ? gettext("%(game)s against the computer") : gettext("%(game)s with friends"), { game: title });
}

/** @param {Summary} summary */
function state({ phase, yours, awaited }) {
  if (phase === "waiting") return gettext("Waiting for players");
  if (yours) return pgettext("whose turn", "Your move");
  const names = awaited.filter(Boolean).join(", ");
  return names ? format(gettext("Waiting for %(names)s"), { names }) : gettext("Their move");
}

/** @param {Entry} entry */
function row({ path, summary }) {
  /** @param {string} tag @param {string} textContent */
  const part = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const link = Object.assign(document.createElement("a"), { href: path });
  link.toggleAttribute("data-yours", Boolean(summary?.yours));
  link.append(part("b", summary ? company(summary) : gettext("A table that did not answer")));
  if (summary)
    link.append(
      " ",
      part("span", summary.phase === "waiting" ? "" : summary.score.join("–")),
      " ",
      part("small", state(summary)),
    );
  const item = document.createElement("li");
  item.append(link);
  return item;
}

/** @param {HTMLElement} section Holds the paths of this visit's tables against the computer. */
export async function listTables(section) {
  const paths = [...knownRooms(), ...(section.dataset.paths ?? "").split(" ").filter(Boolean)];
  const entries = await Promise.all(paths.map(look));
  const isOver = (/** @type {Entry} */ { summary }) =>
    summary === null || ["over", "closed"].includes(summary?.phase ?? "");
  for (const { path } of entries.filter(isOver)) forgetRoom(path);
  const rows = entries
    .filter((entry) => !isOver(entry))
    .sort(
      ({ summary: a }, { summary: b }) =>
        Number(b?.yours ?? 0) - Number(a?.yours ?? 0) || (b?.changed_at ?? 0) - (a?.changed_at ?? 0),
    )
    .map(row);
  const [first, rest] = section.querySelectorAll("ul");
  const most = Number(first.dataset.most);
  first.replaceChildren(...rows.slice(0, most));
  rest.replaceChildren(...rows.slice(most));
  rest.closest("details")?.toggleAttribute("hidden", rows.length <= most);
  section.hidden = !rows.length;
}

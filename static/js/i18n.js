// Translation. A page in any language but English loads its catalog first, as a script that sets `translations`.

const { translations = {} } = /** @type {{translations?: Record<string, string | string[]>}} */ (globalThis);

const CONTEXT_SEPARATOR = "\u0004";

/** @param {string} key @param {number} form @returns {string | undefined} */
function lookUp(key, form) {
  const found = Object.hasOwn(translations, key) ? translations[key] : undefined;
  return Array.isArray(found) ? found[form] : found;
}

/** @param {string} text */
export function gettext(text) {
  return lookUp(text, 0) ?? text;
}

/** @param {string} context @param {string} text */
export function pgettext(context, text) {
  return lookUp(context + CONTEXT_SEPARATOR + text, 0) ?? text;
}

/**
 * English and Italian agree that only 1 is singular.
 * @param {string} singular @param {string} plural @param {number} count
 */
export function ngettext(singular, plural, count) {
  return count === 1 ? (lookUp(singular, 0) ?? singular) : (lookUp(singular, 1) ?? plural);
}

/**
 * Fills in each `%(name)s`. The result is text, not HTML.
 * @param {string} text @param {Record<string, string | number>} values
 */
export function format(text, values) {
  return text.replace(/%\((\w+)\)[sd]/g, (placeholder, name) => String(values[name] ?? placeholder));
}

/** Fetches the part of the catalog that only rooms and the coach use. Await it before importing their modules. */
export async function loadLaterWords() {
  const url = document.querySelector("[data-later-words]")?.getAttribute("data-later-words");
  if (url) await import(url);
}

/** Requests to the coach's routes. */

import { gettext } from "../i18n.js";

/** Throws an Error whose message is fit to show. @param {string} url @param {RequestInit} options */
export async function ask(url, options = {}) {
  const response = await fetch(url, { ...options, headers: { Accept: "application/json" } }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.message ?? gettext("The coach could not be reached. Try again in a moment."));
}

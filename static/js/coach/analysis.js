/** Fetches a hand's review, and meanwhile shows how far the coach has got. */

import { html, render } from "../../vendor/lit-html.js";
import { format, gettext, ngettext } from "../i18n.js";
import { loadStyles } from "../loading.js";

/** @typedef {{ahead: number, done: number, moves: number}} Progress */

const styles = loadStyles("review-progress");

/** @param {ReadableStream} body JSON lines. A plain JSON answer is one line. */
async function* messagesIn(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
  if (rest) yield JSON.parse(rest);
}

/** @param {Progress} progress @param {number} aheadAtFirst */
function progressView({ ahead, done, moves }, aheadAtFirst) {
  const waiting = ngettext(
    "%(count)s other hand is ahead of yours.",
    "%(count)s other hands are ahead of yours.",
    ahead,
  );
  return html`<progress max=${aheadAtFirst + 1} value=${aheadAtFirst - ahead + done / moves}
      aria-label=${gettext("The coach’s progress")}></progress>
    <p>${ahead ? format(waiting, { count: ahead }) : ""}</p>`;
}

/**
 * Throws an Error whose message is fit to show.
 * @param {string} url @param {HTMLElement} place The progress stands at its end while it lasts.
 * @returns {Promise<import("./types.js").Review>}
 */
export async function analyse(url, place) {
  const box = Object.assign(document.createElement("div"), { className: "review-progress" });
  let answer;
  let aheadAtFirst;
  try {
    const { body } = await fetch(url, { headers: { Accept: "application/x-ndjson, application/json;q=0.9" } });
    for await (answer of messagesIn(/** @type {ReadableStream} */ (body))) {
      if (!("ahead" in answer)) continue;
      aheadAtFirst ??= answer.ahead;
      await styles;
      render(progressView(answer, aheadAtFirst), box.isConnected ? box : place.appendChild(box));
    }
  } catch {
    answer = undefined;
  }
  box.remove();
  if (answer?.steps) return answer;
  throw new Error(answer?.message ?? gettext("The coach could not be reached. Try again in a moment."));
}

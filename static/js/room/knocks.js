/** Requests to be let back into a seat. */

import { nothing, render } from "../../vendor/lit-html.js";
import { format, gettext, ngettext } from "../i18n.js";
import { keepingFocus, ownChair, part, strip } from "./parts.js";

/** @import {Knock, Refused, TableApi} from "../table/types.js" */

/** What to tell this player about the request, and whether she can grant it.
 * @param {TableApi} api @param {Knock} knock @param {boolean} wasRefused @returns {[string, boolean]} */
function question(api, { chair, word, others }, wasRefused) {
  const snapshot = api.snapshot();
  const seat = api.seatOf(chair);
  const say = (/** @type {string[]} */ ...sentences) =>
    format(sentences.filter(Boolean).join(" "), { name: api.nameOf(seat), word, count: others });
  const more = others
    ? ngettext("%(count)s more request is waiting.", "%(count)s more requests are waiting.", others)
    : "";
  const isOwn = chair === ownChair(snapshot);
  if (isOwn && snapshot.phase === "waiting") {
    return [
      say(
        gettext("Another browser asks for your own seat. Let it in only if it is yours and shows the word “%(word)s”."),
        more,
      ),
      true,
    ];
  }
  if (isOwn) {
    return [
      gettext(
        "Someone asked for your seat while you were away. If it was you, use “Continue on another device” in the menu.",
      ),
      false,
    ];
  }
  if (wasRefused || snapshot.players[seat]?.present) {
    return [
      say(
        gettext(
          "Someone is asking for a seat, but %(name)s has been in it in the last two minutes, so they cannot be let in.",
        ),
      ),
      false,
    ];
  }
  const asking = gettext(
    "%(name)s is away, and someone is asking for that seat. Their screen shows the word “%(word)s”: check that your friend sees it.",
  );
  const cost = ["cutting", "playing"].includes(snapshot.phase)
    ? gettext("Letting them in voids this hand, which is dealt afresh, and is noted on the table for good.")
    : gettext("Letting them in is noted on the table for good.");
  return [say(asking, cost, more), true];
}

/** @param {TableApi} api */
function answerKnocks(api) {
  const element = part(api.slots.notice, "knock");
  let told = "";
  let refusedAt = Number.NEGATIVE_INFINITY;

  function draw() {
    const { knock } = api.snapshot();
    const wasRefused = performance.now() - refusedAt < api.config.awaySeconds * 1000;
    const [text, canAdmit] = knock ? question(api, knock, wasRefused) : ["", false];
    // The strip stays until a snapshot shows the answer, so one that was lost can be given again.
    const answer = (/** @type {boolean} */ allow) => () => void api.send({ type: "admit", knock: knock?.id, allow });
    const view = strip(text, canAdmit ? [gettext("Let them back in"), answer(true)] : null, [
      gettext("Refuse"),
      answer(false),
    ]);
    keepingFocus(element, () => render(text ? view : nothing, element));
    if (text && text !== told) api.announce(text);
    told = text;
  }

  api.onSnapshot(({ knock }) => {
    if (!knock) refusedAt = Number.NEGATIVE_INFINITY;
    draw();
  });
  api.onMessage("refused", (/** @type {Refused} */ { of, code }) => {
    if (of !== "admit" || code !== "not_away") return;
    refusedAt = performance.now();
    setTimeout(draw, api.config.awaySeconds * 1000 + 500);
    draw();
  });
}

/** @param {TableApi} api */
function tellReadmissions(api) {
  let before = api.snapshot();
  api.onSnapshot((now) => {
    for (const [seat, player] of now.players.entries()) {
      const known = before.players.find((each) => each?.chair === player?.chair);
      if (!player || !known || seat === now.you || player.readmissions <= known.readmissions) continue;
      api.announce(format(gettext("%(name)s was let back in."), { name: api.nameOf(seat) }));
    }
    before = now;
  });
}

/** @param {TableApi} api */
export function mountKnocks(api) {
  answerKnocks(api);
  tellReadmissions(api);
}

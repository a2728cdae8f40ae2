/** Who comes and goes: a player who is away, and a request to be let back in. */

import { nothing, render } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { keepingFocus, otherName, otherSeat, ownChair, part, strip } from "./parts.js";

/** @import {Snapshot, TableApi} from "../table/types.js" */

/** A reload, or a glance at another app, is not worth a word. */
const AWAY_GRACE_MS = 4000;

/** @param {TableApi} api */
function tellPresence(api) {
  let timer = 0;
  let isToldAway = false;
  /** @param {string} text */
  const tell = (text) => api.announce(format(text, { name: otherName(api) }));
  api.onSnapshot((snapshot) => {
    const other = snapshot.players[otherSeat(snapshot)];
    if (other?.present === false && snapshot.phase !== "closed") {
      timer ||= setTimeout(() => {
        isToldAway = true;
        tell(gettext("%(name)s is away."));
      }, AWAY_GRACE_MS);
      return;
    }
    if (isToldAway && other?.present) tell(gettext("%(name)s is back."));
    clearTimeout(timer);
    timer = 0;
    isToldAway = false;
  });
}

/** What to ask this player about the knock, if anything. @param {TableApi} api @param {Snapshot} snapshot */
function question(api, snapshot) {
  const { knock, phase, players } = snapshot;
  if (!knock) return "";
  if (knock.chair === ownChair(snapshot)) {
    return gettext(
      "Someone asked for your seat while you were away. If it was you, use “Continue on another device” in the menu.",
    );
  }
  if (players[api.seatOf(knock.chair)]?.present) return "";
  const asking = gettext("%(name)s is away, and someone is asking for that seat. Check that it is really them.");
  const cost = ["cutting", "playing"].includes(phase)
    ? gettext("Letting them in voids this hand, which is dealt afresh, and is noted on the table for good.")
    : gettext("Letting them in is noted on the table for good.");
  return `${format(asking, { name: otherName(api) })} ${cost}`;
}

/** @param {TableApi} api */
function answerKnocks(api) {
  const element = part(api.slots.notice, "knock");
  let asked = "";
  api.onSnapshot((snapshot) => {
    const { knock } = snapshot;
    const text = question(api, snapshot);
    // The strip stays until a snapshot shows the answer, so one that was lost can be given again.
    const answer = (/** @type {boolean} */ allow) => () => void api.send({ type: "admit", knock: knock?.id, allow });
    const mayAdmit = knock?.chair !== ownChair(snapshot);
    const view = strip(text, mayAdmit ? [gettext("Let them back in"), answer(true)] : null, [
      gettext("Refuse"),
      answer(false),
    ]);
    keepingFocus(element, () => render(text ? view : nothing, element));
    if (text && asked !== `${knock?.id}`) api.announce(text);
    if (text) asked = `${knock?.id}`;
  });
}

/** @param {TableApi} api */
function tellReadmissions(api) {
  const countIn = (/** @type {Snapshot} */ snapshot) => snapshot.players[otherSeat(snapshot)]?.readmissions ?? 0;
  let known = countIn(api.snapshot());
  api.onSnapshot((snapshot) => {
    if (countIn(snapshot) > known) api.announce(format(gettext("%(name)s was let back in."), { name: otherName(api) }));
    known = countIn(snapshot);
  });
}

/** @param {TableApi} api */
export function mountSeats(api) {
  tellPresence(api);
  answerKnocks(api);
  tellReadmissions(api);
}

/** The turn clock at a table of strangers, and what can be done once it has run out. */

import { nothing, render } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { keepingFocus, ownChair, part, strip } from "./parts.js";

/** @import {TableApi} from "../table/types.js" */

const TICK_MS = 250;
const WARNING_SECONDS = 10;

/** @param {TableApi} api */
export function mountClock(api) {
  const notice = part(api.slots.notice, "lateness");
  /** @type {Map<number, HTMLElement>} By chair. */
  const dials = new Map();
  let endsAt = 0;
  let isRunning = true;
  let told = "";

  /** @param {number} chair */
  function dialOf(chair) {
    const dial = dials.get(chair) ?? Object.assign(part(api.plateOf(chair), "turn-clock"), { role: "timer" });
    dials.set(chair, dial);
    return dial;
  }

  /** @param {number} left @returns {Parameters<typeof strip> | null} */
  function stripFor(left) {
    const { clock, players, you, hand } = api.snapshot();
    if (players[you ?? 0]?.stand_in) {
      return [
        gettext("Your time ran out, so the computer is playing for you."),
        [gettext("I am back"), () => api.send({ type: "back" })],
        null,
      ];
    }
    if (!clock || left > 0 || players.length > 2 || !isRunning) return null;
    if (clock.chairs.includes(ownChair(api.snapshot())))
      return [gettext("Your time has run out. Play now, or the match can be claimed."), null, null];
    const text = format(gettext("%(name)s has run out of time. You can wait, or claim the match."), {
      name: api.nameOf(api.seatOf(clock.chairs[0])),
    });
    return [text, [gettext("Claim the match"), () => api.send({ type: "claim", hand: hand?.number })], null];
  }

  function draw() {
    const snapshot = api.snapshot();
    const chairs = isRunning ? (snapshot.clock?.chairs ?? []) : [];
    const left = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
    for (const chair of new Set([...dials.keys(), ...chairs])) {
      const dial = dialOf(chair);
      dial.hidden = !chairs.includes(chair);
      dial.textContent = String(left);
      dial.ariaLabel = format(gettext("%(count)s seconds left"), { count: left });
      dial.toggleAttribute("data-low", left <= WARNING_SECONDS);
    }
    const shown = stripFor(left);
    keepingFocus(notice, () => render(shown ? strip(...shown) : nothing, notice));
    const isHurried = chairs.includes(ownChair(snapshot)) && left <= WARNING_SECONDS;
    const news = shown?.[0] ?? (isHurried ? gettext("Ten seconds left.") : "");
    if (news && news !== told) api.announce(news);
    told = news;
  }

  api.onSnapshot(({ clock }) => {
    endsAt = performance.now() + 1000 * (clock?.seconds ?? 0) + 100;
    draw();
  });
  api.onConnection((state) => {
    isRunning = state === "open" || state === "preparing" || state === "stalled";
  });
  setInterval(draw, TICK_MS);
}

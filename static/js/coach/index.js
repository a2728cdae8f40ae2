/** The table's plug-in. It offers the coach, and loads the rest when a player asks for it. */

import { html, render } from "../../vendor/lit-html.js";
import { gettext } from "../i18n.js";
import { isReachable, loaded } from "../loading.js";
import { get, set } from "../preferences.js";
import { canTakeBack, takeBack } from "./take-back.js";

/** @import {TableApi} from "../table/types.js" */

const BULB = "M9.5 20.5h5M9 17v-1.5C7 14 5.5 12.2 5.5 9.5a6.5 6.5 0 0 1 13 0c0 2.7-1.5 4.5-3.5 6V17z";

/** @param {TableApi} api */
export function mount(api) {
  offerReview(api);
  if (api.snapshot().setup.coach) offerAdvice(api);
}

/** @param {TableApi} api */
function offerAdvice(api) {
  /** @type {Promise<import("./adviser.js").Adviser> | undefined} */
  let loading;
  /** @param {(adviser: import("./adviser.js").Adviser) => unknown} use @param {boolean} isAsked By the player. */
  async function withAdviser(use, isAsked = true) {
    // An import that fails cannot be tried again, so none is started while the site is out of reach.
    if (!loading && !(await isReachable())) {
      if (isAsked) api.openDialog(gettext("Coach"), gettext("The coach could not be reached. Try again in a moment."));
      return;
    }
    loading ??= loaded(import("./adviser.js").then((module) => module.openAdviser(api)));
    use(await loading);
  }
  const hint = () => withAdviser((adviser) => adviser.hint());
  const isPlaying = () => api.snapshot().phase === "playing";

  const button = api.slots.toolbar.appendChild(document.createElement("div"));
  const label = gettext("Hint");
  render(
    html`<button type="button" class="tool labelled" @click=${hint}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" fill="none" stroke="currentColor" stroke-width="2"
        stroke-linecap="round" stroke-linejoin="round"><path d=${BULB}></path></svg>${label}</button>`,
    button,
  );
  api.addMenuItem({ label, key: "h", run: hint, offered: isPlaying });

  /** @param {boolean} isOn @param {string} name @param {string} news */
  const offerSwitch = (isOn, name, news) =>
    api.addMenuItem({
      label: name,
      key: "e",
      offered: () => get("explain") !== isOn,
      run() {
        set("explain", isOn);
        void withAdviser((adviser) => adviser.say(news));
      },
    });
  offerSwitch(true, gettext("Explain my moves"), gettext("The coach will comment on your moves when they matter."));
  offerSwitch(false, gettext("Stop explaining my moves"), gettext("The coach will speak only when you ask."));

  api.addMenuItem({ label: gettext("Take back my move"), offered: () => canTakeBack(api), run: () => takeBack(api) });

  let before = api.snapshot();
  api.onSnapshot((now) => {
    const last = before;
    before = now;
    button.hidden = now.phase === "waiting" || now.phase === "closed";
    if (loading || get("explain")) void withAdviser((adviser) => adviser.follow(last, now), false);
  });
}

/** @param {TableApi} api */
function offerReview(api) {
  const link = Object.assign(document.createElement("a"), { className: "button", textContent: gettext("Review") });
  // Leaving a room's page would show the player as away, and hang up their call.
  if (api.config.isRoom) link.target = "_blank";
  api.slots.actions.append(link);
  let reviewable = 0;
  api.addMenuItem({
    label: gettext("Review the last hand"),
    offered: () => reviewable > 0,
    run: () => void window.open(link.href, link.target || "_self"),
  });
  api.onSnapshot(({ phase, closed, hand }) => {
    const isOver = ["counted", "over", "closed"].includes(phase) && closed !== "taken_back" && Boolean(hand?.moves);
    reviewable = (isOver ? hand?.number : hand?.previous) ?? 0;
    link.hidden = !isOver;
    link.href = `/t/${api.config.code}/review/${reviewable}/`;
  });
}

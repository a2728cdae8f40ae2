/** The parts of the table that arrive later, so that they never delay the first card. */

import { loadLaterWords } from "../i18n.js";
import { loaded } from "../loading.js";
import { get, onChange } from "../preferences.js";

/** @import {TableApi} from "./types.js" */

/** @param {TableApi} api */
export function mountPlugins(api) {
  if (api.config.isRoom)
    loaded(loadLaterWords().then(() => import("../room/index.js"))).then(({ mount }) => mount(api));
  if (get("queuedAt")) void loaded(loadLaterWords().then(() => import("../queue/banner.js")));
  const keepResults = (snapshot = api.snapshot()) => {
    if (!get("keepResults") || !["counted", "over"].includes(snapshot.phase)) return;
    loaded(import("../results/table.js")).then(({ note }) => note(snapshot, api.config));
  };
  api.onSnapshot(keepResults);
  onChange((name) => name === "keepResults" && keepResults());
  if (!api.config.has_coach) return;
  let hasCoach = false;
  api.onSettled(({ view }) => {
    if (hasCoach || !view) return;
    hasCoach = true;
    loaded(import("../coach/index.js")).then(({ mount }) => mount(api));
  });
}

/** The parts of the table that arrive later, so that they never delay the first card. */

/** @import {TableApi} from "./types.js" */

/** @param {TableApi} api */
export function mountPlugins(api) {
  if (!api.snapshot().setup.level) import("../room/index.js").then(({ mount }) => mount(api));
  import("../coach/index.js").then(({ mount }) => mount(api));
}

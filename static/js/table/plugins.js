/** The parts of the table that arrive later, so that they never delay the first card. */

/** @import {TableApi} from "./types.js" */

/** @param {TableApi} api */
export function mountPlugins(api) {
  void api;
}

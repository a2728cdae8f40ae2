/** What a tab in the call tells one other seat. Each signal is the tab's whole state, so a lost one costs only time. */

/** @import {Proposal} from "./link.js" */

/**
 * @typedef {object} Signal
 * @property {string} pair The ids of the two players that it passes between.
 * @property {string} tab New with each joining.
 * @property {number} age Milliseconds since it joined. Unlike a time of day, this needs no agreement between clocks.
 * @property {boolean} left
 * @property {boolean} muted
 * @property {string} to The other seat's tab that it is calling.
 * @property {string} replaced A tab of the other seat that has given way to a newer one.
 * @property {number} restarts How often the answerer has asked for an ICE restart.
 * @property {string} receipt
 * @property {Proposal | null} proposal
 */

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The other seat's browser may send anything. @param {any} data @returns {Signal | null} */
export function readSignal(data) {
  const text = (/** @type {unknown} */ value) => (typeof value === "string" && value.length <= 128 ? value : "");
  const number = (/** @type {unknown} */ value) => (typeof value === "number" ? value : 0);
  const { round, sdp, candidates } = data.proposal ?? {};
  const isProposal = Number.isInteger(round) && round > 0 && typeof sdp === "string" && Array.isArray(candidates);
  if (!text(data.tab)) return null;
  return {
    pair: text(data.pair),
    tab: data.tab,
    age: number(data.age),
    left: data.left === true,
    muted: data.muted === true,
    to: text(data.to),
    replaced: text(data.replaced),
    restarts: number(data.restarts),
    receipt: text(data.receipt),
    proposal: isProposal ? { round, sdp, candidates } : null,
  };
}

/** The coach's answers name moves as a record spells them, and most are not among a snapshot's offers. */

/** @import {Card, Move} from "../table/types.js" */

/** @param {Move} move */
export const cardOf = (move) => move.slice(0, 2);

/** @param {Move} move @returns {Card[]} */
export const takenBy = (move) => (move[2] === "x" ? move.slice(3).split("+") : []);

/** @param {Move} move @returns {string | undefined} */
export const callOf = (move) => move.split("!")[1];

/** A puzzle's page. The server judges each move, and answers it with perfect defence. */

import { ask } from "../coach/ask.js";
import { loadSentences } from "../coach/sentences.js";
import { byId } from "../dom.js";
import { PositionPlayer } from "../lessons/player.js";
import { loaded } from "../loading.js";
import { notePuzzleSolved, solvedPuzzles } from "../results/store.js";
import "../translators.js";
import { gainInWords } from "./gains.js";
import { drawPiles } from "./piles.js";

/** @import {Labels, Outcome, Problem} from "../lessons/player.js" */
/** @import {Move} from "../table/types.js" */

const page = /** @type {Labels & {game: string, number: string, count: string}} */ (byId("puzzle").dataset);
const solved = new Set(solvedPuzzles(page.game));
const player = await loaded(PositionPlayer.open(byId("board"), page.game, page));
const coach = await loaded(loadSentences(page.game, () => player.deck()));

/** The next puzzle that is not solved, going round to the first, or else the list. */
function onward() {
  const count = Number(page.count);
  const later = Array.from({ length: count - 1 }, (_, step) => `${((Number(page.number) + step) % count) + 1}`);
  const next = later.find((number) => !solved.has(number));
  return next ? `../${next}/` : "../../";
}

/** @param {Omit<Problem, "answer">} position @param {Move[]} played By both seats, since the start. @returns {Problem} */
function asProblem(position, played) {
  /** @param {Move} move @returns {Promise<Outcome>} */
  async function answer(move) {
    const query = new URLSearchParams([...played.map((each) => ["after", each]), ["move", move]]);
    const { reason, gain, moves, next, ...outcome } = await ask(`attempt?${query}`);
    if (outcome.isRight && !next) {
      notePuzzleSolved(page.game, page.number);
      byId("solved").hidden = false;
    }
    coach.know(position.snapshot.offers);
    const why = gain && gainInWords(gain, coach.move(gain.rival), player.deck());
    const text = [coach.reason(reason, move), why, outcome.text].filter(Boolean).join(" ");
    return { ...outcome, text, next: next && asProblem(next, [...played, ...moves]) };
  }
  return { ...position, answer };
}

byId("solved").hidden = !solved.has(page.number);
byId("skip").setAttribute("href", onward());
player.onSettled = drawPiles;
await player.pose(asProblem(JSON.parse(byId("problem").textContent ?? ""), []));
location.assign(onward());

/** What just happened, and whose move it is, in sentences. */

import { format, gettext } from "../i18n.js";

/** @import {Game} from "../games/index.js" */
/** @import {Board} from "./types.js" */
/** @import {Words} from "./words.js" */

/** About two lines on a small phone. The log has the rest. */
const MOST_CHARACTERS = 100;
const LEAST_NEWS_FIRST = ["play", "round", "draw", "turn"];

/** @param {Words} words */
export function opening(words) {
  const { hand, players, match } = words.snapshot;
  const dealer = players.findIndex((player) => player?.chair === hand?.dealer);
  return words.about(dealer, gettext("Hand %(number)s. You deal."), gettext("Hand %(number)s. %(name)s deals."), {
    number: match.hands.length + 1,
  });
}

/** @param {Board} board @param {Game} game @param {Words} words */
export function news(board, game, words) {
  const played = board.log.findLastIndex((event) => event.type === "play");
  if (played < 0 && board.log.every((event) => event.type === "turn")) return opening(words);
  let events = board.log.slice(Math.max(played, 0));
  const text = () => events.map((event) => game.describe(event, words)).join(" ");
  for (const type of LEAST_NEWS_FIRST) {
    const rest = events.filter((event) => event.type !== type);
    const isRedundant = type === "play" && rest.some((event) => event.type === "trick");
    const isOnlyNews = type === "play" && rest.every((event) => event.type === "round");
    if (rest.length && !isOnlyNews && (isRedundant || text().length > MOST_CHARACTERS)) events = rest;
  }
  while (events.length > 1 && text().length > 1.5 * MOST_CHARACTERS) events = events.slice(1);
  return text().trim();
}

/** @param {Game} game @param {Words} words */
export function whoseMove(game, words) {
  const { phase, view, hand, players, blocked } = words.snapshot;
  const isAway = (/** @type {number} */ seat) =>
    players[seat]?.present === false && !players[seat].computer && seat !== words.you;
  const awaited = phase === "cutting" ? (hand?.has_cut.indexOf(false) ?? -1) : (view?.board.turn ?? -1);
  if (phase !== "cutting" && phase !== "playing") return phase === "waiting" ? "" : gettext("The hand is over.");
  const name = words.who(awaited);
  if (isAway(awaited) && !words.snapshot.clock)
    return format(gettext("%(name)s is away. The table will wait."), { name });
  if (!view) return gettext("Shuffling and cutting…");
  if (awaited < 0) return "";
  if (awaited !== words.you) return format(gettext("%(name)s to play."), { name });
  const [objection] = Object.values(blocked ?? {});
  return [game.prompt(view.board, words), objection && words.refusal(objection)].filter(Boolean).join(" ");
}

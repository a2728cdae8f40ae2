/** How a hand, a match or a table ended, in words. */

import { format, gettext } from "../i18n.js";

/** @import {Game} from "../games/index.js" */
/** @import {Verdict} from "../seal/witness.js" */
/** @import {Snapshot} from "./types.js" */
/** @import {Words} from "./words.js" */

/** @param {Snapshot} snapshot */
export function closure({ closed }) {
  if (closed === "admin") return gettext("The site's staff have closed this table.");
  if (closed === "taken_back") return gettext("A move was taken back, and the hand went on at a practice table.");
  return gettext("This table was idle for too long, and has closed.");
}

/** @param {Game} game @param {Words} words */
export function headline(game, words) {
  const { match, count } = words.snapshot;
  if (match.winner !== null) {
    return words.about(match.winner, gettext("You win the match"), gettext("%(name)s wins the match"));
  }
  if (match.abandoned !== null) return gettext("The match has ended with no loser");
  return (count && game.count(count, words).title) || gettext("The count");
}

/** @param {Words} words */
export function resignation(words) {
  const { resigned, abandoned } = words.snapshot.match;
  if (abandoned !== null) {
    return words.about(
      abandoned,
      gettext("You ended it while a player was away."),
      gettext("%(name)s ended it while a player was away."),
    );
  }
  return resigned === null ? "" : words.about(resigned, gettext("You resigned."), gettext("%(name)s resigned."));
}

/** For the log. @param {Game} game @param {Words} words */
export function verdictOfHand(game, words) {
  const { count, match } = words.snapshot;
  const you = words.you ?? 0;
  /** @param {string} text @param {number[]} scores */
  const both = (text, scores) => format(text, { own: scores[you], other: scores[1 - you], name: words.name(1 - you) });
  return [
    resignation(words),
    count ? both(gettext("This hand: you %(own)s, %(name)s %(other)s."), count.points) : "",
    both(gettext("The match: you %(own)s, %(name)s %(other)s."), match.totals),
    match.winner === null && match.abandoned === null ? "" : `${headline(game, words)}.`,
  ];
}

/** @param {Verdict} verdict */
export function sealWords(verdict) {
  return {
    sound: gettext("Seal checked: the deal was not changed."),
    unchecked: gettext("Seal not checked on this device."),
    hash: gettext("Broken seal: the secret is not the one promised."),
    dealer: gettext("Broken seal: the dealer was changed."),
    cuts: gettext("Broken seal: the cuts were changed."),
    cards: gettext("Broken seal: the cards were not those sealed."),
  }[verdict];
}

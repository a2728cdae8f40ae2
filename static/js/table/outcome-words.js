/** How a hand, a match or a table ended, in words. */

import { format, gettext } from "../i18n.js";

/** @import {Game} from "../games/index.js" */
/** @import {Snapshot} from "./types.js" */
/** @import {Words} from "./words.js" */

/** @param {Snapshot} snapshot */
export function closure({ closed }) {
  if (closed === "admin") return gettext("The site's staff have closed this table.");
  if (closed === "decided") return gettext("The evening’s organiser has decided this match.");
  if (closed === "taken_back") return gettext("A move was taken back, and the hand went on at a practice table.");
  return gettext("This table was idle for too long, and has closed.");
}

/** @param {Game} game @param {Words} words */
export function headline(game, words) {
  const { match, count } = words.snapshot;
  if (words.snapshot.setup.daily) return gettext("Deal of the day");
  if (match.winner !== null) {
    return words.aboutSide(
      match.winner,
      [gettext("You win the match"), gettext("%(name)s wins the match")],
      [gettext("We win the match"), gettext("%(name)s win the match")],
    );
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
  if (resigned !== null && words.snapshot.match.timed_out) {
    return words.about(resigned, gettext("You ran out of time."), gettext("%(name)s ran out of time."));
  }
  return resigned === null ? "" : words.about(resigned, gettext("You resigned."), gettext("%(name)s resigned."));
}

/** For the log. @param {Game} game @param {Words} words */
export function verdictOfHand(game, words) {
  const { count, match } = words.snapshot;
  const [us, them] = words.sides();
  /** @param {number[]} scores @param {string} single @param {string} pair */
  const both = (scores, single, pair) =>
    format(words.isInPairs ? pair : single, { own: scores[us], other: scores[them], name: words.sideName(them) });
  return [
    resignation(words),
    count
      ? both(
          count.points,
          gettext("This hand: you %(own)s, %(name)s %(other)s."),
          gettext("This hand: us %(own)s, them %(other)s."),
        )
      : "",
    both(
      match.totals,
      gettext("The match: you %(own)s, %(name)s %(other)s."),
      gettext("The match: us %(own)s, them %(other)s."),
    ),
    match.winner === null && match.abandoned === null ? "" : `${headline(game, words)}.`,
  ];
}

/** What a player missed: the phrases said to them, and a line on how the match has moved on. */

import { nothing, render } from "../../vendor/lit-html.js";
import { format, gettext, ngettext } from "../i18n.js";
import { get, set } from "../preferences.js";
import { keepingFocus, part, strip } from "./parts.js";
import { saidInWords } from "./phrases.js";

/** @import {Snapshot, TableApi} from "../table/types.js" */

const TABLES_KEPT = 100;

/** How far the table had got. @param {Snapshot} snapshot @returns {number[]} */
const markOf = ({ hand, phase, players }) => [
  phase === "waiting" ? 0 : (hand?.number ?? 0),
  hand?.moves ?? 0,
  players.filter(Boolean).length,
  Number(phase === "over"),
];

/** @param {number[]} before @param {Snapshot} snapshot */
function progress(before, snapshot) {
  const [[handThen, movesThen, seatedThen, wasOver], [hand, moves, seated, isOver]] = [before, markOf(snapshot)];
  const count = moves - (hand === handThen ? movesThen : 0);
  if (isOver > wasOver) return [gettext("The match ended.")];
  return [
    seated > seatedThen ? gettext("Someone sat down.") : "",
    hand > handThen ? gettext("A new hand was dealt.") : "",
    count > 0 ? format(ngettext("%(count)s card was played.", "%(count)s cards were played.", count), { count }) : "",
  ].filter(Boolean);
}

/** @param {TableApi} api */
export function mountMeanwhile(api) {
  const element = part(api.slots.notice, "meanwhile");
  const { code } = api.config;
  const close = () => keepingFocus(element, () => render(nothing, element));
  /** @type {number[] | undefined} Set until what followed it has been told. */
  let before = get("seen")[code];
  let [told, shownAt] = ["", 0];

  api.onSnapshot((snapshot) => {
    const missed = api
      .takeMissed()
      .map((said) => saidInWords(api, said))
      .filter(Boolean);
    const lines = [...(before ? progress(before, snapshot) : []), ...missed];
    const text = `${gettext("While you were away:")} ${lines.join(" ")}`;
    before = undefined;
    if (lines.length && text !== told) {
      [told, shownAt] = [text, snapshot.hand?.moves ?? 0];
      render(strip(text, null, [gettext("OK"), close]), element);
      api.announce(text);
    } else if (snapshot.hand?.moves !== shownAt) close();
    const others = Object.entries(get("seen")).filter(([other]) => other !== code);
    set("seen", Object.fromEntries([[code, markOf(snapshot)], ...others].slice(0, TABLES_KEPT)));
  });
}

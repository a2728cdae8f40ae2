/** At a club evening's table: once the match is over, waits for the next round and goes to it. */

import { nothing, render } from "../../vendor/lit-html.js";
import { gettext } from "../i18n.js";
import { part, strip } from "./parts.js";

/** @import {TableApi} from "../table/types.js" */

const INTERVAL_MS = 2000;
/** Time to read the count, for the last table to finish. */
const LINGER_MS = 8000;

/** @param {TableApi} api */
export function mountEvening(api) {
  const element = part(api.slots.notice, "evening");
  const { eveningUrl } = api.config;
  const standings = () => location.assign(eveningUrl);
  let isWaiting = false;

  /** @param {string} text @param {string} label @param {() => void} run */
  function tell(text, label, run) {
    render(text ? strip(text, [label, run], null) : nothing, element);
    api.announce(text);
  }

  async function look() {
    const answer = await fetch(eveningUrl, { headers: { Accept: "application/json" } })
      .then((response) => response.json())
      .catch(() => ({}));
    if (answer.is_over) return tell(gettext("The evening is over."), gettext("Standings"), standings);
    if (!answer.table || answer.table === location.pathname) return void setTimeout(look, INTERVAL_MS);
    const go = () => location.assign(answer.table);
    tell(gettext("The next round is ready. Taking you to your table…"), gettext("Go to the table"), go);
    setTimeout(go, LINGER_MS);
  }

  api.addMenuItem({ label: gettext("Standings"), run: () => void window.open(`${eveningUrl}standings`) });
  api.onSnapshot(({ phase, match }) => {
    if (isWaiting || (phase !== "over" && phase !== "closed" && match.number === 1)) return;
    isWaiting = true;
    tell(
      gettext("Your result is in. Stay here, and you will be taken to the next round."),
      gettext("Standings"),
      standings,
    );
    void look();
  });
}

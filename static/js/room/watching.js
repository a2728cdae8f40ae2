/** The link that lets others watch, and how many are watching. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { format, gettext, ngettext } from "../i18n.js";
import { linkBox, localWarning } from "./links.js";
import { icon, part } from "./parts.js";

/** @import {TableApi} from "../table/types.js" */

/** @param {number} count */
const howMany = (count) =>
  format(ngettext("%(count)s person is watching.", "%(count)s people are watching.", count), { count });

/** @param {TableApi} api */
export function mountWatching(api) {
  const title = gettext("Let others watch");
  const body = document.createElement("div");
  const tool = part(api.slots.toolbar, "watch-tool");
  const open = () => api.openDialog(title, body);
  const first = api.snapshot().watch;
  let [path, count] = ["", 0];
  let box = document.createElement("div");

  api.addMenuItem({ label: title, offered: () => api.snapshot().phase !== "closed", run: open });
  api.onSnapshot(({ watch, onlookers }) => {
    if (watch && watch !== path) {
      path = watch;
      box = linkBox(
        gettext("The link to watch"),
        new URL(watch, api.config.shareUrl).href,
        gettext("Come and watch our game of cards."),
      );
    }
    if (Boolean(onlookers) !== Boolean(count)) api.announce(howMany(onlookers));
    count = onlookers;
    render(
      html`<p>${gettext("Whoever opens this link sees only the cards that everyone at the table can see, and cannot take a seat.")}</p>
        ${localWarning(api)}${box}
        <p role="status">${path === first ? "" : gettext("The earlier link no longer works.")} ${howMany(count)}</p>
        <button type="button" class="button" ?hidden=${Boolean(api.config.eveningUrl)} @click=${() => api.send({ type: "unwatch", watch: path })}>${gettext("Withdraw the link")}</button>`,
      body,
    );
    render(
      count
        ? html`<button type="button" class="tool join" aria-label=${howMany(count)} title=${howMany(count)} @click=${open}>${icon("eye")}<span>${count}</span></button>`
        : nothing,
      tool,
    );
  });
}

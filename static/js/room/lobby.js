/** What the host sees until a friend sits down. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { invitation } from "./links.js";
import { keepingFocus, otherName } from "./parts.js";

/** @import {TableApi} from "../table/types.js" */

/** @param {TableApi} api */
export function mountLobby(api) {
  if (api.snapshot().phase !== "waiting") return;
  const { lobby } = api.slots;
  render(
    html`<section class="lobby invitation paper panel" aria-labelledby="lobby-title">
      <h2 id="lobby-title">${gettext("Invite a friend")}</h2>
      ${invitation(api)}
      <p class="waiting">${gettext("The cards are dealt as soon as your friend sits down. Your seat is kept while you send the link.")}</p>
    </section>`,
    lobby,
  );
  api.onSnapshot(({ phase }) => {
    if (phase === "waiting" || !lobby.firstElementChild) return;
    keepingFocus(lobby, () => render(nothing, lobby));
    if (phase !== "closed") api.announce(format(gettext("%(name)s has sat down."), { name: otherName(api) }));
  });
}

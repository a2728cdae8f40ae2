/** What the host sees until a friend sits down. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { invitation } from "./links.js";
import { keepingFocus, otherName } from "./parts.js";

/** @import {TableApi} from "../table/types.js" */

/** @param {TableApi} api */
export function mountLobby(api) {
  const { lobby } = api.slots;
  api.onSnapshot(({ phase }) => {
    const [isWaiting, isShown] = [phase === "waiting", Boolean(lobby.firstElementChild)];
    if (isWaiting === isShown) return;
    keepingFocus(lobby, () => render(isWaiting ? lobbyView(api) : nothing, lobby));
    if (isShown && phase !== "closed")
      api.announce(format(gettext("%(name)s has sat down."), { name: otherName(api) }));
  });
}

/** @param {TableApi} api */
const lobbyView = (api) =>
  html`<section class="lobby invitation paper panel" aria-labelledby="lobby-title">
    <h2 id="lobby-title">${gettext("Invite a friend")}</h2>
    ${invitation(api)}
    <p class="waiting">${gettext("The cards are dealt as soon as your friend sits down. Your seat is kept while you send the link.")}</p>
  </section>`;

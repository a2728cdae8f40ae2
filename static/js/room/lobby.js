/** What the players see until every chair is filled. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { chairsView, seatingInWords } from "./chairs.js";
import { invitation } from "./links.js";
import { keepingFocus } from "./parts.js";

/** @import {TableApi} from "../table/types.js" */

/** @param {TableApi} api */
export function mountLobby(api) {
  const { lobby } = api.slots;
  const isForFour = api.snapshot().players.length > 2;
  const links = invitation(api);
  const view = () => html`<section class="lobby paper panel" aria-labelledby="lobby-title" ?data-four=${isForFour}>
    <h2 id="lobby-title">${isForFour ? gettext("Invite your friends") : gettext("Invite a friend")}</h2>
    <div class="invitation">${links}</div>
    ${isForFour ? html`<div class="seating">${chairsView(api)}</div>` : nothing}
    <p class="waiting">${
      isForFour
        ? gettext("The cards are dealt as soon as every chair is filled, by a friend or by the computer.")
        : gettext("The cards are dealt as soon as your friend sits down. Your seat is kept while you send the link.")
    }</p>
  </section>`;

  let before = api.snapshot();
  let seating = isForFour ? seatingInWords(api) : "";
  api.onSnapshot((now) => {
    const refuge = () =>
      /** @type {HTMLElement | null} */ (lobby.querySelector(".chairs button") ?? document.querySelector("main"));
    keepingFocus(lobby, () => render(now.phase === "waiting" ? view() : nothing, lobby), refuge);
    for (const [seat, player] of now.players.entries()) {
      const isNew = player && !before.players.some((each) => each?.id === player.id);
      if (isNew) api.announce(format(gettext("%(name)s has sat down."), { name: api.nameOf(seat) }));
    }
    if (isForFour && seatingInWords(api) !== seating) {
      seating = seatingInWords(api);
      api.announce(seating);
    }
    before = now;
  });
}

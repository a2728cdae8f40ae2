/** What one player asks and the others must agree to. Nothing happens until they do. */

import { nothing, render } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { keepingFocus, ownChair, part, strip } from "./parts.js";
import { termsInWords } from "./rematch.js";

/** @import {Proposal, TableApi} from "../table/types.js" */

/** The question, and the label of the button that agrees. @param {Proposal} proposal @returns {[string, string]} */
function wording({ matter }) {
  switch (matter) {
    case "redeal":
      return [
        gettext(
          "%(name)s has taken their seat back, and asks for a fresh deal because someone else has seen their cards.",
        ),
        gettext("Deal afresh"),
      ];
    case "leave":
      return [
        gettext("%(name)s sat down by mistake and asks to free the seat. That voids this hand."),
        gettext("Free the seat"),
      ];
    case "resign":
      return [gettext("%(name)s wants to resign the match for you both."), gettext("Resign")];
    default:
      return [gettext("%(name)s proposes another match: %(terms)s."), gettext("Accept")];
  }
}

/** @param {TableApi} api */
export function mountProposals(api) {
  const element = part(api.slots.notice, "proposal");
  const nameAt = (/** @type {number} */ chair) => api.nameOf(api.seatOf(chair));
  let told = "";
  let dismissed = 0;

  /** @param {Proposal} proposal @returns {Parameters<typeof strip> | null} */
  function stripFor(proposal) {
    const { id, chair, declined, waiting_for } = proposal;
    const own = ownChair(api.snapshot());
    const answer = (/** @type {boolean} */ allow) => () => void api.send({ type: "agree", proposal: id, allow });
    if (declined !== null) {
      if (declined === own || chair !== own || dismissed === id) return null;
      const dismiss = () => {
        dismissed = id;
        draw();
      };
      return [format(gettext("%(name)s said no."), { name: nameAt(declined) }), null, [gettext("Close"), dismiss]];
    }
    if (waiting_for.includes(own)) {
      const [asking, yes] = wording(proposal);
      return [
        format(asking, { name: nameAt(chair), terms: proposal.terms ? termsInWords(api, proposal.terms) : "" }),
        [yes, answer(true)],
        [gettext("No"), answer(false)],
      ];
    }
    const waiting = format(gettext("Waiting for an answer: %(names)s."), { names: waiting_for.map(nameAt).join(", ") });
    return [waiting, null, [gettext("Withdraw"), answer(false)]];
  }

  function draw() {
    const { proposal } = api.snapshot();
    const shown = proposal && stripFor(proposal);
    keepingFocus(element, () => render(shown ? strip(...shown) : nothing, element));
    if (shown && shown[0] !== told) api.announce(shown[0]);
    told = shown?.[0] ?? "";
  }

  api.onSnapshot(draw);
  api.addMenuItem({
    label: gettext("This seat was not meant for me"),
    offered: () => api.snapshot().can_leave,
    run: () => api.send({ type: "leave" }),
  });
}

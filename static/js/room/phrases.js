/** A few set phrases. Each player reads them in their own language. */

import { html, render } from "../../vendor/lit-html.js";
import { format, gettext, pgettext } from "../i18n.js";
import { get, set } from "../preferences.js";
import { bubble, icon, ownChair, part, remark } from "./parts.js";

/** @import {Refused, Said, TableApi} from "../table/types.js" */

/** @type {Record<string, string>} */
const PHRASES = {
  hello: pgettext("table phrase", "Hello!"),
  good_luck: pgettext("table phrase", "Good luck!"),
  well_played: pgettext("table phrase", "Well played!"),
  oops: pgettext("table phrase", "Oops!"),
  one_moment: pgettext("table phrase", "One moment"),
  thanks: pgettext("table phrase", "Thanks!"),
  good_game: pgettext("table phrase", "Good game!"),
};

/** Empty for a phrase that is muted or unknown. @param {TableApi} api @param {Said} said */
export function saidInWords(api, { chair, phrase }) {
  const isOwn = chair === ownChair(api.snapshot());
  if (!Object.hasOwn(PHRASES, phrase) || !(isOwn || get("phrases"))) return "";
  const sentence = isOwn ? gettext("You say: “%(phrase)s”") : gettext("%(name)s says: “%(phrase)s”");
  return format(sentence, { name: api.nameOf(api.seatOf(chair)), phrase: PHRASES[phrase] });
}

/** @param {TableApi} api */
export function mountPhrases(api) {
  const { toolbar } = api.slots;
  const label = gettext("Say something");
  const offered = () => !["waiting", "closed"].includes(api.snapshot().phase);

  /** @param {string} text */
  function explain(text) {
    remark(api, text);
    api.announce(text);
  }

  function choose() {
    /** @param {string} phrase */
    const say = (phrase) => {
      dialog.close();
      if (!api.send({ type: "say", phrase })) explain(gettext("Not sent: there is no connection."));
    };
    const buttons = Object.entries(PHRASES).map(
      ([phrase, text]) => html`<button type="button" class="button" @click=${() => say(phrase)}>${text}</button>`,
    );
    const dialog = api.openDialog(label, html`<div class="phrases">${buttons}</div>`);
  }

  const tool = part(toolbar, "phrase-tool");
  render(
    html`<button type="button" class="tool" aria-label=${label} title=${label} @click=${choose}>${icon("phrase")}</button>`,
    tool,
  );
  api.onSnapshot(() => tool.toggleAttribute("hidden", !offered()));
  api.addMenuItem({ label, key: "p", offered, run: choose });

  for (const [isOn, name] of /** @type {const} */ ([
    [false, gettext("Mute their phrases")],
    [true, gettext("Show their phrases")],
  ])) {
    api.addMenuItem({
      label: name,
      offered: () => offered() && get("phrases") !== isOn,
      run: () => set("phrases", isOn),
    });
  }

  api.onMessage("said", (/** @type {Said} */ said) => {
    const sentence = saidInWords(api, said);
    if (!sentence) return;
    bubble(api.plateOf(said.chair), PHRASES[said.phrase]);
    api.announce(sentence);
  });
  api.onMessage("refused", (/** @type {Refused} */ { of, code }) => {
    if (of === "say" && code === "too_fast") explain(gettext("Too much at once. Wait a moment."));
  });
}

/** The room's two links: the one for a friend, and the private one for your own seat. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { icon } from "./parts.js";

/** @import {TableApi} from "../table/types.js" */

/** @param {HTMLInputElement} field @returns {Promise<boolean>} */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no clipboard API, and some in-app browsers refuse it.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/** A link with the buttons that pass it on. @param {string} label @param {string} url @param {string} [invitation] */
export function linkBox(label, url, invitation) {
  const box = Object.assign(document.createElement("div"), { className: "link-box" });
  const field = () => /** @type {HTMLInputElement} */ (box.querySelector("input"));
  const canShare = Boolean(invitation && navigator.share);

  async function copyLink() {
    const byHand = gettext("The link is selected. Copy it with your device's own Copy.");
    draw((await copy(field())) ? gettext("Link copied.") : byHand);
  }

  const share = () =>
    navigator.share({ text: invitation, url }).catch((error) => (error.name === "AbortError" ? undefined : copyLink()));

  /** @param {string} outcome */
  function draw(outcome) {
    render(
      html`<input type="text" readonly aria-label=${label} .value=${url} @click=${() => field().select()}>
        <div class="actions">
          ${canShare ? html`<button type="button" class="button primary" @click=${share}>${icon("share")}${gettext("Send the link")}</button>` : nothing}
          <button type="button" class=${canShare ? "button" : "button primary"} @click=${copyLink}>${icon("copy")}${gettext("Copy link")}</button>
        </div>
        <p class="hint" role="status">${outcome}</p>`,
      box,
    );
  }

  draw("");
  return box;
}

/** @param {TableApi} api */
export function localWarning({ config }) {
  if (!config.localOnly) return nothing;
  const [before, after] = gettext(
    "For a phone or a friend on your Wi-Fi, start the server with %(option)s, open the site at this computer's network address, and make a table there. For anyone further away, the site needs a public address.",
  ).split("%(option)s");
  return html`<div class="notice error local-warning">
    <p><b>${gettext("This link works only on this computer.")}</b> ${before}<code>--host 0.0.0.0</code>${after}</p></div>`;
}

/** The match's length and rules as the invitation words them, and what was left off. @param {TableApi} api */
function terms(api) {
  const list = document.querySelector("#terms ul")?.cloneNode(true);
  const { voice, coach } = api.snapshot().setup;
  for (const text of [voice ? "" : gettext("No voice chat"), coach ? "" : gettext("No coach")].filter(Boolean)) {
    list?.appendChild(Object.assign(document.createElement("li"), { className: "off", textContent: text }));
  }
  return list;
}

/** Every way to bring a friend to this table. @param {TableApi} api */
export function invitation(api) {
  const { shareUrl, qrUrl, code } = api.config;
  const text = format(gettext("Come and play %(game)s with me."), {
    game: document.querySelector("h1")?.textContent ?? "",
  });
  return html`
    ${terms(api)}${localWarning(api)}${linkBox(gettext("This table's link"), shareUrl, text)}
    <div class="in-person">
      <img class="qr" src=${qrUrl} alt=${gettext("QR code of this table's link")} width="148" height="148">
      <div>
        <p class="hint">${gettext("Or let them scan this, or read out the code to type on the home page.")}</p>
        <p class="code" translate="no">${code}</p>
      </div>
    </div>`;
}

/** @param {TableApi} api */
async function showDeviceLink(api) {
  const body = document.createElement("div");
  api.openDialog(gettext("Continue on another device"), body);
  render(html`<p>${gettext("One moment…")}</p>`, body);
  try {
    const { url } = await (await fetch(api.config.deviceUrl, { headers: { Accept: "application/json" } })).json();
    if (!url) throw new Error("refused");
    render(
      html`<p>${gettext("Scan this with your other device, or open the link on it.")}
          <b>${gettext("Keep it to yourself: whoever has it can see your cards and play for you.")}</b></p>
        ${localWarning(api)}
        <img class="qr large" src="${api.config.qrUrl}?device=1" alt=${gettext("QR code of your private link")} width="220" height="220">
        ${linkBox(gettext("Your private link"), url)}`,
      body,
    );
  } catch {
    render(
      html`<p role="alert">${gettext("The link could not be fetched. Check your connection and try again.")}</p>`,
      body,
    );
  }
}

/** @param {TableApi} api */
export function mountLinks(api) {
  const title = gettext("This table's link");
  api.addMenuItem({
    label: title,
    offered: () => !api.config.amongStrangers && !["waiting", "closed"].includes(api.snapshot().phase),
    run: () => api.openDialog(title, html`<div class="invitation">${invitation(api)}</div>`),
  });
  api.addMenuItem({
    label: gettext("Continue on another device"),
    offered: () => api.snapshot().phase !== "closed",
    run: () => showDeviceLink(api),
  });
}

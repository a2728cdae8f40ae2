/** The panel between hands: the count, the result, the seal's verdict, and what to do next. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { verify } from "../seal/verify.js";
import { countView } from "./count.js";
import { openDialog } from "./dialog.js";
import { icon } from "./icons.js";
import { closure, headline, resignation } from "./outcome-words.js";
import { still } from "./picture.js";
import { news } from "./status.js";
import { levelNames } from "./words.js";

/** @import {Verdict} from "../seal/witness.js" */
/** @import {Frame} from "./board.js" */
/** @import {Journal} from "./journal.js" */
/** @import {Page} from "./main.js" */
/** @import {Session} from "./session.js" */

/** @param {Verdict} verdict */
function sealWords(verdict) {
  return {
    sound: gettext("Seal checked: the deal was not changed."),
    uncut: gettext("Seal checked. This deal is sealed but not cut."),
    unchecked: gettext("Seal not checked on this device."),
    hash: gettext("Broken seal: the secret is not the one promised."),
    dealer: gettext("Broken seal: the dealer was changed."),
    cuts: gettext("Broken seal: the cuts were changed."),
    cards: gettext("Broken seal: the cards were not those sealed."),
  }[verdict];
}

/** Who the next hand is waiting for. @param {Frame} frame */
function readiness({ snapshot: { players, you }, seats, words }) {
  const isReady = players[you ?? 0]?.ready;
  const sentences = seats.slice(1).map((seat) => {
    const [player, name] = [players[seat], words.subject(seat)];
    if (!player || player.computer) return "";
    if (player.present === false) return format(gettext("%(name)s is away."), { name });
    if (isReady) return player.ready ? "" : format(gettext("%(name)s is not ready yet."), { name });
    return player.ready ? format(gettext("%(name)s is ready."), { name }) : "";
  });
  return sentences.filter(Boolean).join(" ");
}

/** After a match against the computer: a level up for the winner, and one down for the loser. @param {Frame} frame @param {string[]} levels */
function nextLevel({ snapshot: { setup, match }, words }, levels) {
  if (!setup.level || setup.practice || setup.daily || match.winner === null) return nothing;
  const level = levels[levels.indexOf(setup.level) + (words.isOurs(match.winner) ? 1 : -1)];
  if (!level) return nothing;
  const options = Object.entries(setup.options).map(([name, value]) => [name, value === true ? "on" : value || "off"]);
  const fields = [...options, ["game", setup.game], ["target", setup.target], ["level", level]];
  return html`${fields.map(([name, value]) => html`<input type="hidden" form="new-match" name=${name} value=${value}>`)}
    <button class="button" form="new-match">${format(gettext("Try %(level)s level"), { level: levelNames()[level] })}</button>`;
}

/** The play that ended the hand, which the panel would otherwise hide. @param {Frame} frame */
function lastWord({ game, position, scene, words }) {
  const cards = scene?.piles.flatMap(({ top }) => top).slice(0, 4) ?? [];
  return html`<p class="news"><span class="cards">${cards.map((card) => still(card, words.deck))}</span>
    ${position ? news(position.board, game, words) : ""}</p>`;
}

/** @param {{text?: string, url?: string}} sponsor */
const sponsorView = ({ text, url }) =>
  text
    ? html`<p class="sponsor"><span class="badge">${gettext("Ad")}</span> <a href=${url} rel="sponsored noopener noreferrer" target="_blank">${text}</a></p>`
    : nothing;

export class Outcome {
  /** @type {Map<string, Verdict | null>} By hand and hash, since a restore uses numbers again. Null while the check runs. */
  #verdicts = new Map();
  /** @type {Frame | null} */
  #frame = null;
  #shown = "";
  #readiness = "";
  /** @type {{text?: string, url?: string}} */
  #sponsor = {};
  #page;
  #session;
  #journal;

  /** @param {Page} page @param {Session} session @param {Journal} journal @param {Record<"panel" | "actions", HTMLElement>} slots */
  constructor(page, session, journal, { panel, actions }) {
    this.#page = page;
    this.#session = session;
    this.#journal = journal;
    this.element = panel;
    this.actions = actions;
  }

  /** @param {Frame} frame */
  show(frame) {
    this.#frame = frame;
    const { phase, hand, view, closed, count } = frame.snapshot;
    if (hand?.voided)
      this.#check(
        hand.number - 1,
        hand.voided.hash,
        hand.voided,
        gettext("The last hand was void, and is dealt afresh."),
      );
    const isGone = this.#session.connection === "gone";
    const isOpen = isGone || (["counted", "over", "closed"].includes(phase) && (frame.isSettled || this.#shown !== ""));
    const isRevealed = hand?.hash && view && closed !== "taken_back" && (hand.seal || count);
    if (isOpen && isRevealed) this.#check(hand.number, hand.hash, hand.seal);
    const hadFocus = this.element.contains(document.activeElement);
    const before = this.#shown;
    this.#shown = isOpen ? `${phase} ${isGone}` : "";
    if (isOpen && !before) void this.#fetchSponsor();
    this.element.hidden = !isOpen;
    this.element.parentElement?.toggleAttribute("data-covered", isOpen);
    render(isOpen ? this.#view(frame) : nothing, this.element);
    if (!isOpen && hadFocus) frame.picker?.focusHand();
    const isBusy = document.querySelector("dialog[open]") || document.activeElement?.closest("header, .side");
    if (isOpen && before !== this.#shown && !isBusy) {
      /** @type {HTMLElement | null} */ (this.element.querySelector(".primary"))?.focus({ preventScroll: true });
    }
  }

  async #fetchSponsor() {
    this.#sponsor = {};
    const response = await fetch(this.#page.config.sponsorUrl).catch(() => null);
    this.#sponsor = response?.ok ? await response.json().catch(() => ({})) : {};
    if (this.#frame && this.#sponsor.text) this.show(this.#frame);
  }

  /** @param {number} hand @param {string | null} hash @param {import("./types.js").Seal | null} seal */
  async #check(hand, hash, seal, preface = "") {
    const key = `${hand} ${hash}`;
    if (this.#verdicts.has(key)) return;
    this.#verdicts.set(key, null);
    const { setup } = /** @type {Frame} */ (this.#frame).snapshot;
    const verdict = await verify(this.#session.witness.testimony(hand), setup, seal);
    this.#verdicts.set(key, verdict);
    this.#journal.add([() => preface, () => sealWords(verdict)]);
    // A void hand has no count to carry the warning.
    if (preface && verdict !== "sound" && verdict !== "unchecked") openDialog(preface, sealWords(verdict));
    if (this.#frame) this.show(this.#frame);
  }

  /** @param {Frame} frame */
  #view(frame) {
    const { game, snapshot, words } = frame;
    const isClosed = snapshot.phase === "closed";
    if (this.#session.connection === "gone" && !isClosed) {
      return html`<section class="paper" aria-labelledby="outcome-title"><div class="sheet">
        <h2 id="outcome-title">${gettext("You are no longer at this table")}</h2>
        <p>${gettext("The table has ended, or your seat is now on another device.")}</p></div>
        <div class="actions"><a class="button primary" href=${location.pathname}>${gettext("Continue")}</a></div>
      </section>`;
    }
    const reason = isClosed ? closure(snapshot) : resignation(words);
    return html`
      <section class="paper" aria-labelledby="outcome-title" ?data-won=${!isClosed && words.isOurs(snapshot.match.winner)}>
        <div class="sheet" tabindex="0">
          <h2 id="outcome-title">${isClosed ? gettext("This table is closed") : headline(game, words)}</h2>
          ${reason ? html`<p class="reason">${reason}</p>` : nothing}
          ${!reason && snapshot.count ? lastWord(frame) : nothing}
          ${isClosed ? nothing : countView(frame)}
        </div>
        <div class="after">${this.#seal(frame)}${isClosed ? nothing : sponsorView(this.#sponsor)}</div>
        <div class="actions">
          ${isClosed ? html`<a class="button primary" href=${this.#page.urls.home}>${gettext("New game")}</a>` : this.#next(frame)}
          ${isClosed ? nothing : nextLevel(frame, this.#page.config.levels)}${this.actions}
        </div>
      </section>`;
  }

  /** The seal's verdict. One that checked out is only an icon. @param {Frame} frame */
  #seal({ snapshot: { hand, view, closed } }) {
    if (!hand || !view || closed === "taken_back") return nothing;
    const verdict = this.#verdicts.get(`${hand.number} ${hand.hash}`);
    if (!verdict) return hand.hash ? nothing : html`<p class="seal">${gettext("A practice hand has no seal.")}</p>`;
    const kind = verdict === "sound" || verdict === "uncut" || verdict === "unchecked" ? verdict : "broken";
    const picture = kind === "uncut" ? "sound" : kind;
    return html`<a class="seal" data-verdict=${kind} href=${this.#page.urls.seals ?? ""} target="_blank"
      title=${sealWords(verdict)}>${icon(picture)}<span class=${verdict === "sound" ? "visually-hidden" : nothing}>${sealWords(verdict)}</span></a>`;
  }

  /** @param {Frame} frame */
  #next(frame) {
    const { snapshot } = frame;
    const { dailyUrl } = this.#page.config;
    if (dailyUrl) return html`<a class="button primary" href=${dailyUrl}>${gettext("See how you did")}</a>`;
    if (snapshot.phase === "over" && this.#page.config.eveningUrl) return nothing;
    const isWaiting = Boolean(snapshot.players[snapshot.you ?? 0]?.ready) || this.#session.isAsking("next");
    const label = snapshot.phase === "over" ? gettext("Play again") : gettext("Next hand");
    const press = () => {
      if (!isWaiting) this.#session.next();
      this.show(frame);
    };
    const state = readiness(frame);
    if (state !== this.#readiness) this.#journal.speak(state);
    this.#readiness = state;
    return html`
      ${state ? html`<p class="readiness" id="readiness">${state}</p>` : nothing}
      <button type="button" class="button primary" aria-disabled=${isWaiting} aria-describedby=${state ? "readiness" : nothing}
        @click=${press}>${isWaiting ? gettext("Waiting…") : label}</button>`;
  }
}

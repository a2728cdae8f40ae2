/** Voice chat as the player meets it. Nothing in the game ever waits on it. */

import { html, nothing, render } from "../../../vendor/lit-html.js";
import { format, gettext, pgettext } from "../../i18n.js";
import { icon, keepingFocus, part, remark, strip } from "../parts.js";
import { Call } from "./call.js";
import { isMutedInAnyTab, knownObstacle, openMicrophone, recallCall, rememberCall, shareMute } from "./microphone.js";
import { Voices } from "./voices.js";
import { NEWS, REASONS } from "./words.js";

/** @import {TableApi} from "../../table/types.js" */
/** @import {Answer} from "../parts.js" */
/** @import {Reason} from "./words.js" */

class Voice {
  /** @type {Reason | null} */
  #reason = null;
  #isAsking = false;
  #isOver = false;
  /** True until the player has been told that the site has no relay. */
  #mustWarn;
  /** The notice that was put away, which stays away until there is something else to say. */
  #dismissed = "";
  #told = { notice: "", news: "" };
  /** @type {number[]} The ids of those last known to be in the call with this tab. */
  #company = [];
  #draw = () => this.#render();
  #voices;
  #api;
  #call;
  #parts;

  /** @param {TableApi} api */
  constructor(api) {
    this.#api = api;
    this.#mustWarn = !api.config.hasRelay;
    this.#voices = new Voices(api, this.#draw);
    this.#call = new Call(api, { onChange: this.#draw, onReplaced: () => this.#leave("moved") });
    const { toolbar, notice } = api.slots;
    this.#parts = {
      tools: part(toolbar, "voice-tools"),
      notice: part(notice, "voice-notice"),
    };
    api.addMenuItem({
      label: gettext("Join voice chat"),
      key: "v",
      offered: () => !this.#isIn && !this.#isOver,
      run: () => this.#join(),
    });
    api.addMenuItem({
      label: gettext("Mute or unmute"),
      key: "u",
      offered: () => this.#isIn,
      run: () => this.#toggleMute(true),
    });
    api.onSnapshot(({ phase }) => (phase === "closed" ? this.#end() : this.#draw()));
    this.#followNetwork();
    addEventListener("pagehide", () => {
      if (this.#isIn) rememberCall(api.config.code, this.#call.muted);
      this.#call.leave();
    });
    addEventListener("pageshow", (event) => event.persisted && this.#resume());
    this.#resume();
  }

  get #isIn() {
    return this.#call.microphone !== null;
  }

  #followNetwork() {
    const reroute = () => this.#call.reroute();
    let before = "";
    this.#api.onConnection((state) => {
      if (state === "gone") this.#end();
      // A socket that had to reconnect is the surest sign that this device's address has changed.
      if (state === "open" && ["reconnecting", "blocked"].includes(before)) reroute();
      before = state;
    });
    addEventListener("online", reroute);
    const { connection } = /** @type {{connection?: EventTarget & {type?: string}}} */ (navigator);
    let type = connection?.type;
    connection?.addEventListener("change", () => {
      if (type !== connection.type) reroute();
      type = connection.type;
    });
  }

  async #resume() {
    const before = await recallCall(this.#api.config.code);
    if (!before) return;
    this.#call.muted = before.muted;
    this.#mustWarn = false;
    if (before.mayResume) await this.#join();
    else this.#leave("interrupted");
  }

  async #join() {
    if (this.#isIn || this.#isAsking || this.#isOver) return;
    if (this.#mustWarn && !knownObstacle()) {
      this.#mustWarn = false;
      return this.#leave("no_relay");
    }
    this.#isAsking = true;
    this.#reason = null;
    this.#draw();
    const microphone = await openMicrophone();
    this.#isAsking = false;
    if (typeof microphone === "string") return this.#leave(microphone);
    for (const track of microphone.getTracks()) track.onended = () => this.#leave("lost");
    this.#call.join(microphone, this.#call.muted || isMutedInAnyTab(this.#api.config.code));
    if (this.#isOver) this.#call.leave();
  }

  /** @param {Reason | null} reason Null when the player chose to. */
  #leave(reason) {
    this.#reason = reason;
    // Someone who has just left needs no invitation to come back.
    this.#dismissed = reason ? "" : NEWS.invited;
    this.#call.leave();
    if (!reason) {
      this.#mute(false);
      this.#api.announce(NEWS.youLeft);
    }
    this.#draw();
  }

  #end() {
    this.#isOver = true;
    this.#call.leave();
    this.#draw();
  }

  /** @param {boolean} muted */
  #mute(muted) {
    shareMute(this.#api.config.code, muted);
    this.#call.mute(muted);
  }

  /** @param {boolean} aloud The button's own state tells a screen reader; a key does not. */
  #toggleMute(aloud) {
    this.#mute(!this.#call.muted);
    this.#tell(this.#call.muted ? gettext("You are muted.") : gettext("Your microphone is on."), aloud);
  }

  /** What needs the player's attention, and what they can do about it. @returns {[string, Answer | null]} */
  #notice() {
    const { line, others } = this.#call;
    const reason = this.#reason;
    if (this.#isOver || this.#isAsking) return ["", null];
    if (reason === "insecure" || reason === "unsupported") return [REASONS[reason], null];
    if (reason === "no_relay") return [REASONS.no_relay, [gettext("Join anyway"), () => this.#join()]];
    if (reason === "moved") return [REASONS.moved, [gettext("Talk here"), () => this.#join()]];
    if (reason === "interrupted") return [REASONS.interrupted, [gettext("Join again"), () => this.#join()]];
    if (reason) return [REASONS[reason], [gettext("Try again"), () => this.#join()]];
    if (!this.#isIn)
      return others.length ? [NEWS.invited, [pgettext("voice chat", "Join"), () => this.#join()]] : ["", null];
    if (this.#voices.isBlocked) return [NEWS.blocked, [gettext("Tap to hear"), () => this.#voices.play()]];
    if (line === "no_route") return [this.#api.config.hasRelay ? NEWS.no_route : NEWS.needsRelay, null];
    // The lobby has no plates to show the call on.
    return [this.#api.snapshot().phase === "waiting" && !others.length ? NEWS.waiting : "", null];
  }

  /** @param {string} text @param {number | undefined} id A player's. */
  #named(text, id = this.#call.others[0]?.id) {
    const seat = this.#api.snapshot().players.findIndex((player) => player?.id === id);
    return format(text, { name: this.#api.nameOf(seat) });
  }

  #renderNotice() {
    const [found, answer] = this.#notice();
    if (found !== this.#dismissed) this.#dismissed = "";
    const text = found === this.#dismissed ? "" : found;
    const dismiss = () => {
      this.#reason = null;
      this.#dismissed = this.#notice()[0];
      this.#draw();
    };
    const view = text
      ? strip(this.#named(text), answer, [answer ? gettext("Not now") : gettext("OK"), dismiss])
      : nothing;
    const { notice, tools } = this.#parts;
    keepingFocus(
      notice,
      () => render(view, notice),
      () => tools.querySelector("button"),
    );
    if (text && text !== this.#told.notice) this.#api.announce(this.#named(text));
    this.#told.notice = text;
  }

  #tellNews() {
    const { line, others } = this.#call;
    const company = this.#isIn ? others.map(({ id }) => id) : [];
    const comings = this.#company.length ? company.filter((id) => !this.#company.includes(id)) : [];
    const goings = this.#isIn ? this.#company.filter((id) => !company.includes(id)) : [];
    this.#company = company;
    for (const id of comings) this.#tell(this.#named(NEWS.invited, id));
    for (const id of goings) this.#tell(this.#named(NEWS.theyLeft, id));
    const before = this.#told.news;
    const state = this.#isIn ? line : "";
    this.#told.news = state;
    if (state === before || state === "" || state === "no_route" || this.#told.notice === NEWS.waiting) return;
    if (state === "alone" && before) return;
    this.#tell(state === "alone" ? NEWS.waiting : NEWS[state], state !== "connecting" || before === "connected");
  }

  /** @param {string} text */
  #tell(text, isAloud = true) {
    remark(this.#api, text);
    if (isAloud) this.#api.announce(text);
  }

  #tools() {
    const isIn = this.#isIn;
    const { muted } = this.#call;
    const label = isIn ? gettext("Mute") : gettext("Join voice chat");
    const leave = gettext("Leave voice chat");
    // One element both joins and mutes, so that it keeps the focus.
    return html`
      <button type="button" class=${isIn ? "tool mute" : "tool join"} aria-label=${label} title=${label}
        aria-pressed=${isIn ? muted : nothing} aria-disabled=${this.#isAsking || nothing}
        @click=${() => (isIn ? this.#toggleMute(false) : this.#join())}>
        ${isIn ? icon(muted ? "muted" : "microphone") : html`${icon("headset")}<span>${pgettext("short, under an icon", "Voice")}</span>`}
      </button>
      ${isIn ? html`<button type="button" class="tool leave" aria-label=${leave} title=${leave} @click=${() => this.#leave(null)}>${icon("leave")}</button>` : nothing}`;
  }

  #render() {
    const { microphone, line } = this.#call;
    const { tools } = this.#parts;
    this.#voices.follow(this.#call, this.#isOver);
    tools.dataset.line = microphone ? line : "out";
    keepingFocus(
      tools,
      () => render(this.#isOver ? nothing : this.#tools(), tools),
      () => tools.querySelector("button"),
    );
    this.#renderNotice();
    this.#tellNews();
  }
}

/** @param {TableApi} api */
export const mountVoice = (api) => new Voice(api);

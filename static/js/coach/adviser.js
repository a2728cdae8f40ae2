/** The coach at the table: hints and verdicts. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { format, gettext } from "../i18n.js";
import { loadStyles } from "../loading.js";
import { get, onChange, set } from "../preferences.js";
import { icon } from "../table/icons.js";
import { ask } from "./ask.js";
import { all, light } from "./lights.js";
import { loadSentences } from "./sentences.js";
import { canTakeBack, takeBack } from "./take-back.js";
import { Glossary } from "./terms.js";

/** @import {Card, Snapshot, TableApi} from "../table/types.js" */
/** @import {Hint, Verdict} from "./types.js" */
/** @import {Sentences} from "./sentences.js" */

/**
 * @typedef {object} Remark
 * @property {"hint" | "sound" | "mistake" | "plain"} kind
 * @property {() => string[]} words Stressed and plain by turns. Worded afresh when the deck changes.
 * @property {Card[]} [named] The cards to light up.
 * @property {boolean} [offersTakeBack]
 */

const PATIENCE_MS = 400;
/** A reason or rival given in this many hints running is left out of the next. */
const LONGEST_RUN = 2;

const momentOf = (/** @type {Snapshot} */ { hand, phase }) => `${phase} ${hand?.number} ${hand?.moves}`;

export class Adviser {
  /** @type {Remark | null} */
  #remark = null;
  /** Rises whenever what is being waited for stops being wanted. */
  #turn = 0;
  #element = document.createElement("div");
  #glossary = new Glossary(() => this.#draw());
  /** The reasons' codes and the rival in each hint so far, by its move. @type {Map<string, string[]>} */
  #said = new Map();
  #api;
  #sentences;

  /** @param {TableApi} api @param {Sentences} sentences */
  constructor(api, sentences) {
    this.#api = api;
    this.#sentences = sentences;
    api.slots.coach.append(this.#element);
    onChange((name) => ["deck", "explain"].includes(name) && this.#draw());
  }

  /** @param {string} text */
  say(text) {
    this.#show({ kind: "plain", words: () => ["", text] });
  }

  async hint() {
    const { hand, view, legal, offers } = this.#api.snapshot();
    if (!hand || !view || !legal.length) return this.say(gettext("Ask for a hint when it is your turn."));
    const move = `hand=${hand.number}&number=${hand.moves}`;
    this.#said.delete(move);
    const run = [...this.#said.values()].slice(-LONGEST_RUN);
    const stale = run.length < LONGEST_RUN ? [] : run[0].filter((code) => run.every((codes) => codes.includes(code)));
    /** @type {Hint | null} */
    const hint = await this.#ask(`hint?${move}&stale=${encodeURIComponent(`${stale}`)}`, true);
    if (!hint) return;
    const codes = Object.values(hint.lesson).flatMap((reason) => reason?.code ?? []);
    if (hint.choice !== "forced") this.#said.set(move, [...codes, ...(hint.rival ? [hint.rival] : [])]);
    this.#api.mark(hint.move, gettext("the coach’s choice"));
    const sentences = this.#sentences.know(offers);
    this.#show({ kind: "hint", words: () => sentences.hint(hint, view.board), named: sentences.namedBy(hint) });
  }

  /** Advice lasts until the player's next move, and any other remark until her turn. @param {Snapshot} before @param {Snapshot} now */
  follow(before, now) {
    if (momentOf(before) === momentOf(now)) return;
    const isSameHand = before.hand?.number === now.hand?.number;
    const hasPlayed = isSameHand && before.legal.length > 0 && before.hand?.moves !== now.hand?.moves;
    const isPassing = this.#remark?.kind === "plain" && now.legal.length > 0;
    if (!hasPlayed && isSameHand && now.phase === "playing") return isPassing ? this.#show(null) : undefined;
    this.#turn++;
    this.#show(null);
    if (hasPlayed && before.hand && before.legal.length > 1 && get("explain")) {
      this.#sentences.know(before.offers);
      void this.#explain({ hand: before.hand.number, number: before.hand.moves });
    }
  }

  /** @param {{hand: number, number: number}} move */
  async #explain(move) {
    /** @type {Verdict | null} */
    const verdict = await this.#ask(`verdict?hand=${move.hand}&number=${move.number}`, false);
    const sentences = this.#sentences;
    if (verdict?.grade === "sound") {
      const praise = () => format(gettext("Sound: %(move)s."), { move: sentences.move(verdict.played) });
      this.#show({
        kind: "sound",
        words: () => [praise(), sentences.merit(verdict)],
        named: sentences.named([verdict.reason]),
      });
    } else if (verdict?.grade === "mistake") {
      this.#show({
        kind: "mistake",
        words: () => [
          sentences.cost(verdict),
          sentences.fault(verdict),
          sentences.better(verdict),
          sentences.merit(verdict),
        ],
        named: [sentences.parts(verdict.best).card, ...sentences.named([verdict.fault, verdict.reason])],
        offersTakeBack: true,
      });
    }
  }

  /** Null if it failed, which is shown, or if the table has moved on. @param {string} question @param {boolean} isAwaited */
  async #ask(question, isAwaited) {
    const turn = ++this.#turn;
    const timer = setTimeout(() => isAwaited && turn === this.#turn && this.say(gettext("Thinking…")), PATIENCE_MS);
    try {
      const answer = await ask(this.#url(question));
      return turn === this.#turn ? answer : null;
    } catch (error) {
      if (turn === this.#turn) this.say(/** @type {Error} */ (error).message);
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  /** @param {string} route */
  #url(route) {
    return `/t/${this.#api.config.code}/coach/${route}`;
  }

  /** @param {Remark | null} remark */
  #show(remark) {
    this.#remark = remark;
    this.#glossary.open = "";
    light(all(remark?.named ?? [], "named"));
    if (remark) this.#api.announce(remark.words().filter(Boolean).join(" "));
    this.#draw();
  }

  #draw() {
    const hadFocus = this.#element.contains(document.activeElement);
    render(this.#remark ? this.#view(this.#remark) : nothing, this.#element);
    if (hadFocus && !this.#element.contains(document.activeElement)) {
      /** @type {HTMLElement | null} */ (document.querySelector('[data-zone="hand-bottom"] [tabindex="0"]'))?.focus();
    }
  }

  /** @param {Remark} remark */
  #view({ kind, words, offersTakeBack }) {
    const toggle = (/** @type {{target: HTMLInputElement}} */ { target }) => set("explain", target.checked);
    return html`
      <div class="advice paper" role="note" aria-label=${gettext("Coach")} data-kind=${kind}>
        ${this.#glossary.paragraph(words())}
        <div class="advice-tools">
          <button type="button" class="tool" aria-label=${gettext("Dismiss the coach’s remark")}
            @click=${() => this.#show(null)}>${icon("close")}</button>
          ${offersTakeBack && canTakeBack(this.#api) ? html`<button type="button" class="button" @click=${() => takeBack(this.#api)}>${gettext("Take back")}</button>` : nothing}
        </div>
        ${
          kind === "hint"
            ? html`<label class="advice-switch"><input type="checkbox" role="switch" .checked=${get("explain")}
                @change=${toggle}>${gettext("Explain my moves")}</label>`
            : nothing
        }
      </div>`;
  }
}

/** @param {TableApi} api */
export async function openAdviser(api) {
  const [sentences] = await Promise.all([loadSentences(api.config.game, api.deck), loadStyles("coach")]);
  return new Adviser(api, sentences);
}

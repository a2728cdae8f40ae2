/** The aim at every new table, and then a newcomer's short notes, each shown once, when its rule first matters. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { gettext } from "../i18n.js";
import { get, set } from "../preferences.js";
import { icon } from "./icons.js";

/** @import {Frame} from "./board.js" */

/** It stands until the player's first card. @param {Frame} frame */
function aim({ game, snapshot: { hand, view, phase, setup, you } }) {
  const hasPlayed = view?.board.log.some(({ type, seat }) => type === "play" && seat === you);
  if (hand?.number !== 1 || phase !== "playing" || setup.practice || hasPlayed) return null;
  return {
    text: [game.aim(setup.target), setup.coach ? gettext("Press Hint to ask the coach.") : ""].join(" ").trim(),
  };
}

export class Notes {
  element = document.createElement("div");
  /** @type {{id?: string, text: string} | null} */
  #shown = null;
  #moment = "";
  #hasToldAim = false;
  #speak;

  /** @param {(text: string) => void} speak */
  constructor(speak) {
    this.#speak = speak;
  }

  /** A note comes with the player's turn, and stays until their next one. @param {Frame} frame */
  follow(frame) {
    const { game, snapshot, words, isSettled, picker } = frame;
    const { hand, view, legal, phase, setup } = snapshot;
    const moment = `${phase} ${hand?.number} ${hand?.moves}`;
    const first = aim(frame);
    if (first ? this.#hasToldAim : !isSettled || moment === this.#moment || (phase === "playing" && !legal.length))
      return;
    this.#hasToldAim = Boolean(first);
    this.#moment = moment;
    if (this.#shown) this.#learn(this.#shown.id);
    const due = view && legal.length ? game.notes : [];
    this.#shown =
      first ??
      due
        .map((note) => ({ id: `${setup.game}.${note.id}`, text: note.text(snapshot, view?.board, words) || "" }))
        .find(({ id, text }) => text && !get("notes").includes(id)) ??
      null;
    if (this.#shown) this.#speak(this.#shown.text);
    this.#draw(() => picker?.focusHand());
  }

  /** @param {string} [id] */
  #learn(id) {
    if (id) set("notes", [...get("notes"), id]);
    this.#shown = null;
  }

  /** @param {() => void} refocus */
  #draw(refocus) {
    const note = this.#shown;
    const hadFocus = this.element.contains(document.activeElement);
    const dismiss = () => {
      if (note) this.#learn(note.id);
      this.#draw(refocus);
    };
    const view = html`<div class="note paper" role="note"><p>${note?.text}</p>
      <button type="button" class="tool" aria-label=${gettext("Dismiss this note")} @click=${dismiss}>${icon("close")}</button></div>`;
    render(note ? view : nothing, this.element);
    if (hadFocus && !note) refocus();
  }
}

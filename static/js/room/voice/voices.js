/** Everyone's sound, and the mark at each seat that shows who is in the call, muted or speaking. */

import { html, nothing, render } from "../../../vendor/lit-html.js";
import { icon, ownChair } from "../parts.js";
import { Meter, Speaker } from "./audio.js";
import { MARKS } from "./words.js";

/** @import {TableApi} from "../../table/types.js" */
/** @import {Call} from "./call.js" */

const newPlace = () => Object.assign(document.createElement("div"), { className: "voice-plate" });

/** @param {boolean} isMuted @param {Meter} meter */
const stateOf = (isMuted, meter) => (isMuted ? "muted" : meter.isSpeaking ? "speaking" : "microphone");

export class Voices {
  /** @type {Map<number, {speaker: Speaker, meter: Meter, place: HTMLElement}>} By player's id. */
  #others = new Map();
  #own;
  #api;
  #onChange;

  /** @param {TableApi} api @param {() => void} onChange */
  constructor(api, onChange) {
    this.#api = api;
    this.#onChange = onChange;
    this.#own = { meter: new Meter(onChange), place: newPlace() };
  }

  get isBlocked() {
    return [...this.#others.values()].some(({ speaker }) => speaker.isBlocked);
  }

  play() {
    for (const { speaker } of this.#others.values()) if (speaker.isBlocked) speaker.play();
  }

  /** @param {Call} call @param {boolean} isOver */
  follow({ microphone, muted, peers }, isOver) {
    this.#own.meter.use(microphone);
    this.#mark(this.#own.place, ownChair(this.#api.snapshot()), microphone && stateOf(muted, this.#own.meter));
    for (const id of new Set([...this.#others.keys(), ...peers.keys()])) {
      const peer = peers.get(id);
      const { speaker, meter, place } = this.#of(id);
      speaker.use(peer?.voice ?? null);
      meter.use(peer?.voice ?? null);
      const signal = isOver ? null : peer?.signal;
      const isPending = peer?.line === "connecting" || peer?.line === "no_route";
      this.#mark(place, peer?.player?.chair, signal ? (isPending ? "connecting" : stateOf(signal.muted, meter)) : null);
    }
  }

  /** @param {number} id */
  #of(id) {
    const onChange = this.#onChange;
    const found = this.#others.get(id) ?? {
      speaker: new Speaker(onChange),
      meter: new Meter(onChange),
      place: newPlace(),
    };
    this.#others.set(id, found);
    return found;
  }

  /** @param {HTMLElement} place @param {number | undefined} chair @param {keyof MARKS | null} state */
  #mark(place, chair, state) {
    const plate = chair === undefined ? null : this.#api.plateOf(chair);
    if (plate && place.parentElement !== plate) plate.append(place);
    render(
      state
        ? html`<span class="voice-mark" data-state=${state} role="img" aria-label=${MARKS[state]} title=${MARKS[state]}>${icon(state)}</span>`
        : nothing,
      place,
    );
  }
}

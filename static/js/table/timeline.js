/** Shows the events between snapshots one after another, and gives up doing so whenever it would fall behind. */

import { get } from "../preferences.js";
import { advance, asDealt, leadsTo, withDrawsNamed } from "./position.js";

/** @import {Game} from "../games/index.js" */
/** @import {Position} from "./position.js" */
/** @import {GameEvent} from "./types.js" */

const TEMPO = { slow: 1.6, normal: 1, fast: 0.4 };
/** For each of the other seats. */
const MOST_PLAYS_BEHIND = 2;
const DEAL_MS = 900;
const REST_MS = 450;
const BEFORE_COUNT_MS = 900;
/** With reduced motion, these are still shown for a moment. The rest can be read off the board afterwards. */
const WORTH_A_PAUSE = ["play", "declare", "sweep", "pluck"];

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const isStill = () => lessMotion.matches || document.hidden;

/** @param {number} milliseconds At the normal pace. */
export const paced = (milliseconds) => milliseconds * TEMPO[get("pace")];

export class Timeline {
  /** @type {Position | null} What is on show. */
  now = null;
  /** @type {Position | null} */
  #goal = null;
  /** Whether `now` has a play that the server has not confirmed. */
  #isAhead = false;
  /** @type {Position | null} The snapshot before the goal, where the cards rest for a moment on their way. */
  #stop = null;
  #timer = 0;
  #game;
  #hold;
  #draw;

  /** @param {Game} game @param {(position: Position, event: GameEvent) => number} hold @param {() => void} draw */
  constructor(game, hold, draw) {
    this.#game = game;
    this.#hold = hold;
    this.#draw = draw;
  }

  get isSettled() {
    return this.now === this.#goal;
  }

  /** Whether every card that has been played is on show, so that a player knows what they are answering. */
  get isCurrent() {
    return !this.#isAhead && this.#playsBehind() === 0;
  }

  /** @param {Position | null} latest */
  head(latest) {
    const goal = this.#goal && latest ? withDrawsNamed(this.#goal, latest) : latest;
    const { now } = this;
    if (goal?.board.log.length !== this.#goal?.board.log.length) this.#stop = this.#goal;
    this.#goal = goal;
    if (now && goal && this.#isAhead && now.board.log.length > goal.board.log.length && leadsTo(goal, now)) {
      return this.#draw();
    }
    this.#isAhead = false;
    if (
      now &&
      goal &&
      leadsTo(now, goal) &&
      this.#playsBehind() <= MOST_PLAYS_BEHIND * (goal.hands.length - 1) &&
      !document.hidden
    ) {
      return this.#timer ? this.#draw() : this.#step();
    }
    const dealt = goal && goal.hand !== now?.hand && !document.hidden && asDealt(goal, this.#game);
    if (dealt) {
      clearTimeout(this.#timer);
      this.now = dealt;
      this.#wait(isStill() ? 0 : DEAL_MS);
      return this.#draw();
    }
    this.skip();
    if (goal && goal.hand !== now?.hand && !goal.board.log.length && !isStill()) this.#wait(DEAL_MS);
  }

  /** Shows a play at once, ahead of the server. @param {GameEvent} play */
  anticipate(play) {
    if (!this.isSettled) this.skip();
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#isAhead = true;
    this.#show(play);
  }

  /** Takes back an anticipated play that the server will never confirm. */
  retract() {
    if (this.#isAhead) this.skip();
  }

  /** Goes straight to the latest snapshot. */
  skip() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#isAhead = false;
    this.#stop = null;
    this.now = this.#goal;
    this.#draw();
  }

  #behind() {
    return this.#goal?.board.log.slice(this.now?.board.log.length) ?? [];
  }

  #playsBehind() {
    return this.#behind().filter((event) => event.type === "play").length;
  }

  #step() {
    while (!this.#timer && !this.#isAhead) {
      const [event] = this.#behind();
      if (!event) return this.skip();
      if (this.now?.event && this.now.board.log.length === this.#stop?.board.log.length && !isStill()) {
        this.now = this.#stop;
        this.#wait(REST_MS);
        this.#draw();
      } else this.#show(event);
    }
  }

  /** @param {GameEvent} event */
  #show(event) {
    if (!this.now || !this.#goal) return;
    this.now = advance(this.now, event, this.#goal, this.#game);
    const hold = isStill() && !WORTH_A_PAUSE.includes(event.type) ? 0 : this.#hold(this.now, event);
    const endsHand = this.#goal.board.turn === null && !this.#behind().length && !isStill();
    if (hold || endsHand) this.#wait(Math.max(hold, endsHand ? BEFORE_COUNT_MS : 0));
    this.#draw();
  }

  /** @param {number} milliseconds */
  #wait(milliseconds) {
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#step();
    }, paced(milliseconds));
  }
}

/** Playing another seat's voice, and telling who is speaking. */

const LISTEN_MS = 120;
/** Enough samples to cover the time between two listens. */
const WINDOW = 8192;
const LOUD = 0.012;
/** Bridges the gaps between words. */
const HOLD_MS = 600;

export class Speaker {
  /** True while the browser wants a tap before it will play. */
  isBlocked = false;
  #element = document.body.appendChild(document.createElement("audio"));
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    // A phone pauses it for an incoming call, and does not start it again.
    this.#element.addEventListener("pause", () => this.#block(Boolean(this.#element.srcObject)));
    this.#element.addEventListener("play", () => this.#block(false));
    addEventListener("click", () => this.isBlocked && this.play());
  }

  /** @param {MediaStream | null} voice */
  use(voice) {
    if (this.#element.srcObject === voice) return;
    this.#element.srcObject = voice;
    this.isBlocked = false;
    if (voice) this.play();
  }

  play() {
    this.#element.play().catch((error) => error.name === "NotAllowedError" && this.#block(true));
  }

  /** @param {boolean} isBlocked */
  #block(isBlocked) {
    this.isBlocked = isBlocked;
    this.#onChange();
  }
}

/** @type {AudioContext | null} */
let context = null;
let meters = 0;

export class Meter {
  isSpeaking = false;
  /** @type {MediaStream | null} */
  #stream = null;
  #stop = () => {};
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {MediaStream | null} stream */
  use(stream) {
    if (stream === this.#stream) return;
    this.#stop();
    this.#stream = stream;
    this.isSpeaking = false;
    this.#stop = stream ? this.#listen(stream) : () => {};
  }

  /** @param {MediaStream} stream @returns {() => void} Stops. */
  #listen(stream) {
    context ??= new AudioContext();
    meters += 1;
    const source = context.createMediaStreamSource(stream);
    const analyser = new AnalyserNode(context, { fftSize: WINDOW });
    source.connect(analyser);
    const samples = new Float32Array(WINDOW);
    let loudAt = Number.NEGATIVE_INFINITY;
    const timer = setInterval(() => {
      if (context?.state !== "running" && navigator.userActivation?.isActive) context?.resume().catch(() => {});
      analyser.getFloatTimeDomainData(samples);
      const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / WINDOW;
      if (Math.sqrt(power) > LOUD) loudAt = performance.now();
      const isSpeaking = performance.now() - loudAt < HOLD_MS;
      if (isSpeaking === this.isSpeaking) return;
      this.isSpeaking = isSpeaking;
      this.#onChange();
    }, LISTEN_MS);
    return () => {
      clearInterval(timer);
      source.disconnect();
      if (--meters) return;
      context?.close().catch(() => {});
      context = null;
    };
  }
}

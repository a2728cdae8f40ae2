/** Quiet sounds, made on the spot: filtered noise for card on cloth, and soft bells for news. */

import { get } from "../preferences.js";

/** @type {AudioContext | null} */
let audio = null;

// Browsers allow sound only once the player has touched the page.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (!get("sound") || typeof AudioContext === "undefined") return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

/** @param {AudioContext} context @param {number} start @param {number} seconds @param {number} volume */
function fading(context, start, seconds, volume) {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(volume, start + 0.008);
  node.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  node.connect(context.destination);
  return node;
}

/** @param {AudioContext} context @param {number} frequency @param {number} seconds */
function brush(context, frequency, seconds, delay = 0) {
  const start = context.currentTime + delay;
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * seconds), context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (const index of samples.keys()) samples[index] = Math.random() * 2 - 1;
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency }))
    .connect(fading(context, start, seconds, 0.2));
  noise.start(start);
}

/** @param {AudioContext} context @param {number[]} notes In hertz. */
function bells(context, notes) {
  for (const [index, frequency] of notes.entries()) {
    const start = context.currentTime + index * 0.11;
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(fading(context, start, 0.6, 0.06));
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

/** @type {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  play: (context) => brush(context, 1500, 0.09),
  trick: (context) => brush(context, 800, 0.25),
  draw: (context) => brush(context, 3000, 0.08),
  pluck: (context) => bells(context, [988]),
  round: (context) => {
    for (let card = 0; card < 6; card++) brush(context, 2600, 0.06, card * 0.075);
  },
  declare: (context) => bells(context, [659, 784, 988]),
  sweep: (context) => bells(context, [659, 784, 988]),
  turn: (context) => bells(context, [784, 1047]),
  count: (context) => bells(context, [587, 784]),
  won: (context) => bells(context, [523, 659, 784, 1047]),
};

/** @param {string} name An event's type, or "turn", "count" or "won". Others are silent. */
export function sound(name) {
  if (audio?.state === "running" && get("sound") && (name === "turn" || !document.hidden)) SOUNDS[name]?.(audio);
}

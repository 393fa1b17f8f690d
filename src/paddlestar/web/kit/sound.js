/** Quiet sounds, made on the spot from tones and filtered noise. */

import { preferences } from "../device/preferences.js";

const VOLUME = 0.11;
const TOO_LATE = 500;

/**
 * When it starts and how long it lasts, in seconds, and its pitch at each end, in hertz.
 * @typedef {[OscillatorType | "noise", start: number, length: number, from: number, to?: number]}
 *   Note
 */

/**
 * @param {number} gap
 * @param {...number} pitches
 * @returns {Note[]}
 */
const tune = (gap, ...pitches) => pitches.map((pitch, at) => ["triangle", at * gap, 0.35, pitch]);

/** @type {Record<import("../boards/contract.js").Sound, Note[]>} */
const SOUNDS = {
  tap: [["sine", 0, 0.05, 620, 420]],
  step: [["sine", 0, 0.06, 300, 190]],
  dice: [0, 0.07, 0.16, 0.22, 0.33].map((start) => ["noise", start, 0.04, 2200 - 2500 * start]),
  flip: [["noise", 0, 0.12, 900, 2600]],
  coin: [1568, 2093].map((pitch, at) => ["sine", at * 0.07, 0.22, pitch]),
  gem: tune(0.06, 1047, 1319, 1568, 2093),
  water: [["noise", 0, 0.6, 350, 800]],
  splash: [["noise", 0, 0.8, 1800, 250]],
  whoosh: [["noise", 0, 0.45, 300, 1700]],
  bang: [["noise", 0, 0.3, 700, 80]],
  good: tune(0.09, 523, 784),
  bad: tune(0.14, 311, 233),
  turn: tune(0.11, 659, 880),
  win: tune(0.13, 523, 659, 784, 1047, 784, 1047),
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;

/** @param {import("../boards/contract.js").Sound} name */
export function playSound(name) {
  // A browser allows no sound until the person has touched the page.
  // eslint-disable-next-line compat/compat -- a browser that cannot tell is tried anyway
  if (!preferences.sound || navigator.userActivation?.hasBeenActive === false) return;
  // The first sound opens the audio device, which must not delay the tap's own effect.
  setTimeout(async () => {
    audio ??= new AudioContext();
    const asked = performance.now();
    await wake();
    if (performance.now() - asked > TOO_LATE) return;
    for (const note of SOUNDS[name]) playNote(audio, note);
  }, 20);
}

/** After a screen lock or a call, iOS leaves it "interrupted", and may wait for a tap. */
async function wake() {
  if (audio && audio.state !== "running") await audio.resume().catch(() => {});
}

addEventListener("click", wake, true);

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function playNote(context, [type, delay, length, from, to = from]) {
  const start = context.currentTime + delay;
  const end = start + length;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
  envelope.gain.exponentialRampToValueAtTime(0.001, end);
  envelope.connect(context.destination);

  const pitched =
    type === "noise"
      ? new BiquadFilterNode(context, { type: "bandpass" })
      : new OscillatorNode(context, { type });
  pitched.frequency.setValueAtTime(from, start);
  pitched.frequency.exponentialRampToValueAtTime(to, end);
  pitched.connect(envelope);

  const source = pitched instanceof OscillatorNode ? pitched : noise(context);
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(end);
}

/** @param {AudioContext} context */
function noise(context) {
  if (!hiss) {
    hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = hiss.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = 4 * Math.random() - 2;
  }
  return new AudioBufferSourceNode(context, { buffer: hiss });
}

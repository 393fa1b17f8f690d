/** Reading aloud, for those who cannot read yet. */

import { preferences } from "../device/preferences.js";

/** An engine that never says that it has finished must not hold up the game. */
const LONGEST = { start: 2000, letter: 150 };

/** Until all that was to be said has been. */
let speaking = Promise.resolve();
/** @type {Map<SpeechSynthesisUtterance, () => void>} What ends the wait for each. */
const unfinished = new Map();

/** Only the device's own voices: any other would send the players' names to its maker. */
function deviceVoice() {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    ({ lang, localService }) => localService && lang.split(/[-_]/)[0] === preferences.language,
  );
  return voices.find((voice) => voice.default) ?? voices.at(0);
}

export function canSpeak() {
  return deviceVoice() !== undefined;
}

/** @param {string} sentence */
export function speak(sentence) {
  const voice = preferences.speech && deviceVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(sentence);
  Object.assign(utterance, { voice, lang: voice.lang });
  const before = speaking;
  speaking = new Promise((resolve) => {
    const finish = () => {
      unfinished.delete(utterance);
      resolve();
    };
    unfinished.set(utterance, finish);
    utterance.onend = utterance.onerror = finish;
    before.then(() => setTimeout(finish, LONGEST.start + LONGEST.letter * sentence.length));
  });
  speechSynthesis.speak(utterance);
}

export function allSaid() {
  return speaking;
}

/** Drops what has not been said yet. */
export function hush() {
  if (unfinished.size === 0) return;
  speechSynthesis.cancel();
  for (const finish of unfinished.values()) finish();
}

/** Some browsers list their voices only a while after they are first asked. */
export function prepareSpeech() {
  deviceVoice();
}

if (preferences.speech) prepareSpeech();
// iOS speaks only after a tap has made it speak.
addEventListener("click", function unlock() {
  if (!preferences.speech || !canSpeak()) return;
  speak(" ");
  removeEventListener("click", unlock);
});

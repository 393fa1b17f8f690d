/** Fetches each language's texts once. */

import { Voice } from "../kit/voice.js";
import { request } from "./api.js";

/** @type {Map<string, Voice>} */
const voices = new Map();

/** @param {string} language */
export async function loadVoice(language) {
  const voice = voices.get(language) ?? new Voice(language, await request(`texts/${language}`));
  voices.set(language, voice);
  return voice;
}

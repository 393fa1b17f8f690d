/** Fetches each language's texts once, and those of a seldom-used part when it is opened. */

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

/**
 * The voice, knowing also the texts of `part`.
 * @param {Voice} voice
 * @param {"coach" | "editor" | "group" | "guide" | "local" | "maps"} part One that tables/page_parts.py
 *   keeps out of the first load.
 */
export async function withPart(voice, part) {
  return voice.knowing(await request(`texts/${voice.language}?part=${part}`));
}

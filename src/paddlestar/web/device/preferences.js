/** How this device likes the page. */

import { recall, remember } from "./storage.js";

/** Each language, by its own name. */
export const LANGUAGES = { en: "English", fi: "Suomi", sv: "Svenska" };

/** How many times faster than normal each pace animates. */
export const PACES = { calm: 0.65, normal: 1, quick: 2.2, instant: Infinity };

const defaults = {
  language: browserLanguage(),
  theme: "auto",
  pace: /** @type {keyof typeof PACES} */ ("normal"),
  sound: true,
  speech: false,
  autoEnd: true,
};

/** @typedef {typeof defaults} Preferences */

/** @type {Preferences} */
export const preferences = { ...defaults, ...recall("preferences") };

const changes = new EventTarget();

/**
 * @template {keyof Preferences} Name
 * @param {Name} name
 * @param {Preferences[Name]} value
 */
export function prefer(name, value) {
  preferences[name] = value;
  remember("preferences", { [name]: value });
  changes.dispatchEvent(new Event(name));
}

/**
 * @param {keyof Preferences} name
 * @param {() => void} listener
 * @param {AbortSignal} [until]
 */
export function onPreference(name, listener, until) {
  changes.addEventListener(name, listener, { signal: until });
}

function browserLanguage() {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
  return wanted.find((language) => Object.hasOwn(LANGUAGES, language)) ?? "en";
}

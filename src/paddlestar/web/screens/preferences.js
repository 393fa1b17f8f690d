/** The fields for this device's own preferences. */

import { LANGUAGES, PACES, prefer, preferences } from "../device/preferences.js";
import { choice, toggle } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { playSound } from "../kit/sound.js";
import { canSpeak, hush, prepareSpeech, speak } from "../kit/speech.js";

/** @param {import("../kit/voice.js").Voice} voice */
export function preferenceFields(voice) {
  const say = (/** @type {string} */ key) => voice.say(`page.preferences.${key}`);
  /**
   * @param {"theme" | "pace"} name
   * @param {string[]} values
   */
  const oneOf = (name, values) =>
    choice(
      say(`${name}.name`),
      values.map((value) => [value, say(`${name}.${value}`)]),
      preferences[name],
      (value) => prefer(name, value),
    );
  const setSound = (/** @type {boolean} */ on) => {
    prefer("sound", on);
    playSound("good");
  };
  prepareSpeech();
  const unspoken = html("p", { class: "message", role: "status" });
  const setSpeech = (/** @type {boolean} */ on) => {
    prefer("speech", on);
    fill(unspoken, on && !canSpeak() && say("speech_missing"));
    hush();
    speak(say("speech_on"));
  };
  return html(
    "div",
    { class: "preferences" },
    toggle(say("sound"), preferences.sound, setSound),
    toggle(say("speech"), preferences.speech, setSpeech),
    unspoken,
    toggle(say("auto_end"), preferences.autoEnd, (on) => prefer("autoEnd", on)),
    oneOf("pace", Object.keys(PACES)),
    oneOf("theme", ["auto", "light", "dark"]),
    choice(say("language"), Object.entries(LANGUAGES), preferences.language, (language) =>
      prefer("language", language),
    ),
  );
}

/** The picture and the name above a game's set-up and its rules. */

import { loadCover } from "../boards/load.js";
import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { ruleSetName } from "./rulebook.js";

/**
 * @param {import("../kit/voice.js").Voice} voice
 * @param {string} game
 * @param {string} preset
 * @param {HTMLElement} action
 */
export async function boxLid(voice, game, preset, action) {
  return html(
    "div",
    { class: "box-lid" },
    await loadCover(game, preset),
    button(voice.say("page.home.back"), "back", "#/", "round"),
    html(
      "div",
      { class: "box-words" },
      html("h1", {}, voice.say(`${game}.name`)),
      html("p", { class: "edition" }, ruleSetName(voice, { game, preset })),
      html("p", { class: "soft" }, voice.say(`${game}.blurb`)),
      action,
    ),
  );
}

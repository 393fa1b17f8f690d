/** What stands in for a screen that could not be opened. */

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { Voice } from "../kit/voice.js";
import { Refusal } from "../net/api.js";

/** The texts come from the server too, so these few must do without it. */
const LAST_RESORT = new Voice("en", {
  "page.trouble.title": "That did not work",
  "page.trouble.unreachable": "The server does not answer. Is Paddlestar still running?",
  "page.trouble.again": "Try again",
  "page.home.back": "All games",
});

/**
 * @param {unknown} error
 * @param {Voice} [voice]
 */
export function troubleScreen(error, voice = LAST_RESORT) {
  const isRefusal = error instanceof Refusal;
  if (!isRefusal) reportError(error);
  return html(
    "main",
    { class: "page trouble" },
    html("img", { src: "icon.svg", alt: "", width: 72, height: 72 }),
    html("h1", {}, voice.say("page.trouble.title")),
    html("p", { role: "alert" }, isRefusal ? error.words(voice) : String(error)),
    html(
      "div",
      { class: "row" },
      button(voice.say("page.home.back"), "home", "#/", "primary"),
      button(voice.say("page.trouble.again"), "again", () => location.reload()),
    ),
  );
}

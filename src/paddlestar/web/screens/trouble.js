/** What stands in for a screen that could not be opened. */

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { Voice } from "../kit/voice.js";
import { Refusal } from "../net/api.js";
import { fetchServer } from "../net/server.js";

const RETRY = 3000;

/** The texts come from the server too, so these few must do without it. */
const LAST_RESORT = new Voice("en", {
  "page.trouble.title": "That did not work",
  "page.trouble.unreachable": "The server does not answer. Is Paddlestar still running?",
  "page.trouble.again": "Try again",
  "page.home.back": "All games",
});

/**
 * @param {unknown} error
 * @param {AbortSignal} left
 * @param {Voice} [voice]
 */
export function troubleScreen(error, left, voice = LAST_RESORT) {
  const isRefusal = error instanceof Refusal;
  if (!isRefusal) reportError(error);
  else if (error.status === 0) reloadWhenBack(left);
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

/** @param {AbortSignal} left */
function reloadWhenBack(left) {
  const reload = () => left.aborted || location.reload();
  setTimeout(() => left.aborted || fetchServer().then(reload, () => reloadWhenBack(left)), RETRY);
}

/** What stands in for a screen that could not be opened, or for a press that came to nothing. */

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { Voice } from "../kit/voice.js";
import { isLost, persist, Refusal } from "../net/api.js";
import { pause } from "../net/retry.js";
import { fetchServer } from "../net/server.js";

const TIME_TO_READ = 3000;

/** The texts come from the server too, so these few must do without it. */
const LAST_RESORT = new Voice("en", {
  "page.trouble.title": "That did not work",
  "page.trouble.unreachable": "The server does not answer. Is Paddlestar still running?",
  "page.trouble.fault": "Paddlestar's page has a fault: {fault}",
  "page.trouble.again": "Try again",
  "page.home.back": "All games",
  "page.close": "Close",
});

/**
 * @param {unknown} error
 * @param {{left: AbortSignal, again: () => unknown, voice?: Voice}} context
 */
export function troubleScreen(error, { left, again, voice = LAST_RESORT }) {
  if (!(error instanceof Refusal)) reportError(error);
  if (isLost(error)) pause(TIME_TO_READ).then(() => persist(fetchServer, left).then(again, again));
  const words =
    error instanceof Refusal
      ? error.words(voice)
      : voice.say("page.trouble.fault", { fault: String(error) });
  return html(
    "main",
    { class: "page trouble" },
    html("img", { src: "icon.svg", alt: "", width: 72, height: 72 }),
    html("h1", {}, voice.say("page.trouble.title")),
    html("p", { role: "alert" }, words),
    html(
      "div",
      { class: "row" },
      button(voice.say("page.home.back"), "home", "#/", "primary"),
      button(voice.say("page.trouble.again"), "again", () => location.reload()),
    ),
  );
}

/**
 * Tells a refusal that no screen had a place for.
 * @param {PromiseRejectionEvent} event
 * @param {Voice} [voice]
 */
export function troubleSheet(event, voice = LAST_RESORT) {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  if (document.querySelector(".sheet.refused")) return;
  const words = html("p", { role: "alert" }, event.reason.words(voice));
  openSheet(voice, voice.say("page.trouble.title"), words, { style: "narrow refused" });
}

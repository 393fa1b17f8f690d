/** Speaking to a screen reader or aloud, and placing the focus. */

import { html } from "./dom.js";
import { speak } from "./speech.js";

const MOST_KEPT = 20;

/** @param {string} sentence */
export function announce(sentence) {
  const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  announcer.append(html("p", {}, sentence));
  if (announcer.childElementCount > MOST_KEPT) announcer.firstElementChild?.remove();
  speak(sentence);
}

/**
 * Names a new screen, and starts the reading at its heading.
 * @param {HTMLElement} root
 */
export function arrive(root) {
  const heading = root.querySelector("h1");
  if (!heading) return;
  document.title = [...new Set([heading.textContent, "Paddlestar"])].join(" · ");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

let pointing = true;
addEventListener("keydown", () => (pointing = false), true);
// A screen reader's press is a click with no pointer behind it.
addEventListener("click", ({ detail }) => (pointing = detail > 0), true);

/** Whether the last thing that the person did was with a finger or a mouse. */
export function isPointing() {
  return pointing;
}

/** A sheet of paper over the screen. The browser's own dialog traps the focus and gives it back. */

import { button } from "./controls.js";
import { html } from "./dom.js";

/**
 * @param {import("./voice.js").Voice} voice
 * @param {string} title
 * @param {import("./dom.js").Child} content
 * @param {{style?: string, picture?: Node}} [look]
 */
export function openSheet(voice, title, content, { style = "", picture } = {}) {
  const close = button(voice.say("page.close"), "close", () => sheet.close(), "round quiet");
  const sheet = html(
    "dialog",
    { class: `sheet ${style}`, "aria-label": title },
    html("div", { class: "sheet-head" }, picture, html("h2", {}, title), close),
    // It may scroll, so the keyboard must be able to reach it.
    html("div", { class: "sheet-body", tabindex: 0 }, content),
  );
  sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
  return sheet;
}

/**
 * Asks before something that cannot be undone.
 * @param {import("./voice.js").Voice} voice
 * @param {string} deed The title, and the words on the button.
 * @param {string} consequence
 * @param {() => unknown} onSure
 */
export function makeSure(voice, deed, consequence, onSure) {
  const answers = html(
    "div",
    { class: "menu" },
    button(voice.say("page.cancel"), "back", () => {}),
    button(deed, "yes", onSure, "primary"),
  );
  const sheet = openSheet(voice, deed, [html("p", {}, consequence), answers], { style: "narrow" });
  answers.addEventListener("click", () => sheet.close(), true);
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

export function isSheetOpen() {
  return document.querySelector("dialog[open]") !== null;
}

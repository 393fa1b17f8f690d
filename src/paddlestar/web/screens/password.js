/** Asks for the password that some servers want before they make a table. */

import { preferences } from "../device/preferences.js";
import { submitButton } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { loadVoice } from "../net/texts.js";
import { FormErrors } from "./form-errors.js";

/**
 * Asks until `attempt` takes the password. Gives its answer, or nothing if the person gives up.
 * @template Answer
 * @param {(password: string) => Promise<Answer>} attempt
 * @returns {Promise<Answer | undefined>}
 */
export async function withPassword(attempt) {
  const voice = await loadVoice(preferences.language);
  const say = (/** @type {string} */ key) => voice.say(`page.password.${key}`);
  const formErrors = new FormErrors(voice);
  const field = html("input", { type: "password", required: true, autofocus: true });
  return new Promise((resolve) => {
    const onsubmit = formErrors.submitting(async () => {
      resolve(await attempt(field.value));
      sheet.close();
    });
    const form = html(
      "form",
      { class: "stack", onsubmit },
      html("p", { class: "soft" }, say("why")),
      html("label", { class: "field" }, say("name"), field),
      formErrors.element,
      submitButton(say("go"), "key"),
    );
    const sheet = openSheet(voice, say("title"), form, { style: "narrow" });
    sheet.addEventListener("close", () => resolve(undefined));
  });
}

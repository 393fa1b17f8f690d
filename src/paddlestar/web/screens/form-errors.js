/** The line in a form that says why the server refused. */

import { fill, html } from "../kit/dom.js";
import { Refusal } from "../net/api.js";

export class FormErrors {
  element = html("p", { class: "message refusal", role: "alert" });

  /** @param {import("../kit/voice.js").Voice} voice */
  constructor(voice) {
    this.voice = voice;
  }

  /**
   * Says whether it worked.
   * @param {() => unknown} action
   */
  async attempt(action) {
    fill(this.element);
    try {
      await action();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(this.element, error.words(this.voice));
      this.element.scrollIntoView({ block: "nearest" });
      return false;
    }
  }

  /**
   * A form's `onsubmit`.
   * @param {(event: SubmitEvent) => unknown} action
   */
  submitting(action) {
    return (/** @type {SubmitEvent} */ event) => {
      event.preventDefault();
      return this.attempt(() => action(event));
    };
  }
}

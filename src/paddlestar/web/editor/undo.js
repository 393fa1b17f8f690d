/** What has been done in the editor, and the buttons that undo and redo it. */

import { button } from "../kit/controls.js";
import { html, set } from "../kit/dom.js";

/**
 * @typedef {object} Step
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {string} [field] What is typed into one field without a break is one step.
 */

export class Steps {
  /** @type {Step[]} */
  done = [];
  /** @type {Step[]} */
  undone = [];

  /** @param {Step} step It is done now. */
  take(step) {
    const goesOn = step.field && this.undone.length === 0 && this.done.at(-1)?.field === step.field;
    const { undo } = (goesOn && this.done.pop()) || step;
    this.done.push({ ...step, undo });
    this.undone = [];
    step.redo();
  }

  undo() {
    const step = this.done.pop();
    if (step) this.undone.push(step);
    step?.undo();
  }

  redo() {
    const step = this.undone.pop();
    if (step) this.done.push(step);
    step?.redo();
  }
}

/**
 * @param {import("../kit/voice.js").Voice} voice
 * @param {Steps} steps
 * @returns {import("./editor.js").Part}
 */
export function undoButtons(voice, steps) {
  const [undo, redo] = /** @type {const} */ (["undo", "redo"]).map((way) => {
    const label = voice.say(`page.keep.${way}`);
    const each = button(label, "undo", () => steps[way](), `round quiet ${way}`);
    return set(each, { "data-repeats": true });
  });
  // Not `disabled`, which would drop the focus at the last step.
  const refresh = () => {
    undo.ariaDisabled = String(steps.done.length === 0);
    redo.ariaDisabled = String(steps.undone.length === 0);
  };
  return { element: html("div", { class: "undo-buttons" }, undo, redo), refresh };
}

/** The buttons beside whose turn it is: hint and take back while choosing, skip while watching. */

import { button } from "../kit/controls.js";
import { fill } from "../kit/dom.js";
import { isSheetOpen } from "../kit/sheet.js";

export class TurnTools {
  #seat = 0;

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {{onHint: () => void, onSkip: () => void, onTakeBack: (seat: number) => void}} listener
   */
  constructor({ voice, status, left }, { onHint, onSkip, onTakeBack }) {
    const takeBack = () => onTakeBack(this.#seat);
    this.takeBack = button(voice.say("page.table.take_back"), "undo", takeBack, "small take-back");
    this.skip = button(voice.say("page.table.skip"), "skip", onSkip, "small skip");
    this.hint = button(voice.say("page.coach.hint"), "bulb", onHint, "small hint");
    this.hint.hidden = true;
    this.takeBack.ariaKeyShortcuts = "Control+Z Meta+Z";
    this.skip.ariaKeyShortcuts = "Escape";
    fill(status.tools, this.hint, this.takeBack, this.skip);
    this.offerTakeBack(undefined);
    addEventListener("keydown", (event) => this.#shortcut(event), { signal: left });
  }

  /** @param {number | undefined} seat Who may take back, if anyone. */
  offerTakeBack(seat) {
    this.skip.hidden = true;
    this.takeBack.hidden = seat === undefined;
    this.#seat = seat ?? 0;
  }

  withdrawTakeBack() {
    this.takeBack.hidden = true;
  }

  offerSkip() {
    this.skip.hidden = false;
  }

  clear() {
    this.offerTakeBack(undefined);
  }

  /** @param {KeyboardEvent} event */
  #shortcut({ key, ctrlKey, metaKey }) {
    const isUndo = key === "z" && (ctrlKey || metaKey);
    const tool = isUndo ? this.takeBack : key === "Escape" && this.skip;
    if (tool && !tool.hidden && !isSheetOpen()) tool.click();
  }
}

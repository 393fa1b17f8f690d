/** Calls a person to their turn, also when they are looking at another tab. */

import { playSound } from "../kit/sound.js";

export class TurnAlert {
  #title = document.title;

  /** @param {AbortSignal} left */
  constructor(left) {
    this.left = left;
  }

  /**
   * @param {string} headline
   * @param {boolean} isNews
   */
  call(headline, isNews) {
    if (this.left.aborted) return;
    document.title = `● ${headline} · ${this.#title}`;
    if (isNews) playSound("turn"); // not through the scene, which is silent while hidden
  }

  dismiss() {
    if (!this.left.aborted) document.title = this.#title;
  }
}

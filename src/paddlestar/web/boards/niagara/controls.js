/** The buttons under the board. */

import { isPointing } from "../../kit/announce.js";
import { fill, html } from "../../kit/dom.js";

export class Controls {
  #row = html("div", { class: "niagara-controls" });
  #actions;
  #stage;
  /** @type {string[]} */
  #hinted = [];
  /** @type {HTMLElement[]} Buttons that stay beside whatever else is shown. */
  extras = [];

  /** @param {import("./types.js").Table} table */
  constructor({ actions, stage }) {
    this.#stage = stage;
    this.#actions = actions;
  }

  /** @param {...import("../../kit/dom.js").Child} buttons */
  show(...buttons) {
    fill(this.#row, ...buttons, this.extras);
    // WebKit can leave the place of the buttons hidden if a row that is there fills up later.
    if (!this.#row.firstChild) this.#row.remove();
    else if (!this.#row.parentNode) this.#actions.append(this.#row);
    this.highlight(this.#hinted);
  }

  /** After a press that has replaced every choice, the focused one too. */
  refocus() {
    if (isPointing()) return;
    const first =
      this.#stage.querySelector("[data-first]") ??
      this.#row.querySelector("[data-first]") ??
      this.#row.querySelector("button");
    /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
  }

  /** @param {string[]} moves */
  highlight(moves) {
    this.#hinted = moves;
    for (const button of [this.#row, this.#stage].flatMap((part) => [...part.querySelectorAll("button")])) {
      const leadsTo = button.dataset.leadsTo?.split(",") ?? [button.dataset.move];
      button.classList.toggle("hinted", moves.some((move) => leadsTo.includes(move)));
    }
  }

  destroy() {
    this.#row.remove();
  }
}

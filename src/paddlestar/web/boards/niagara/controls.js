/** The buttons under the board. */

import { fill, html } from "../../kit/dom.js";

export class Controls {
  #row = html("div", { class: "niagara-controls" });
  #stage;

  /** @param {import("../contract.js").Table} table */
  constructor({ actions, stage }) {
    this.#stage = stage;
    actions.append(this.#row);
  }

  /** @param {...import("../../kit/dom.js").Child} buttons */
  show(...buttons) {
    fill(this.#row, ...buttons);
  }

  /** After a press that has replaced every choice, the focused one too. */
  refocus() {
    const first =
      this.#stage.querySelector("[data-first]") ??
      this.#row.querySelector("[data-first]") ??
      this.#row.querySelector("button");
    /** @type {HTMLElement | null} */ (first)?.focus({ preventScroll: true });
  }

  /** @param {string[]} moves */
  highlight(moves) {
    for (const button of this.#row.querySelectorAll("button")) {
      button.classList.toggle("hinted", moves.includes(button.dataset.move ?? ""));
    }
  }

  destroy() {
    this.#row.remove();
  }
}

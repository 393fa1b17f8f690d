/** Says what would happen at a target and, once it is pinned by a tap, offers to do it. */

import { offerButton } from "../../../kit/action.js";
import { fill, html, set } from "../../../kit/dom.js";
import { icon } from "../sprites.js";

/** @typedef {import("./targets.js").Aim} Aim */

/** About how many pixels the note needs above or below its target. */
const HEIGHT = 150;

export class Note {
  element = html("div", { class: "star-note", hidden: true });
  /** @type {HTMLElement[]} */
  #buttons = [];

  /**
   * @param {import("../types.js").Table} table
   * @param {import("../map/camera.js").Camera} camera
   */
  constructor(table, camera) {
    this.table = table;
    this.camera = camera;
  }

  hide() {
    for (const button of this.#buttons) button.remove();
    this.#buttons = [];
    fill(set(this.element, { hidden: true }));
  }

  focus() {
    this.#buttons[0]?.focus();
  }

  /**
   * @param {import("../map/atlas.js").Point} space
   * @param {Aim[]} aims
   * @param {boolean} pinned
   */
  show(space, aims, pinned) {
    const { actions } = this.table;
    this.hide();
    if (pinned) this.#buttons = aims.map((aim) => this.#button(aim));
    // Where the large buttons have left room, it is under the thumb and covers none of the map.
    if (pinned && !actions.querySelector(":scope > :not(.aside, .back)")) {
      return actions.append(...this.#buttons);
    }
    fill(this.element, pinned ? this.#buttons : aims.map(entry));
    const { x, y } = this.camera.toScreen(space);
    const { height } = this.camera.window;
    const comesFromAbove = (aims[0].sketch.line?.[0] ?? space).y < space.y;
    const side = y < HEIGHT || (comesFromAbove && y < height - HEIGHT) ? "below" : "above";
    const half = y < height / 2 ? "upper" : "lower";
    set(this.element, {
      class: `star-note ${side} ${half} ${pinned ? "pinned" : ""}`,
      style: { "--x": `${x}px`, "--y": `${y}px` },
      hidden: false,
    });
  }

  /** @param {Aim} aim */
  #button({ offer, words, picture, notes }) {
    const action = { label: words, picture: icon(picture), detail: notes.join(" "), primary: true };
    const button = offerButton(this.table, offer, action);
    button.classList.add("considered");
    return button;
  }
}

/** @param {Aim} aim */
function entry({ words, picture, notes }) {
  const lines = notes.map((note) => html("p", {}, note));
  return html("div", {}, html("strong", {}, icon(picture), words), lines);
}

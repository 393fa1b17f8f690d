/** The clear discs that the canoes ride on, and the arrow that shows which arm is next. */

import { drawing, fill, svg } from "../../kit/dom.js";
import { disc } from "./art/things.js";
import { SPACES, beyond, placed, side } from "./layout.js";

const CHEVRONS = `<path class="next-arm"
  d="M-22-15L-8 0-22 15H-11L3 0-11-15ZM-2-15L12 0-2 15H9L23 0 9-15Z"/>`;

export class Discs {
  /** @type {Map<string, SVGGElement>} */
  #discs = new Map();
  /** The one that goes over the fall. */
  #spare = svg("g", { opacity: 0 }, disc());
  #arrow = drawing(CHEVRONS);
  #table;

  /** @param {SVGGElement} layer @param {import("./types.js").Table} table */
  constructor(layer, table) {
    this.#table = table;
    for (const [space, spot] of Object.entries(SPACES)) {
      if (space === "dock") continue;
      this.#discs.set(space, svg("g", { style: { transform: placed(spot) } }, disc()));
    }
    fill(layer, [...this.#discs.values()], this.#spare, this.#arrow);
  }

  /** @param {string} arm */
  pointTo(arm) {
    this.#arrow.dataset.arm = arm;
    this.#arrow.style.transform = placed({ x: 745, y: side(arm) * 71, turn: side(arm) * 49 });
  }

  /**
   * Moves the discs of one arm's course a step. They are all alike, so each slides in from the
   * space above its own.
   * @param {string} arm
   * @param {number} duration
   */
  push(arm, duration) {
    const { board, motion } = this.#table;
    this.pointTo(arm);
    let from = { transform: placed({ ...SPACES.dock, size: 0.7 }), opacity: 0 };
    const slides = [];
    for (const space of board.courses[arm]) {
      const element = this.#discs.get(space);
      if (!element) continue;
      const to = { transform: placed(SPACES[space]), opacity: 1 };
      slides.push(motion.animate(element, [from, to], duration));
      from = to;
    }
    const over = [
      from,
      { transform: placed({ ...beyond(arm), size: 0.8 }), opacity: 0.8, offset: 0.85 },
      { transform: placed({ ...beyond(arm), size: 0.5 }), opacity: 0 },
    ];
    return Promise.all([...slides, motion.animate(this.#spare, over, duration)]);
  }
}

/** The tokens that still lie face down, and the turning of one. */

import { fill, html, picture, svg } from "../../../kit/dom.js";
import { px } from "../map/camera.js";
import { token } from "../sprites.js";

/** @param {string} face */
export function tokenPicture(face) {
  return picture("-24 -24 52 52", token(face));
}

export class Tokens {
  /** @type {Map<string, SVGElement>} */
  #discs = new Map();

  /**
   * @param {import("../types.js").Table} table
   * @param {import("../map/atlas.js").Atlas} atlas
   */
  constructor(table, atlas) {
    this.table = table;
    this.atlas = atlas;
    for (const { id, x, y, kind } of atlas.stops) {
      if (kind !== "city") continue;
      const attributes = { transform: `translate(${x} ${y})`, "data-token": id };
      this.#discs.set(id, svg("g", attributes, token("face-down")));
    }
    this.lying = svg("svg", { class: "star-layer star-tokens" }, [...this.#discs.values()]);
    this.element = html("div", { "aria-hidden": true }, this.lying);
  }

  /** @param {string[]} faceDown */
  show(faceDown) {
    for (const [city, disc] of this.#discs) disc.classList.toggle("gone", !faceDown.includes(city));
  }

  /**
   * Lifts a token, turns it over and holds it up to be seen.
   * @param {string} city
   * @param {string} face
   * @param {() => void} onSeen
   */
  async flip(city, face, onSeen) {
    const { motion } = this.table;
    const { x, y } = this.atlas.at(city);
    const disc = html("div", { class: "disc" }, tokenPicture("face-down"));
    const holder = html(
      "div",
      { class: `star-flip ${face}`, style: { translate: px(x, y) } },
      disc,
    );
    this.#discs.get(city)?.classList.add("gone");
    this.element.append(holder);
    const [lying, onEdge] = ["scale(0.4)", "translateY(-14px) scale(0.06, 0.85)"];
    await motion.animate(disc, { transform: [lying, onEdge] }, 260, { easing: "ease-in" });
    fill(disc, tokenPicture(face));
    holder.classList.add("seen");
    onSeen();
    await motion.animate(disc, { transform: [onEdge, "none"] }, 240, { easing: "ease-out" });
    await motion.wait(face === "star" ? 1400 : face === "blank" ? 350 : 700);
    holder.remove();
  }
}

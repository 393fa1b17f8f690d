/** The gems that lie at the five sites. */

import { fill, svg } from "../../kit/dom.js";
import { GEMS, PILE, pile } from "./art/gems.js";
import { ring } from "./art/pen.js";
import { SITES, SITE_RADIUS } from "./layout.js";
import { standing } from "./scene.js";

/**
 * A small number on a light disc.
 * @param {number | string} text
 * @param {string} [kind]
 */
export function tag(text, kind = "") {
  return svg("g", { class: `tag ${kind}` }, svg("circle", { r: 17 }), svg("text", {}, text));
}

export class Heaps {
  /** @type {Record<string, Record<string, number>>} */
  #counts = {};
  /** @type {Record<string, SVGGElement>} */
  #sites = {};

  /** @param {SVGGElement} layer */
  constructor(layer) {
    for (const [site, { x, y }] of Object.entries(SITES)) {
      const ground = svg("circle", { cx: x, cy: y, r: SITE_RADIUS, fill: "none" });
      this.#sites[site] = svg("g", { "data-site": site });
      layer.append(svg("g", {}, ground, this.#sites[site]));
    }
  }

  /** @param {import("./types.js").View} view */
  show(view) {
    for (const site in SITES) {
      if (JSON.stringify(view.sites[site]) === JSON.stringify(this.#counts[site])) continue;
      this.#counts[site] = { ...view.sites[site] };
      this.#draw(site);
    }
  }

  /** @param {string} site @param {string} colour @param {number} change */
  add(site, colour, change) {
    this.#counts[site][colour] = (this.#counts[site][colour] ?? 0) + change;
    this.#draw(site);
  }

  /** For a gem to fly to or from. @param {string} site */
  anchor(site) {
    return /** @type {Element} */ (this.#sites[site].previousSibling);
  }

  /**
   * Where one colour lies: all over the site, or in its own corner when there are several.
   * @param {string} site
   * @param {string} colour
   */
  spot(site, colour) {
    const colours = this.#colours(site);
    const centre = SITES[site];
    if (colours.length < 2 || !colours.includes(colour)) return { ...centre, radius: SITE_RADIUS };
    const corners = ring(centre.x, centre.y, colours.length, () => 20 + 3 * colours.length, 4);
    const [x, y] = corners[colours.indexOf(colour)];
    return { x, y, radius: 32 - 2 * colours.length };
  }

  /** @param {string} site */
  #colours(site) {
    return GEMS.filter((colour) => this.#counts[site][colour] > 0);
  }

  /** @param {string} site */
  #draw(site) {
    const colours = this.#colours(site);
    const heaps = colours.map((colour) => {
      const count = this.#counts[site][colour];
      const lying = colours.length > 1 ? 1 : Math.min(count, PILE.length);
      const { x, y, radius } = this.spot(site, colour);
      const outward = Math.atan2(y - SITES[site].y, x - SITES[site].x);
      const edge = { x: x + radius * Math.cos(outward), y: y + radius * Math.sin(outward) };
      const total = count > lying && standing({ ...edge, size: 0.75 }, tag(count));
      return [standing({ x, y }, pile(colour, lying)), total];
    });
    fill(this.#sites[site], heaps);
  }
}

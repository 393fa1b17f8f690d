/**
 * The picture's layers, fitted to the stage. The landscape has a layer of its own, so that it is
 * painted once however much moves over it.
 */

import { drawing, html, svg } from "../../kit/dom.js";
import { landscape } from "./art/landscape.js";
import { scatter } from "./art/pen.js";
import { BRINK, FOOT_OF_FALL, FRAME, SPACES, placed } from "./layout.js";

/**
 * Stands something at a spot, the right way up whichever way the river runs.
 * @param {import("./layout.js").Point & {size?: number}} spot
 * @param {...import("../../kit/dom.js").Child} art
 */
export function standing(spot, ...art) {
  return svg("g", { style: { transform: placed(spot) } }, svg("g", { class: "upright" }, ...art));
}

export class Scene {
  /** From the bottom up. */
  layers = {
    discs: svg("g"),
    glow: svg("g"),
    banks: svg("g"),
    route: svg("g"),
    canoes: svg("g"),
    notes: svg("g"),
  };
  targets = svg("svg", { class: "layer" });
  /** What the target under the pointer would do; a screen reader has it as the target's name. */
  caption = html("p", { class: "caption", "aria-hidden": true });
  /** For a button that has no room under the board. */
  corner = html("div", { class: "corner" });
  /** For a gem to fly from. */
  fall = svg("circle", { cx: BRINK + 50, r: 1, fill: "none" });
  #world;
  #watcher;
  #toScreen = new DOMMatrix();

  /** @param {HTMLElement} stage @param {number} players */
  constructor(stage, players) {
    const layer = { class: "layer", "aria-hidden": true };
    this.#world = html(
      "div",
      { class: "world" },
      svg("svg", layer, drawing(landscape(players))),
      ripples(),
      svg("svg", layer, Object.values(this.layers), this.fall),
      mist(),
      this.targets,
    );
    this.root = html("div", { class: "niagara" }, this.#world, this.caption, this.corner);
    stage.append(this.root);
    this.#watcher = new ResizeObserver(([{ contentRect }]) => this.#fit(contentRect));
    this.#watcher.observe(this.root);
  }

  /** Where a pointer is in the picture. @param {MouseEvent} event */
  pointAt({ clientX, clientY }) {
    const { x, y } = this.root.getBoundingClientRect();
    return new DOMPoint(clientX - x, clientY - y).matrixTransform(this.#toScreen.inverse());
  }

  destroy() {
    this.#watcher.disconnect();
    this.root.remove();
  }

  /** @param {{width: number, height: number}} room */
  #fit({ width, height }) {
    const down = height > width;
    const [long, short] = down ? [height, width] : [width, height];
    const length = FRAME.length + (long > 800 ? FOOT_OF_FALL : 0);
    const scale = Math.min(long / length, short / FRAME.width);
    const axes = down ? [0, scale, scale, 0] : [scale, 0, 0, scale];
    this.#toScreen = new DOMMatrix([...axes, width / 2, height / 2]).translate(-length / 2);
    this.#world.style.transform = this.#toScreen.toString();
    this.root.classList.toggle("down", down);
    this.root.classList.toggle("small", scale < 0.62);
  }
}

/** Glints that drift downstream. They are HTML, which a browser can move without painting. */
function ripples() {
  const random = scatter(1759);
  const afloat = Object.values(SPACES).slice(0, -1);
  return afloat.flatMap(({ x, y }) =>
    [-1, 1].map((bank) => drifting("ripple", x - 70, y + bank * (20 + 50 * random()), random())),
  );
}

function mist() {
  return [-190, -110, 110, 190].map((y, index) => drifting("mist", BRINK + 62, y, index * 0.37));
}

/** @param {string} kind @param {number} x @param {number} y @param {number} phase */
function drifting(kind, x, y, phase) {
  return html("i", { class: kind, style: { left: `${x}px`, top: `${y}px`, "--phase": phase } });
}

/**
 * The picture's layers, fitted to the stage. The landscape is an image, so that its thousand
 * shapes cost nothing when something moves over them.
 */

import { html, svg } from "../../kit/dom.js";
import { landscape } from "./art/landscape.js";
import { scatter, toned } from "./art/pen.js";
import { BRINK, FOOT_OF_FALL, FRAME, SPACES, placed } from "./layout.js";

/** All of the landscape, which reaches beyond the frame so that it fills any screen. */
const COUNTRY = { x: -420, y: -700, width: 1940, height: 1400 };
const SHOALS = 2;

/**
 * Stands something at a spot, the right way up whichever way the river runs.
 * @param {import("./layout.js").Point & {size?: number}} spot
 * @param {...import("../../kit/dom.js").Child} art
 */
export function standing(spot, ...art) {
  return svg("g", { style: { transform: placed(spot) } }, svg("g", { class: "upright" }, ...art));
}

export class Scene {
  /** From the bottom up. Each is a picture of its own, which is reused while others change. */
  layers = {
    glow: svg("g"),
    discs: svg("g"),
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
    const [glow, ...pieces] = [...Object.values(this.layers), this.fall].map((part) =>
      svg("svg", layer, part),
    );
    this.#world = html(
      "div",
      { class: "world" },
      backdrop(players),
      glow, // parted from the pieces by what moves, so that a new glow paints no gem again
      ripples(),
      pieces,
      mist(),
      html("div", { class: "glass", style: covering(COUNTRY) }),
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
    for (const { src } of this.#world.querySelectorAll("img")) URL.revokeObjectURL(src);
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

/** @param {typeof COUNTRY} box */
function covering({ x, y, width, height }) {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** One image for each theme, since an image cannot see the page's. @param {number} players */
function backdrop(players) {
  const { x, y, width, height } = COUNTRY;
  const markup = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}">
    ${landscape(players)}</svg>`;
  return ["day", "night"].map((time) => {
    const file = new Blob([toned(markup, time === "night")], { type: "image/svg+xml" });
    const style = covering(COUNTRY);
    return html("img", { class: time, alt: "", style, src: URL.createObjectURL(file) });
  });
}

/** Glints that drift downstream, in shoals: each animation costs something at every touch. */
function ripples() {
  const random = scatter(1759);
  const glints = Object.values(SPACES)
    .slice(0, -1)
    .flatMap(({ x, y }) => [-1, 1].map((bank) => [x - 70, y + bank * (20 + 50 * random())]))
    .map(([x, y]) => html("i", { style: { left: `${x}px`, top: `${y}px` } }));
  return Array.from({ length: SHOALS }, (_, shoal) => {
    const some = glints.filter((_glint, index) => index % SHOALS === shoal);
    return html("i", { class: "ripple", style: { "--phase": shoal / SHOALS } }, some);
  });
}

function mist() {
  const puffs = [-190, -110, 110, 190].map((y) => html("i", { style: { top: `${y}px` } }));
  return html("i", { class: "mist", style: { left: `${BRINK + 62}px` } }, puffs);
}

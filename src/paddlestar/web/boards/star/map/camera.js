/** Which part of the map is in view. It follows the action, and the player's own zoom is kept. */

import { html, set } from "../../../kit/dom.js";

/** @typedef {import("./atlas.js").Point} Point */

/** Screen pixels to a map unit. Below READABLE the names are too small, so a phone starts there. */
const READABLE = 0.6;
const NEARLY_READABLE = 0.5;
const CLOSEST = 2.2;
/** Screen pixels kept clear round what is being shown; more above, where pawns and tags stand. */
const MARGIN = { side: 40, top: 72, bottom: 58 };
const GLIDE = 380;

export class Camera {
  x = 0;
  y = 0;
  scale = 0.01; // until there is a window to fit
  #width = 0;
  #height = 0;
  /** @type {number | null} The scale that the player chose, if they have. */
  #chosen = null;
  /** @type {Point[]} */
  #subject = [];
  /** It has been given something to show, and knows where on the screen that will be. */
  onFollow = () => {};

  /**
   * @param {import("./atlas.js").Box} bounds
   * @param {import("../../../kit/motion.js").Motion} motion
   * @param {SVGElement} poster
   */
  constructor(bounds, motion, poster) {
    this.bounds = bounds;
    this.motion = motion;
    /** Holds all that stands on the map. Its CSS pixels are the map's units. */
    this.pieces = html("div", {
      class: "star-pieces",
      style: { translate: px(-bounds.x, -bounds.y) },
    });
    const size = { width: `${bounds.width}px`, height: `${bounds.height}px` };
    this.veil = html("div", { class: "star-veil" });
    this.sheet = html("div", { class: "star-sheet", style: size }, poster, this.veil, this.pieces);
    // Panning only slides this layer, so the poster is painted again only when it is zoomed.
    this.slide = html("div", { class: "star-slide" }, this.sheet);
    this.element = html("div", { class: "star-window" }, this.slide);
    this.observer = new ResizeObserver(() => {
      if (this.#width) this.#measure(); // the first time, `follow` does, and does not glide
      this.follow(this.#subject);
    });
    this.observer.observe(this.element);
  }

  /** What is in view, in screen pixels. */
  get window() {
    return { x: 0, y: 0, width: this.#width, height: this.#height };
  }

  /** Where on the screen the points are that it follows. */
  get subject() {
    return this.#subject.map((point) => this.toScreen(point));
  }

  /** The scale at which the whole map is in view. */
  get whole() {
    return Math.min(this.#width / this.bounds.width, this.#height / this.bounds.height) * 0.985;
  }

  /**
   * Brings the points into view, moving as little as it can.
   * @param {Point[]} points
   */
  async follow(points) {
    const arrival = this.#frame(points);
    this.onFollow();
    await arrival;
  }

  /** @param {Point[]} points */
  async #frame(points) {
    this.#subject = points;
    const isFirst = !this.#width;
    if (isFirst) this.#measure();
    if (!this.#width || !points.length) return;
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, right, top, bottom] = [
      Math.min(...xs),
      Math.max(...xs),
      Math.min(...ys),
      Math.max(...ys),
    ];
    const usual = this.#chosen ?? (this.whole >= NEARLY_READABLE ? this.whole : READABLE);
    const across = (this.#width - 2 * MARGIN.side) / (right - left);
    const down = (this.#height - MARGIN.top - MARGIN.bottom) / (bottom - top);
    const scale = Math.max(this.whole, Math.min(usual, across, down));
    const [first, last] = [
      this.toScreen({ x: left, y: top }),
      this.toScreen({ x: right, y: bottom }),
    ];
    const isInView =
      first.x >= MARGIN.side &&
      last.x <= this.#width - MARGIN.side &&
      first.y >= MARGIN.top &&
      last.y <= this.#height - MARGIN.bottom;
    if (isInView && scale === this.scale) return;
    const centre = { x: this.#width / 2, y: (this.#height + MARGIN.top - MARGIN.bottom) / 2 };
    const move = () => this.#pin({ x: (left + right) / 2, y: (top + bottom) / 2 }, centre, scale);
    await (isFirst ? move() : this.#glide(move));
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    this.#pin(this.toMap({ x: 0, y: 0 }), { x: across, y: down }, this.scale);
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The point of the window that stays where it is.
   */
  zoom(factor, about = { x: this.#width / 2, y: this.#height / 2 }) {
    this.#chosen = Math.max(this.whole, Math.min(CLOSEST, this.scale * factor));
    this.#pin(this.toMap(about), about, this.#chosen);
  }

  /**
   * Twice as close or, from the closest, back to the whole map.
   * @param {Point} about
   */
  zoomInOrOut(about) {
    return this.#glide(() => this.zoom(this.scale < CLOSEST ? 2 : 0, about));
  }

  /** Shows the whole map, or goes back from it to the action. */
  toggleWhole() {
    if (this.scale > this.whole) return this.#glide(() => this.zoom(0));
    this.#chosen = this.whole >= NEARLY_READABLE ? 2 * this.whole : null;
    return this.follow(this.#subject);
  }

  /** @param {Point} point */
  toScreen({ x, y }) {
    const { bounds, scale } = this;
    return { x: this.x + (x - bounds.x) * scale, y: this.y + (y - bounds.y) * scale };
  }

  /** @param {Point} point */
  toMap({ x, y }) {
    const { bounds, scale } = this;
    return { x: bounds.x + (x - this.x) / scale, y: bounds.y + (y - this.y) / scale };
  }

  #measure() {
    [this.#width, this.#height] = [this.element.clientWidth, this.element.clientHeight];
    const corner = { x: 0, y: 0 };
    if (this.#width) this.#pin(this.toMap(corner), corner, Math.max(this.whole, this.scale));
  }

  /**
   * Puts a point of the map at a point of the window, as nearly as the map's edges allow.
   * @param {Point} point
   * @param {Point} at
   * @param {number} scale
   */
  #pin(point, at, scale) {
    const { x, y, width, height } = this.bounds;
    this.x = within(at.x - (point.x - x) * scale, this.#width - width * scale);
    this.y = within(at.y - (point.y - y) * scale, this.#height - height * scale);
    this.scale = scale;
    this.slide.style.translate = px(this.x, this.y);
    this.sheet.style.scale = `${scale}`;
    // Pawns and tags shrink less than the map does, so that they can always be made out.
    set(this.pieces, { style: { "--pixel": 1 / scale, "--boost": Math.max(1, 0.72 / scale) } });
  }

  /** @param {() => void} change */
  async #glide(change) {
    const before = { translate: this.slide.style.translate, scale: this.scale };
    change();
    if (before.translate === this.slide.style.translate && before.scale === this.scale) return;
    await Promise.all([
      this.motion.animate(this.slide, [{ translate: before.translate, offset: 0 }], GLIDE),
      before.scale !== this.scale &&
        this.motion.animate(this.sheet, [{ scale: before.scale, offset: 0 }], GLIDE),
    ]);
  }
}

/**
 * An offset that leaves no gap at either edge, or that centres a map smaller than the window.
 * @param {number} offset
 * @param {number} slack
 */
function within(offset, slack) {
  return Math.round(slack >= 0 ? slack / 2 : Math.max(slack, Math.min(0, offset)));
}

/**
 * A value for CSS's `translate`.
 * @param {number} x
 * @param {number} y
 */
export function px(x, y) {
  return `${x}px ${y}px`;
}

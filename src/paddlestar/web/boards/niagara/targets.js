/** What glows on the board, and how a pointer or a keyboard reaches it. */

import { fill, pressable, set, svg } from "../../kit/dom.js";

/**
 * @typedef {object} Area A circle, or one stretched both ways along x or y.
 * @property {number} x
 * @property {number} y
 * @property {number} radius
 * @property {number} [long]
 * @property {number} [wide]
 *
 * @typedef {object} Target
 * @property {string} id
 * @property {Area} area
 * @property {string} label
 * @property {() => void} press
 * @property {string[]} moves The moves that it leads toward.
 * @property {string} [move] The move that one press plays.
 * @property {boolean} [selected]
 * @property {Node | false} [badge]
 * @property {() => void} [preview]
 *
 * @typedef {{area: Area, press: () => void}} Barred It does not glow, but a tap on it says why.
 */

/** How far from a target a tap may fall. */
const REACH = 110;
const ARROWS = new Map([
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
  ["ArrowRight", 1],
  ["ArrowDown", 1],
]);

export class Targets {
  /** @type {Map<Target, SVGGElement>} */
  #shown = new Map();
  /** @type {Barred[]} */
  #barred = [];
  /** @type {Target | undefined} */
  #previewed;
  #endPreview = () => {};
  /** @type {string[]} */
  #hinted = [];
  #scene;

  /** @param {import("./scene.js").Scene} scene */
  constructor(scene) {
    this.#scene = scene;
    set(scene.root, {
      onclick: (/** @type {MouseEvent} */ event) => this.#tap(event),
      onpointermove: (/** @type {PointerEvent} */ event) => this.#hover(event),
      onpointerleave: () => this.#preview(undefined),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#step(event),
    });
  }

  /** @param {Target[]} targets @param {Barred[]} [barred] @param {() => void} [endPreview] */
  show(targets, barred = [], endPreview = () => {}) {
    const downstream = [...targets].sort(({ area: a }, { area: b }) => a.x - b.x || a.y - b.y);
    const first = downstream.find(({ selected }) => !selected);
    this.#shown = new Map(
      downstream.map((target) => [target, this.#draw(target, target === first)]),
    );
    [this.#barred, this.#endPreview, this.#previewed] = [barred, endPreview, undefined];
    fill(this.#scene.targets, [...this.#shown.values()]);
    fill(
      this.#scene.layers.glow,
      targets.map(({ area }) => outline(area, "pool")),
    );
    this.#scene.root.classList.remove("aiming");
    this.highlight(this.#hinted);
  }

  /** The hint stays while a trip is put together. @param {string[]} moves */
  highlight(moves) {
    this.#hinted = moves;
    const leading = [...this.#shown.keys()].filter(
      (target) => !target.selected && target.moves.some((move) => moves.includes(move)),
    );
    // The other canoe is pointed out only if the one in hand will not do.
    const marks = leading.filter(({ selected }) => selected === undefined);
    for (const [target, element] of this.#shown) {
      element.classList.toggle("hinted", (marks.length ? marks : leading).includes(target));
    }
  }

  /** @param {Target} target @param {boolean} isFirst */
  #draw(target, isFirst) {
    const button = pressable(target.label, (event) => {
      event.stopPropagation();
      target.press();
    });
    const attributes = {
      ...button,
      class: "target",
      "data-target": target.id,
      "data-move": target.move,
      "data-first": isFirst,
      "aria-pressed": target.selected,
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(), // it needs no focus
      onfocus: (/** @type {{target: Element}} */ event) => {
        if (event.target.matches(":focus-visible")) this.#preview(target);
      },
      onblur: () => this.#preview(undefined),
    };
    const rings = [outline(target.area, "rim"), outline(target.area, "ring")];
    return svg("g", attributes, rings, target.badge);
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    this.#aimedAt(event)?.press();
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    if (event.pointerType !== "mouse") return;
    const aimed = this.#aimedAt(event);
    const target = [...this.#shown.keys()].find((shown) => shown === aimed);
    this.#scene.root.classList.toggle("aiming", Boolean(target));
    this.#preview(target);
  }

  /**
   * The nearest target, unless the pointer is squarely on something barred.
   * @param {MouseEvent} event
   */
  #aimedAt(event) {
    const point = this.#scene.pointAt(event);
    const [nearest] = [...this.#shown.keys()].sort(
      (a, b) => gap(a.area, point) - gap(b.area, point),
    );
    const miss = nearest ? gap(nearest.area, point) : Infinity;
    const barred = this.#barred.find(({ area }) => gap(area, point) < -area.radius / 4);
    if (barred && miss > 0) return barred;
    return miss < REACH ? nearest : undefined;
  }

  /** @param {Target | undefined} target */
  #preview(target) {
    if (target === this.#previewed) return;
    this.#previewed = target;
    for (const [shown, element] of this.#shown) element.classList.toggle("aimed", shown === target);
    (target?.preview ?? this.#endPreview)();
  }

  /** Arrow keys go up and down the river. @param {KeyboardEvent} event */
  #step(event) {
    const elements = [...this.#shown.values()];
    const at = elements.findIndex((element) => element === event.target);
    const step = ARROWS.get(event.key);
    if (at < 0 || !step) return;
    event.preventDefault();
    elements.at((at + step) % elements.length)?.focus();
  }
}

/** @param {Area} area @param {string} kind */
function outline({ x, y, radius, long = 0, wide = 0 }, kind) {
  const [dx, dy] = [long + radius, wide + radius];
  return svg("rect", {
    class: kind,
    x: x - dx,
    y: y - dy,
    width: 2 * dx,
    height: 2 * dy,
    rx: radius,
  });
}

/**
 * How far a point is outside an area; negative inside.
 * @param {Area} area
 * @param {DOMPoint} point
 */
function gap({ x, y, radius, long = 0, wide = 0 }, point) {
  const dx = Math.max(0, Math.abs(point.x - x) - long);
  const dy = Math.max(0, Math.abs(point.y - y) - wide);
  return Math.hypot(dx, dy) - radius;
}

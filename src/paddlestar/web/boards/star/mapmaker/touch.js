/** Taps, drags, pinches and the wheel on one element, in the screen's pixels. */

import { apart } from "./shapes.js";

/**
 * @typedef {import("./shapes.js").Point} Point
 * @typedef {{move: (to: Point) => void, end: (isDone: boolean) => void}} Drag
 * @typedef {object} Listener
 * @property {(by: Point) => void} pan
 * @property {(factor: number, about: Point) => void} zoom
 * @property {(at: Point) => void} [tap]
 * @property {(from: Point) => Drag | undefined} [grab] A drag that it does not take pans.
 */

const SLOP = 7;

/**
 * @param {HTMLElement} element
 * @param {Listener} listener
 */
export function listenTo(element, { pan, zoom, tap, grab }) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  /** @type {Drag | undefined} */
  let drag;
  let isTap = false;

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, [event.clientX, event.clientY]);
    isTap = fingers.size === 1;
    drag?.end(false); // a second finger means a pinch
    drag = undefined;
  });
  element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const [was, now] = [fingers.get(pointerId), [clientX, clientY]];
    if (!was || (isTap && apart(was, now) < SLOP)) return;
    if (isTap) drag = grab?.(was);
    isTap = false;
    const [other] = [...fingers].flatMap(([id, at]) => (id === pointerId ? [] : [at]));
    fingers.set(pointerId, now);
    if (drag) return drag.move(now);
    pan([(now[0] - was[0]) / fingers.size, (now[1] - was[1]) / fingers.size]);
    if (!other) return;
    const middle = [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2];
    zoom((apart(now, other) + 1) / (apart(was, other) + 1), middle);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, ({ pointerId }) => {
      fingers.delete(pointerId);
      drag?.end(type === "pointerup");
      drag = undefined;
    });
  }
  // A click, since only that lets a field take the focus and bring up a tablet's keyboard.
  element.addEventListener("click", ({ clientX, clientY }) => isTap && tap?.([clientX, clientY]));
  // Or Chromium takes a quick stroke for a fling, and drops the tap that follows it.
  element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  const onWheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    zoom(Math.exp(-Math.max(-60, Math.min(60, event.deltaY)) / 300), [
      event.clientX,
      event.clientY,
    ]);
  };
  element.addEventListener("wheel", onWheel, { passive: false });
}

/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @type {Record<string, number>} */
export const ZOOM_KEYS = { "+": 1.3, "=": 1.3, "-": 1 / 1.3 };

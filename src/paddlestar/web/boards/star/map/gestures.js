/** Drag, pinch, wheel and a double tap move the map; whatever is not one of them is a hover or a tap. */

import { html } from "../../../kit/dom.js";
import { icon } from "../sprites.js";
import { distance } from "./atlas.js";

/**
 * @typedef {import("./atlas.js").Point} Point
 * @typedef {import("./camera.js").Camera} Camera
 * @typedef {object} Pointing Points are on the map.
 * @property {(point: Point | null, event: Event) => void} hover
 * @property {(point: Point, event: Event, byMouse: boolean) => boolean} tap Says whether it did
 *   something. If it did not, a second tap zooms.
 * @property {() => void} [zoomed] By a double tap.
 */

/** How far a finger may slip, in pixels, and still be tapping. */
const SLIP = 9;

/**
 * @param {Camera} camera
 * @param {Pointing} pointing
 */
export function listen(camera, pointing) {
  const { element } = camera;
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let landed = { x: 0, y: 0 };
  let dragging = false;
  let byMouse = false;
  let mayZoom = false;

  const place = (/** @type {MouseEvent} */ event) => {
    const { x, y } = element.getBoundingClientRect();
    return { x: event.clientX - x, y: event.clientY - y };
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    landed = place(event);
    fingers.set(event.pointerId, landed);
    dragging = fingers.size > 1;
    byMouse = event.pointerType === "mouse";
  });

  element.addEventListener("pointermove", (event) => {
    const [before, now] = [fingers.get(event.pointerId), place(event)];
    if (!before) {
      if (event.pointerType === "mouse") pointing.hover(camera.toMap(now), event);
      return;
    }
    if (!dragging && distance(landed, now) < SLIP) return;
    dragging = true;
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, now);
    const [, other] = [...fingers].find(([id]) => id !== event.pointerId) ?? [];
    if (!other) return camera.pan(now.x - before.x, now.y - before.y);
    const [spread, spreadBefore] = [distance(now, other), distance(before, other)];
    camera.pan((now.x - before.x) / 2, (now.y - before.y) / 2);
    const between = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
    if (spreadBefore) camera.zoom(spread / spreadBefore, between);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
    element.addEventListener(type, (event) => fingers.delete(event.pointerId));
  }
  element.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") pointing.hover(null, event);
  });

  element.addEventListener("click", (event) => {
    // A click with no count comes from a keyboard or a screen reader, and its target handles it.
    if (!event.detail) return;
    mayZoom = !dragging && !pointing.tap(camera.toMap(place(event)), event, byMouse);
  });

  element.addEventListener("secondtap", (event) => {
    if (!mayZoom || dragging) return;
    mayZoom = false;
    pointing.zoomed?.();
    camera.zoomInOrOut(place(/** @type {MouseEvent} */ (event)));
  });

  const onWheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    const pixels = event.deltaMode ? 16 * event.deltaY : event.deltaY;
    // A touchpad's pinch arrives as a wheel with Ctrl, in much smaller steps.
    camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), place(event));
  };
  element.addEventListener("wheel", onWheel, { passive: false });
}

/**
 * Zooming for those who cannot pinch.
 * @param {Camera} camera
 * @param {import("../../../kit/voice.js").Voice} voice
 */
export function zoomButtons(camera, voice) {
  /** @type {(picture: string, label: string, onclick: () => void) => HTMLElement} */
  const button = (picture, label, onclick) =>
    html(
      "button",
      {
        type: "button",
        class: picture,
        "aria-label": label,
        title: label,
        "data-repeats": picture !== "whole",
        onclick,
      },
      icon(picture),
    );
  return html(
    "div",
    { class: "star-zoom" },
    button("plus", voice.say("board.star.zoom_in"), () => camera.zoom(1.4)),
    button("minus", voice.say("board.star.zoom_out"), () => camera.zoom(1 / 1.4)),
    button("whole", voice.say("board.star.whole_map"), () => camera.toggleWhole()),
  );
}

/** The map by itself, for choosing a space on it with a pointer or the arrow keys. */

import { PACES, preferences } from "../../device/preferences.js";
import { fill, html, set, svg } from "../../kit/dom.js";
import { Motion } from "../../kit/motion.js";
import { loadStyles } from "../../net/files.js";
import { dress } from "../load.js";
import { drawSketch } from "./choices/sketches.js";
import { arc, Atlas, distance, isStop } from "./map/atlas.js";
import { Camera, px } from "./map/camera.js";
import { listen, zoomButtons } from "./map/gestures.js";
import { poster } from "./map/poster.js";
import { icon } from "./sprites.js";

/**
 * @typedef {import("./map/atlas.js").Point} Point
 * @typedef {import("./map/atlas.js").Space} Space
 * @typedef {import("../contract.js").Picking & {board: import("./types.js").BoardData}} Picking
 */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let made = 0;

/** @param {Picking} picking */
export async function mapPicker(picking) {
  await Promise.all([dress("star"), loadStyles("boards/star/picker.css")]);
  return new Picker(picking);
}

class Picker {
  #sketches = svg("svg", { class: "star-layer star-sketches", "aria-hidden": true });
  #caption = html("p", { class: "caption", "aria-hidden": true });
  /** @type {Map<Space, HTMLElement>} */
  #options = new Map();
  /** @type {Space | undefined} Under the pointer, or where the arrow keys have come to. */
  #considered;
  #atlas;
  #camera;
  #list;

  /** @param {Picking} picking */
  constructor({ board, voice, label, onPick, only = "space", chosen = [] }) {
    const atlas = (this.#atlas = new Atlas(board, voice));
    const { element: map } = poster(atlas);
    const motion = Object.assign(new Motion(), { speed: PACES[preferences.pace] });
    const camera = (this.#camera = new Camera(atlas.bounds, motion, map));
    const spaces = Array.isArray(only)
      ? only.map((id) => atlas.at(id))
      : [...atlas.spaces.values()].filter((space) => only === "space" || isStop(space));
    for (const space of spaces) this.#options.set(space, this.#option(space, onPick));
    this.#list = html(
      "div",
      { role: "listbox", "aria-label": label, "aria-multiselectable": true, tabindex: 0 },
      [...this.#options.values()],
    );
    set(this.#list, {
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#press(event, onPick),
      onfocus: () => this.#list.matches(":focus-visible") && this.#go(this.#considered ?? spaces[0]),
    });
    fill(camera.pieces, this.#sketches, this.#list);
    listen(camera, {
      hover: (point) => this.#consider(point ? this.#nearest(point) : undefined),
      tap: (point) => {
        const space = this.#nearest(point);
        this.#consider(space);
        onPick(space.id);
        return true;
      },
    });
    const parts = [camera.element, this.#caption, zoomButtons(camera, voice)];
    this.element = html("div", { class: "star-picker" }, parts);
    this.choose(chosen);
  }

  /**
   * Puts a pin in each, and joins two with a line.
   * @param {string[]} ids
   */
  choose(ids) {
    const spaces = ids.map((id) => this.#atlas.at(id));
    for (const [space, option] of this.#options) {
      const isChosen = spaces.includes(space);
      fill(set(option, { "aria-selected": isChosen }), isChosen && icon("pin"));
    }
    const line = spaces.length === 2 ? arc(spaces[0], spaces[1]) : [];
    fill(this.#sketches, drawSketch(this.#atlas, { line }, 0));
    this.#considered ??= spaces.findLast((space) => this.#options.has(space));
    this.#camera.follow(spaces);
  }

  /** @param {string} id */
  name(id) {
    return this.#atlas.name(id);
  }

  destroy() {
    this.#camera.observer.disconnect();
    this.element.remove();
  }

  /**
   * @param {Space} space
   * @param {(id: string) => void} onPick
   */
  #option(space, onPick) {
    return html("div", {
      role: "option",
      id: `star-option-${++made}`,
      class: isStop(space) ? "stop" : "dot",
      style: { translate: px(space.x, space.y) },
      "data-space": space.id,
      "aria-label": this.name(space.id),
      onclick: (/** @type {MouseEvent} */ event) => event.detail || onPick(space.id),
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @param {(id: string) => void} onPick
   */
  #press(event, onPick) {
    const from = this.#considered ?? [...this.#options.keys()][0];
    if (Object.hasOwn(ARROWS, event.key)) this.#go(this.#next(from, ARROWS[event.key]));
    else if (event.key === "Enter" || event.key === " ") onPick(from.id);
    else return;
    event.preventDefault();
  }

  /**
   * The nearest space that lies that way, where straight ahead counts as nearer.
   * @param {Space} from
   * @param {number[]} direction
   */
  #next(from, [across, down]) {
    const ahead = (/** @type {Space} */ { x, y }) => (x - from.x) * across + (y - from.y) * down;
    const away = (/** @type {Space} */ space) => distance(space, from) ** 2 / ahead(space);
    const spaces = [...this.#options.keys()].filter((space) => ahead(space) > 0);
    return spaces.sort((one, other) => away(one) - away(other))[0] ?? from;
  }

  /** @param {Point} point */
  #nearest(point) {
    return [...this.#options.keys()].reduce((best, space) =>
      distance(space, point) < distance(best, point) ? space : best,
    );
  }

  /** @param {Space} space */
  #go(space) {
    this.#consider(space);
    this.#camera.follow([space]);
  }

  /** @param {Space | undefined} space */
  #consider(space) {
    this.#list.querySelector(".considered")?.classList.remove("considered");
    this.#considered = space;
    const option = space && this.#options.get(space);
    option?.classList.add("considered");
    set(this.#list, { "aria-activedescendant": option?.id });
    fill(this.#caption, space && this.name(space.id));
  }
}

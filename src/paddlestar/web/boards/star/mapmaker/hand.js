/** What a tap, a drag or a key does on the sheet, with each tool. */

import { announce } from "../../../kit/announce.js";
import * as edits from "./edits.js";
import { apart, area, encloses, read, simplified, written } from "./shapes.js";
import { ARROWS, listenTo, ZOOM_KEYS } from "./touch.js";

/**
 * @typedef {import("./shapes.js").Point} Point
 * @typedef {"places" | import("./edits.js").Way | "coast"} Tool
 */

const MARGIN = 0.04; // of the sheet, where the frame will be
const CURSOR_STEP = 16; // pixels

export class Hand {
  onChange = () => {};
  onNewPlace = () => {};
  /** @type {import("./surface.js").Chosen} */
  chosen = {};
  /** @type {Tool} */
  tool = "places";
  drawsLakes = false;
  /** @type {Point[]} Of a shore that is being tapped out. */
  #corners = [];

  /**
   * @param {import("../../../kit/voice.js").Voice} voice
   * @param {import("./work.js").Work} work
   * @param {import("./surface.js").Surface} surface
   */
  constructor(voice, work, surface) {
    this.voice = voice;
    this.work = work;
    this.surface = surface;
    this.cursor = surface.middle;
    listenTo(surface.element, {
      pan: (by) => surface.pan(by),
      zoom: (factor, about) => surface.zoom(factor, surface.toSheet(about)),
      tap: (at) => this.#tap(surface.toSheet(at)),
      grab: (from) => this.#grab(surface.toSheet(from)),
    });
    surface.element.addEventListener("keydown", (event) => {
      if (!event.ctrlKey && !event.metaKey && this.#press(event)) event.preventDefault();
    });
    surface.element.addEventListener("focus", () => surface.showCursor(this.cursor));
  }

  get place() {
    return this.work.map.places.find(({ id }) => id === this.chosen.place);
  }

  /** @param {Tool} tool */
  take(tool) {
    this.tool = tool;
    this.choose({});
  }

  /** @param {import("./surface.js").Chosen} chosen */
  choose(chosen) {
    this.chosen = chosen;
    this.surface.showStroke((this.#corners = []));
    this.onChange();
  }

  /** @type {(edit: (map: edits.Drawn, place: edits.Place) => void, field?: string) => void} */
  changePlace(edit, field) {
    this.work.change((map) => {
      const place = map.places.find(({ id }) => id === this.chosen.place);
      if (place) edit(map, place);
      this.chosen = { place: place?.id };
    }, field);
  }

  removeChosen() {
    const { place, link, shore } = this.chosen;
    this.work.change((map) => {
      if (place) edits.remove(map, place);
      if (link) edits.part(map, link);
      map.land = map.land.filter((each) => each !== shore);
    });
    this.choose({});
    this.surface.element.focus({ preventScroll: true });
  }

  /** @param {Point} at */
  #tap(at) {
    const { tool, surface, chosen } = this;
    this.cursor = this.#inside(at);
    if (tool === "coast") return this.#tapCoast(at);
    const place = surface.placeAt(this.work.map, at);
    if (place && tool !== "places" && chosen.place && chosen.place !== place.id) {
      const link = { way: tool, ends: [chosen.place, place.id] };
      this.work.change((map) => edits.join(map, link));
      return this.choose({ link });
    }
    if (place)
      return this.choose(chosen.place === place.id && tool !== "places" ? {} : { place: place.id });
    const link = surface.linkAt(at);
    if (link) return this.choose({ link: { way: link.way, ends: link.ends } });
    const isOnSheet = at.every((value, axis) => value >= 0 && value <= surface.size[axis]);
    return tool === "places" && isOnSheet ? this.#addPlace(this.cursor) : this.choose({});
  }

  /** @param {Point} at */
  #addPlace([x, y]) {
    const { map } = this.work;
    let [name, number] = ["", map.places.length];
    while (!name || map.places.some((place) => place.name === name)) {
      name = this.voice.say("maps.place.new", { number: (number += 1) });
    }
    const id = edits.idFor(map, name);
    this.work.change(({ places }) => places.push({ id, name, x, y }));
    this.choose({ place: id });
    this.onNewPlace();
  }

  /**
   * A tap chooses a shore. On open water it sets a corner, and one on the first corner closes.
   * @param {Point} at
   */
  #tapCoast(at) {
    const corners = this.#corners;
    const shores = this.work.map.land.filter((each) => encloses(read(each), at));
    const [shore] = shores.sort(
      (one, other) => Math.abs(area(read(one))) - Math.abs(area(read(other))),
    );
    if (corners.length === 0 && shore && shore !== this.chosen.shore) return this.choose({ shore });
    if (corners.length > 2 && apart(at, corners[0]) < 22 * this.surface.grain) {
      return this.#addShore(corners);
    }
    this.choose({});
    this.surface.showStroke((this.#corners = [...corners, at]));
  }

  /** @param {Point[]} points */
  #addShore(points) {
    const ring = simplified(points, 1.5);
    if (area(ring) > 0 === this.drawsLakes) ring.reverse();
    if (Math.abs(area(ring)) > 150) this.work.change(({ land }) => land.push(written(ring)));
    this.choose({});
  }

  /**
   * @param {Point} from
   * @returns {import("./touch.js").Drag | undefined}
   */
  #grab(from) {
    const { surface, work, tool } = this;
    const points = [from];
    const place = surface.placeAt(work.map, from);
    if (tool === "coast") {
      return {
        move: (to) => points.push(surface.toSheet(to)) && surface.showStroke(points),
        end: (isDone) => (isDone ? this.#addShore(points) : this.choose({})),
      };
    }
    if (!place) return;
    this.choose({ place: place.id });
    if (tool === "places") {
      const field = `drag ${work.steps.done.length}`;
      return { move: (to) => this.#move(surface.toSheet(to), field), end: () => {} };
    }
    return {
      move: (to) => surface.showStroke([[place.x, place.y], (points[1] = surface.toSheet(to))]),
      end: (isDone) =>
        isDone && surface.placeAt(work.map, points[1]) ? this.#tap(points[1]) : this.choose({}),
    };
  }

  /** @type {(to: Point, field: string) => void} */
  #move(to, field) {
    this.cursor = this.#inside(to);
    this.changePlace((map, place) => edits.move(map, place, this.cursor), field);
  }

  /** @param {KeyboardEvent} event Gives whether it had a use for it. */
  #press({ key, shiftKey }) {
    const { surface, place } = this;
    if (key in ARROWS) {
      const isMoving = shiftKey && place;
      const from = isMoving ? [place.x, place.y] : this.cursor;
      const step = CURSOR_STEP * surface.grain;
      this.cursor = this.#inside(from.map((value, axis) => value + ARROWS[key][axis] * step));
      if (isMoving) this.#move(this.cursor, `move ${place.id}`);
    } else if (key === "PageDown" || key === "PageUp") this.#skip(key === "PageDown" ? 1 : -1);
    else if (key in ZOOM_KEYS) surface.zoom(ZOOM_KEYS[key], this.cursor);
    else if (key === "Enter" || key === " ") this.#tap(this.cursor);
    else if (key === "Delete" || key === "Backspace") this.removeChosen();
    else if (key === "Escape") this.choose({});
    else return false;
    surface.showCursor(this.cursor);
    const under = surface.placeAt(this.work.map, this.cursor);
    if (under) announce(under.name);
    return true;
  }

  /** @param {number} way To the next place, or to the one before. */
  #skip(way) {
    const { map } = this.work;
    const here = this.surface.placeAt(map, this.cursor);
    const next = map.places.at(here ? (map.places.indexOf(here) + way) % map.places.length : 0);
    if (next) this.cursor = [next.x, next.y];
  }

  /** @param {Point} at */
  #inside(at) {
    const { size } = this.surface;
    const margin = MARGIN * Math.max(...size);
    return at.map((value, axis) =>
      Math.round(Math.min(size[axis] - margin, Math.max(margin, value))),
    );
  }
}

/** The sheet that is drawn on: its picture, and what lies at a point of it. */

import { fill, html, set, svg } from "../../../kit/dom.js";
import { arc, curve } from "../map/atlas.js";
import { sprite } from "../sprites.js";
import { linksOf, placesOf, sameEnds } from "./edits.js";
import { apart, read, toSegment } from "./shapes.js";

/**
 * @typedef {import("./shapes.js").Point} Point
 * @typedef {import("./edits.js").Drawn} Drawn
 * @typedef {import("./edits.js").Link} Link
 * @typedef {{place?: string, link?: Link, shore?: string}} Chosen
 * @typedef {Link & {line: Point[], dots: Point[]}} Course
 */

/** @type {Record<string, string>} The drawing of each special space. */
export const PICTURES = {
  cape_town: "coin",
  gold_coast: "ruby",
  slave_coast: "hourglass",
  bedouin: "camp",
  pirates: "pirates",
  casino: "casino",
  french_railway: "french-train",
  victoria_railway: "train",
  whale: "whale",
  gulls: "gulls",
  sailor: "sailor",
  mozambique_aid: "aid",
  astronomy_students: "moon",
  mecca: "mecca",
  kristina_cruises: "liner",
  ss_tasa_arvo: "steamer",
};
const REACH = 22; // pixels from a finger
const MOST_ZOOM = 8;

export class Surface {
  #land = svg("path", { class: "land" });
  #photo = svg("image", { class: "photo" });
  #things = svg("g");
  #stroke = svg("polyline", { class: "stroke" });
  #cursor = svg("path", { class: "cursor" });
  #zoom = 1;
  /** @type {Course[]} */
  #courses = [];
  onZoom = () => {};

  /**
   * @param {number[]} size
   * @param {string} label
   */
  constructor(size, label) {
    const [width, height] = (this.size = size);
    this.middle = [width / 2, height / 2];
    set(this.#photo, { width, height });
    const sheet = [svg("rect", { class: "sea", width, height }), this.#land, this.#photo];
    this.picture = svg("svg", { "aria-hidden": true }, svg("svg", { width, height }, sheet), [
      this.#things,
      this.#stroke,
      this.#cursor,
    ]);
    const look = { class: "map-surface", role: "application", tabindex: 0, "aria-label": label };
    this.element = html("div", { ...look, "data-repeats": true }, this.picture);
    this.#frame();
  }

  /** The sheet's units to a pixel. */
  get grain() {
    const { clientWidth, clientHeight } = this.element;
    const fit = Math.max(this.size[0] / (clientWidth || 600), this.size[1] / (clientHeight || 600));
    return fit / this.#zoom;
  }

  /** @param {Point} onScreen */
  toSheet([x, y]) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const off = [x - left - width / 2, y - top - height / 2];
    return this.middle.map((value, axis) => value + off[axis] * this.grain);
  }

  /** @param {Point} pixels */
  pan(pixels) {
    this.middle = this.middle.map((value, axis) => value - pixels[axis] * this.grain);
    this.#frame();
  }

  /**
   * @param {number} factor
   * @param {Point} [about] On the sheet.
   */
  zoom(factor, about = this.middle) {
    const was = this.#zoom;
    this.#zoom = Math.min(MOST_ZOOM, Math.max(1, was * factor));
    this.middle = about.map(
      (value, axis) => value + ((this.middle[axis] - value) * was) / this.#zoom,
    );
    this.#frame();
    this.onZoom();
  }

  /** @param {Point} at Where the keyboard is. The view follows it. */
  showCursor([x, y]) {
    const arm = 18 * this.grain;
    set(this.#cursor, { d: `M${x - arm},${y}h${2 * arm}M${x},${y - arm}v${2 * arm}` });
    this.middle = [x, y].map((value, axis) => {
      const half = (0.42 * this.size[axis]) / this.#zoom;
      return Math.min(value + half, Math.max(value - half, this.middle[axis]));
    });
    this.#frame();
  }

  /** @param {Point[]} points A shore that is not yet closed. */
  showStroke(points) {
    set(this.#stroke, { points: [...points, ...points.slice(-1)].join(" ") });
  }

  /** @param {string | undefined} href */
  showPhoto(href) {
    set(this.#photo, { href });
  }

  /** @type {(map: Drawn, at: Point) => import("./edits.js").Place | undefined} */
  placeAt(map, at) {
    const far = (/** @type {{x: number, y: number}} */ { x, y }) => apart([x, y], at);
    const [nearest] = [...map.places].sort((one, other) => far(one) - far(other));
    return nearest && far(nearest) < REACH * this.grain ? nearest : undefined;
  }

  /** @param {Point} at */
  linkAt(at) {
    const far = (/** @type {Course} */ { line }) =>
      Math.min(...line.slice(1).map((end, index) => toSegment(at, line[index], end)));
    const [nearest] = [...this.#courses].sort((one, other) => far(one) - far(other));
    return nearest && far(nearest) < (REACH / 2) * this.grain ? nearest : undefined;
  }

  /**
   * @param {Drawn} map
   * @param {import("./work.js").Answer | undefined} answer
   * @param {Chosen} chosen
   * @param {string[]} blamed Places.
   */
  draw(map, answer, chosen, blamed) {
    // The server adds land under the places that have none.
    const isCurrent = answer?.map.land.length === map.land.length;
    const rings = [
      ...map.land.map(read),
      ...(isCurrent ? answer.shores.slice(map.land.length) : []),
    ];
    const shores = rings.map((ring) => `M${ring.join(" ")}z`);
    if (this.#land.getAttribute("d") !== shores.join("")) set(this.#land, { d: shores.join("") });
    const unit = Math.min(this.grain, this.size[0] / 430); // so that small screens are not buried
    this.#courses = linksOf(map).map((link) => courseOf(map, link, answer?.lines ?? []));
    const routes = this.#courses.map(({ way, ends, line, dots }) => {
      const isChosen = chosen.link?.way === way && sameEnds(chosen.link.ends, ends);
      return svg(
        "g",
        { class: `${way} ${isChosen ? "chosen" : ""}` },
        svg("path", { d: curve(line.map(([x, y]) => ({ x, y }))) }),
        dots.map(([cx, cy]) => svg("circle", { cx, cy, r: 3.2 * unit })),
      );
    });
    const places = map.places.map(({ id, name, x, y, fork }) => {
      const role = map.starts.includes(id) ? "start" : map.goals.includes(id) && "goal";
      const classes = [
        "place",
        role,
        chosen.place === id && "chosen",
        blamed.includes(id) && "blamed",
      ];
      const transform = `translate(${x} ${y}) scale(${unit})`;
      return svg(
        "g",
        { class: classes.filter(Boolean).join(" "), transform, "data-place": id },
        svg("circle", { class: "halo", r: 16 }),
        svg("circle", { r: fork ? 4 : role ? 12 : 8 }),
        role && sprite(role === "start" ? "home" : "crown", { scale: 0.42 }),
        !fork && svg("text", { y: role ? 26 : 22 }, name),
      );
    });
    const shore = chosen.shore && svg("path", { class: "stroke", d: `M${chosen.shore}z` });
    fill(this.#things, shore, routes, this.#marks(map, unit), places);
  }

  /** @type {(map: Drawn, unit: number) => SVGElement[]} */
  #marks(map, unit) {
    /** @type {Map<string, number>} How many stand at each spot so far. */
    const counts = new Map();
    return Object.entries(map.special).flatMap(([key, marks]) =>
      marks.map(placesOf).map((at) => {
        const way = key === "bedouin" ? "roads" : "sea_lanes";
        const course = this.#courses.find((each) => each.way === way && sameEnds(each.ends, at));
        const [x, y] = course ? course.line[course.line.length >> 1] : pointOf(map, at[0]);
        const count = counts.set(`${x},${y}`, (counts.get(`${x},${y}`) ?? -1) + 1).get(`${x},${y}`);
        const where = { x: x + 24 * unit * (count ?? 0), y: y - 20 * unit, scale: 0.5 * unit };
        return sprite(PICTURES[key], { ...where, tint: "mark" });
      }),
    );
  }

  #frame() {
    const half = this.size.map((side) => side / this.#zoom / 2);
    this.middle = this.middle.map((value, axis) =>
      Math.min(this.size[axis] - half[axis], Math.max(half[axis], value)),
    );
    const corner = this.middle.map((value, axis) => value - half[axis]);
    set(this.picture, { viewBox: [...corner, 2 * half[0], 2 * half[1]].join(" ") });
  }
}

/** @type {(map: Drawn, id: string) => Point} */
function pointOf(map, id) {
  const { x = 0, y = 0 } = map.places.find((place) => place.id === id) ?? {};
  return [x, y];
}

/**
 * As the server has laid it out, or straight until it has.
 * @type {(map: Drawn, link: Link, lines: import("./work.js").Line[]) => Course}
 */
function courseOf(map, link, lines) {
  const [from, to] = link.ends.map((id) => pointOf(map, id));
  if (link.way === "flights") {
    const points = arc({ x: from[0], y: from[1] }, { x: to[0], y: to[1] });
    return { ...link, line: points.map(({ x, y }) => [x, y]), dots: [] };
  }
  const kind = link.way === "roads" ? "land" : "sea";
  const laid = lines.find(
    (each) =>
      each.kind === kind &&
      apart(each.line[0], from) + apart(each.line[each.line.length - 1], to) < 3,
  );
  const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  return { ...link, line: laid?.line ?? [from, middle, to], dots: laid?.dots ?? [] };
}

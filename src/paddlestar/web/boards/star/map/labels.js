/** Finds each name a spot beside its place that covers nothing, whatever the language. */

import { svg } from "../../../kit/dom.js";
import { distance } from "./atlas.js";
import { around, middle, overlap } from "./boxes.js";
import { FORBIDDEN, ring, STOP_RADIUS } from "./room.js";
import { isLand } from "./terrain.js";

/**
 * @typedef {import("./atlas.js").Box} Box
 * @typedef {import("./atlas.js").Space} Space
 * @typedef {import("./room.js").Obstacle} Obstacle
 * @typedef {{lines: string[], size: number, box: Box, cost: number}} Spot
 */

const SIZES = [19.5, 17];
/** A household may give a place a name that is longer, in ems, than any of the box's. */
const LONG = { from: 9, clippedAt: 10, sizes: [17, 14] };
const GAPS = [3, 9, 17, 28];
const FAR_GAPS = [22, 36, 50, 66, 84, 110, 140, 180, 230];
const LINE_HEIGHT = 1;
const LETTERING = "700 100px Figtree";

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/**
 * The width of a line of the poster's lettering, at size 1.
 * @param {string} text
 */
export function measure(text) {
  ruler.font = LETTERING; // only now is the typeface sure to have come
  return ruler.measureText(text).width / 100;
}

/**
 * As much of a text as fits that width.
 * @param {string} text
 * @param {number} width
 */
export function clip(text, width) {
  if (measure(text) <= width) return text;
  const letters = [...text];
  while (measure(`${letters.join("")}…`) > width) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/**
 * @param {import("./atlas.js").Atlas} atlas
 * @param {Obstacle[]} obstacles
 */
export function labels(atlas, obstacles) {
  const waiting = atlas.stops.map((stop) => ({ stop, spots: spotsFor(atlas, stop, obstacles) }));
  // The names with the least room choose first.
  waiting.sort((one, other) => room(one.spots) - room(other.spots));
  /** @type {Box[]} */
  const taken = [];
  return waiting.map(({ stop, spots }) => {
    const isFree = (/** @type {Spot} */ { box }) => !taken.some((other) => overlap(box, other));
    let spot = spots.find(isFree) ?? spots[0];
    let leader;
    // On a crowded map of one's own, a name that has no room stands further off, with a line to it.
    if (atlas.board.poster.climate && (!spot || !isFree(spot) || spot.cost >= FORBIDDEN)) {
      spot = spotsFor(atlas, stop, obstacles, FAR_GAPS).find(isFree) ?? spot;
      leader = lineTo(stop, spot.box);
    }
    taken.push(around(middle(spot.box), spot.box.width / 2 + 5, spot.box.height / 2 + 2));
    return { box: spot.box, element: [leader, lettering(atlas, stop, spot)] };
  });
}

/** @type {(stop: Space, box: Box) => SVGElement} */
function lineTo(stop, { x, y, width, height }) {
  const x2 = Math.min(x + width, Math.max(x, stop.x));
  const y2 = Math.min(y + height, Math.max(y, stop.y));
  const part = 15 / distance(stop, { x: x2, y: y2 });
  const [x1, y1] = [stop.x + (x2 - stop.x) * part, stop.y + (y2 - stop.y) * part];
  return svg("line", { class: "leader", x1, y1, x2, y2 });
}

/** @param {Spot[]} spots */
function room(spots) {
  return spots.filter(({ cost }) => cost < 40).length;
}

/**
 * Every way to set a stop's name, the best first.
 * @param {import("./atlas.js").Atlas} atlas
 * @param {Space} stop
 * @param {Obstacle[]} obstacles
 */
function spotsFor(atlas, stop, obstacles, gaps = GAPS) {
  const rivals = atlas.stops.filter((other) => other !== stop && distance(other, stop) < 230);
  const name = atlas.name(stop.id);
  /** @type {Spot[]} */
  const spots = [];
  for (const whole of breakings(name)) {
    const lines = whole.map((line) => clip(line, LONG.clippedAt));
    const length = Math.max(...lines.map(measure));
    const lost = Math.max(0, whole.join("").length - lines.join("").length);
    for (const size of measure(name) > LONG.from ? LONG.sizes : SIZES) {
      const style = (SIZES[0] - size) * 5 + (lines.length - 1) * 3 + lost * 20;
      const shape = { width: length * size, height: lines.length * size * LINE_HEIGHT, gaps };
      for (const { box, cost, gap } of ring(atlas, stop, shape, obstacles)) {
        const misleads = rivals.some((other) => overlap(box, around(other, STOP_RADIUS + gap + 4)));
        spots.push({ lines, size, box, cost: cost + style + (misleads ? 35 : 0) });
      }
    }
  }
  return spots.sort((one, other) => one.cost - other.cost);
}

/**
 * A name on one line, and on two wherever it has a space or a hyphen.
 * @param {string} name
 */
function breakings(name) {
  const breaks = [...name.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  return [[name], ...breaks.map((index) => [name.slice(0, index).trim(), name.slice(index)])];
}

/**
 * @param {import("./atlas.js").Atlas} atlas
 * @param {Space} stop
 * @param {Spot} spot
 */
function lettering(atlas, stop, { lines, size, box }) {
  const x = box.x + box.width / 2;
  const rows = lines.map((line, row) =>
    svg("tspan", { x, y: box.y + size * (0.8 + row * LINE_HEIGHT) }, line),
  );
  const ashore = [0.2, 0.5, 0.8].filter((part) =>
    isLand(atlas.board.poster, { ...middle(box), x: box.x + part * box.width }),
  );
  const classes = `label ${stop.kind} ${ashore.length > 1 ? "ashore" : "afloat"}`;
  return svg("text", { class: classes, "font-size": size, "data-place": stop.id }, rows);
}

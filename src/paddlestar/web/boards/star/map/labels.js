/** Finds each name a spot beside its place that covers nothing, whatever the language. */

import { svg } from "../../../kit/dom.js";
import { distance, isStop } from "./atlas.js";
import { around, contains, middle, overlap } from "./boxes.js";
import { isLand } from "./terrain.js";

/**
 * @typedef {import("./atlas.js").Box} Box
 * @typedef {import("./atlas.js").Space} Space
 * @typedef {{box: Box, cost: number}} Obstacle
 * @typedef {{lines: string[], size: number, box: Box, cost: number}} Spot
 */

export const FORBIDDEN = 10_000;
const STOP_RADIUS = 23;
const DOT_RADIUS = 8;
const SIZES = [19.5, 17];
const GAPS = [3, 9, 17, 28];
const DIRECTIONS = 24;
const LINE_HEIGHT = 1;
const LETTERING = "700 100px Figtree";

await document.fonts.load(LETTERING);
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
ruler.font = LETTERING;

/**
 * The width of a line of the poster's lettering, at size 1.
 * @param {string} text
 */
export function measure(text) {
  return ruler.measureText(text).width / 100;
}

/**
 * @param {import("./atlas.js").Atlas} atlas
 * @param {Obstacle[]} drawings What else is on the map, and how bad it is to cover it.
 */
export function labels(atlas, drawings) {
  const obstacles = [...drawings, ...spacesAndRoutes(atlas)];
  const waiting = atlas.stops.map((stop) => ({ stop, spots: spotsFor(atlas, stop, obstacles) }));
  // The names with the least room choose first.
  waiting.sort((one, other) => room(one.spots) - room(other.spots));
  /** @type {Box[]} */
  const taken = [];
  return waiting.map(({ stop, spots }) => {
    const spot = spots.find(({ box }) => !taken.some((other) => overlap(box, other))) ?? spots[0];
    taken.push(around(middle(spot.box), spot.box.width / 2 + 5, spot.box.height / 2 + 2));
    return lettering(stop, spot);
  });
}

/** @param {Spot[]} spots */
function room(spots) {
  return spots.filter(({ cost }) => cost < 40).length;
}

/**
 * @param {import("./atlas.js").Atlas} atlas
 * @returns {Obstacle[]}
 */
function spacesAndRoutes(atlas) {
  const spaces = [...atlas.spaces.values()].map((space) => ({
    box: around(space, isStop(space) ? STOP_RADIUS - 1 : DOT_RADIUS),
    cost: FORBIDDEN,
  }));
  const steps = atlas.routes.flatMap((route) =>
    route.spaces.slice(1).map((to, index) => {
      const from = route.spaces[index];
      return { box: around({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, 6), cost: 25 };
    }),
  );
  return [...spaces, ...steps];
}

/**
 * Every way to set a stop's name, the best first.
 * @param {import("./atlas.js").Atlas} atlas
 * @param {Space} stop
 * @param {Obstacle[]} obstacles
 */
function spotsFor(atlas, stop, obstacles) {
  const near = obstacles.filter(({ box }) => overlap(box, around(stop, 230, 110)));
  const rivals = atlas.stops.filter((other) => other !== stop && distance(other, stop) < 230);
  const paper = around(
    middle(atlas.bounds),
    atlas.bounds.width / 2 - 16,
    atlas.bounds.height / 2 - 16,
  );
  /** @type {Spot[]} */
  const spots = [];
  for (const lines of breakings(atlas.name(stop.id))) {
    const length = Math.max(...lines.map(measure));
    for (const size of SIZES) {
      const style = (SIZES[0] - size) * 5 + (lines.length - 1) * 3;
      for (const { box, cost, gap } of ring(
        stop,
        length * size,
        lines.length * size * LINE_HEIGHT,
      )) {
        if (!contains(paper, box)) continue;
        const covered = near.reduce(
          (sum, each) => sum + (overlap(box, each.box) ? each.cost : 0),
          0,
        );
        const misleads = rivals.some((other) => overlap(box, around(other, STOP_RADIUS + gap + 4)));
        spots.push({ lines, size, box, cost: cost + style + covered + (misleads ? 35 : 0) });
      }
    }
  }
  return spots.sort((one, other) => one.cost - other.cost);
}

/**
 * Boxes of one size all round a stop. Below is best, since pawns stand above.
 * @param {Space} stop
 * @param {number} width
 * @param {number} height
 */
function* ring(stop, width, height) {
  for (const gap of GAPS) {
    for (let step = 0; step < DIRECTIONS; step += 1) {
      const angle = (2 * Math.PI * step) / DIRECTIONS;
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      const reach = 1 / Math.max(Math.abs(across), Math.abs(down));
      const x = stop.x + across * reach * (STOP_RADIUS + gap + width / 2);
      const y = stop.y + down * reach * (STOP_RADIUS + gap + height / 2);
      const cost = gap * 1.5 + (reach - 1) * 30 + (1 - down) * 3;
      yield { box: around({ x, y }, width / 2, height / 2), cost, gap };
    }
  }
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
 * @param {Space} stop
 * @param {Spot} spot
 */
function lettering(stop, { lines, size, box }) {
  const x = box.x + box.width / 2;
  const rows = lines.map((line, row) =>
    svg("tspan", { x, y: box.y + size * (0.8 + row * LINE_HEIGHT) }, line),
  );
  const ashore = [0.2, 0.5, 0.8].filter((part) =>
    isLand({ ...middle(box), x: box.x + part * box.width }),
  );
  const classes = `label ${stop.kind} ${ashore.length > 1 ? "ashore" : "afloat"}`;
  return svg("text", { class: classes, "font-size": size, "data-place": stop.id }, rows);
}

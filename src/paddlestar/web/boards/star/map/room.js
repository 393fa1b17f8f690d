/** Finds room beside a space for something that is to cover as little as it can. */

import { isStop } from "./atlas.js";
import { around, contains, middle, overlap } from "./boxes.js";

/**
 * @typedef {import("./atlas.js").Atlas} Atlas
 * @typedef {import("./atlas.js").Box} Box
 * @typedef {import("./atlas.js").Space} Space
 * @typedef {{box: Box, cost: number}} Obstacle The cost is how bad it is to cover it.
 */

export const FORBIDDEN = 10_000;
export const STOP_RADIUS = 23;
const DOT_RADIUS = 9;
const DIRECTIONS = 24;
const FRAME = 16;

/** @param {Space} space */
export function radius(space) {
  return isStop(space) ? STOP_RADIUS : DOT_RADIUS;
}

/**
 * @param {Atlas} atlas
 * @returns {Obstacle[]}
 */
export function spacesAndRoutes(atlas) {
  const spaces = [...atlas.spaces.values()].map((space) => ({
    box: around(space, radius(space) - 1),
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
 * Boxes of one size all round a space and on the paper. Below is best, since pawns stand above.
 * @param {Atlas} atlas
 * @param {Space} space
 * @param {{width: number, height: number, gaps: number[]}} size
 * @param {Obstacle[]} obstacles
 */
export function ring({ bounds }, space, { width, height, gaps }, obstacles) {
  const paper = around(middle(bounds), bounds.width / 2 - FRAME, bounds.height / 2 - FRAME);
  const furthest = radius(space) + Math.max(...gaps);
  const vicinity = around(space, furthest + width, furthest + height);
  const near = obstacles.filter(({ box }) => overlap(box, vicinity));
  const spots = [];
  for (const gap of gaps) {
    for (let step = 0; step < DIRECTIONS; step += 1) {
      const angle = (2 * Math.PI * step) / DIRECTIONS;
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      const reach = 1 / Math.max(Math.abs(across), Math.abs(down));
      const x = space.x + across * reach * (radius(space) + gap + width / 2);
      const y = space.y + down * reach * (radius(space) + gap + height / 2);
      const box = around({ x, y }, width / 2, height / 2);
      if (!contains(paper, box)) continue;
      const covered = near.reduce((sum, each) => sum + (overlap(box, each.box) ? each.cost : 0), 0);
      spots.push({ box, gap, cost: covered + gap * 1.5 + (reach - 1) * 30 + (1 - down) * 3 });
    }
  }
  return spots;
}

/**
 * @template {{cost: number}} Spot
 * @param {Spot[]} spots
 */
export function cheapest(spots) {
  return spots.reduce((best, spot) => (spot.cost < best.cost ? spot : best));
}

/** Rings of points: shores, as they are cut from the world or drawn by hand. */

/**
 * @typedef {number[]} Point Across and down.
 * @typedef {Point[]} Ring Land lies within one that runs clockwise, and a lake within any other.
 */

/** @type {(one: Point, other: Point) => number} */
export const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** @type {(point: Point, start: Point, end: Point) => number} */
export function toSegment([x, y], [left, top], [right, bottom]) {
  const [across, down] = [right - left, bottom - top];
  const along = ((x - left) * across + (y - top) * down) / (across ** 2 + down ** 2 || 1);
  const part = Math.min(1, Math.max(0, along));
  return Math.hypot(x - left - part * across, y - top - part * down);
}

/** @param {Ring} ring Above 0 if it runs clockwise. */
export function area(ring) {
  let sum = 0;
  ring.forEach(([x, y], index) => {
    const [nextX, nextY] = ring[(index + 1) % ring.length];
    sum += x * nextY - nextX * y;
  });
  return sum / 2;
}

/** @type {(ring: Ring, point: Point) => boolean} */
export function encloses(ring, [x, y]) {
  const crossings = ring.filter(([fromX, fromY], index) => {
    const [toX, toY] = ring[(index + 1) % ring.length];
    return fromY > y !== toY > y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY);
  });
  return crossings.length % 2 === 1;
}

/**
 * With no more points than keep it within `slack` of its course (Douglas and Peucker).
 * @param {Ring} ring
 * @param {number} slack
 */
export function simplified(ring, slack) {
  const isKept = ring.map((_, index) => index === 0 || index === ring.length - 1);
  const spans = [[0, ring.length - 1]];
  for (const [first, last] of spans) {
    let [furthest, most] = [0, slack];
    for (let index = first + 1; index < last; index += 1) {
      const off = toSegment(ring[index], ring[first], ring[last]);
      if (off > most) [furthest, most] = [index, off];
    }
    if (furthest) {
      isKept[furthest] = true;
      spans.push([first, furthest], [furthest, last]);
    }
  }
  return ring.filter((_, index) => isKept[index]);
}

/**
 * What lies on a sheet of that size, or just beyond its edge (Sutherland and Hodgman).
 * @param {Ring} ring
 * @param {number[]} size
 */
export function clipped(ring, [width, height]) {
  const beyond = 40;
  const edges = [
    [0, -beyond, 1],
    [0, width + beyond, -1],
    [1, -beyond, 1],
    [1, height + beyond, -1],
  ];
  return edges.reduce((points, [axis, edge, inward]) => {
    const isIn = (/** @type {Point} */ point) => (point[axis] - edge) * inward >= 0;
    return points.flatMap((to, index) => {
      const from = points[(index || points.length) - 1];
      const part = (edge - from[axis]) / (to[axis] - from[axis]);
      const crossing = () => from.map((value, each) => value + part * (to[each] - value));
      return [...(isIn(from) === isIn(to) ? [] : [crossing()]), ...(isIn(to) ? [to] : [])];
    });
  }, ring);
}

/** @param {Ring} ring As a map holds it. */
export function written(ring) {
  return ring.map((point) => point.map(Math.round)).join(" ");
}

/** @param {string} shore */
export function read(shore) {
  return shore.split(" ").map((point) => point.split(",").map(Number));
}

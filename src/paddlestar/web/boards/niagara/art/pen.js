/** Path data for drawn shapes, and the same scatter on every visit. */

/** @typedef {number[]} Pair */

/** @param {Pair} pair */
const xy = ([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Numbers from 0 to 1 that only look random. @param {number} seed */
export function scatter(seed) {
  let state = seed;
  return () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
}

/**
 * A smooth line through the points.
 * @param {Pair[]} points
 * @param {string} [start] "L" joins it to the line before.
 */
export function curve(points, start = "M") {
  const at = (/** @type {number} */ index) => points[index] ?? points[index < 0 ? 0 : index - 1];
  const bends = points.slice(1).map((to, index) => {
    const [before, from, after] = [at(index - 1), at(index), at(index + 2)];
    const leaving = [0, 1].map((axis) => from[axis] + (to[axis] - before[axis]) / 6);
    const arriving = [0, 1].map((axis) => to[axis] - (after[axis] - from[axis]) / 6);
    return `C${xy(leaving)} ${xy(arriving)} ${xy(to)}`;
  });
  return start + xy(points[0]) + bends.join("");
}

/**
 * Points around a centre, each as far out as `reach` says.
 * @param {number} x
 * @param {number} y
 * @param {number} count
 * @param {(index: number) => number} reach
 * @param {number} [start] The first one's angle.
 */
export function ring(x, y, count, reach, start = -Math.PI / 2) {
  return Array.from({ length: count }, (_, index) => {
    const [angle, radius] = [start + (2 * Math.PI * index) / count, reach(index)];
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** @param {Pair[]} points */
export function polygon(points) {
  return `M${points.map(xy).join("L")}Z`;
}

/**
 * A puffy round shape: a treetop, a bush, foam.
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {() => number} random
 * @param {number} [puffs]
 */
export function puff(x, y, radius, random, puffs = 8) {
  const points = ring(x, y, puffs, () => radius * (0.82 + 0.16 * random()), random() * 6);
  const arc = ((radius * 3.1) / puffs).toFixed(1);
  const arcs = [...points.slice(1), points[0]].map((to) => `A${arc} ${arc} 0 0 1 ${xy(to)}`);
  return `M${xy(points[0])}${arcs.join("")}Z`;
}

/**
 * How far across a line lies at `x`. Its points must run downstream.
 * @param {Pair[]} line
 * @param {number} x
 */
export function across(line, x) {
  const next = line.findIndex(([along]) => along > x);
  if (next <= 0) return line[next === 0 ? 0 : line.length - 1][1];
  const [[x0, y0], [x1, y1]] = [line[next - 1], line[next]];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

/**
 * One colour by day and another by night.
 * @param {string} day
 * @param {string} night
 */
export function tone(day, night) {
  return `var(--day,${day}) var(--night,${night})`;
}

/** Markup with each `tone` settled. @param {string} markup @param {boolean} isNight */
export function toned(markup, isNight) {
  return markup.replace(/var\(--day,(#\w+)\) var\(--night,(#\w+)\)/g, isNight ? "$2" : "$1");
}

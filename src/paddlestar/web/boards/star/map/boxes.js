/** Rectangles, for keeping words and pictures off each other. */

/** @typedef {import("./atlas.js").Box} Box */

/**
 * @param {import("./atlas.js").Point} centre
 * @param {number} across
 * @param {number} [down]
 * @returns {Box}
 */
export function around({ x, y }, across, down = across) {
  return { x: x - across, y: y - down, width: 2 * across, height: 2 * down };
}

/** @param {Box} box */
export function middle({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * The area that two boxes have in common.
 * @param {Box} one
 * @param {Box} other
 */
export function shared(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return across > 0 && down > 0 ? across * down : 0;
}

/**
 * @param {Box} one
 * @param {Box} other
 */
export function overlap(one, other) {
  return shared(one, other) > 0;
}

/**
 * @param {Box} outer
 * @param {Box} inner
 */
export function contains(outer, inner) {
  return shared(outer, inner) > inner.width * inner.height - 1;
}

/** Where everything is on the board, and the lines that join it. */

import { Spaces } from "../../../kit/spaces.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {import("../../../kit/spaces.js").Space} Space
 * @typedef {import("../../../kit/spaces.js").Route} Route
 * @typedef {import("../wire.js").HomeMade} HomeMade
 */

export { isStop } from "../../../kit/spaces.js";

export class Atlas extends Spaces {
  /**
   * @param {import("../types.js").BoardData} board
   * @param {import("../../../kit/voice.js").Voice} voice
   */
  constructor(board, voice) {
    super(board, voice);
    this.board = board;
    this.homeMade = board.custom;
    const [x, y, width, height] = board.view_box;
    this.bounds = { x, y, width, height };
  }
}

/**
 * @param {Point} one
 * @param {Point} other
 */
export function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/**
 * A smooth line through the points (a Catmull-Rom spline), as path data.
 * @param {Point[]} points
 */
export function curve(points) {
  const pieces = points.slice(1).map((to, index) => {
    const from = points[index];
    const [before, after] = [points[index - 1] ?? from, points[index + 2] ?? to];
    const leaving = [from.x + (to.x - before.x) / 6, from.y + (to.y - before.y) / 6];
    const arriving = [to.x - (after.x - from.x) / 6, to.y - (after.y - from.y) / 6];
    return `C${leaving} ${arriving} ${to.x},${to.y}`;
  });
  return `M${points[0].x},${points[0].y}${pieces.join("")}`;
}

/**
 * Points along a flight. It bows northward, and the same way whichever end it starts from.
 * @param {Point} from
 * @param {Point} to
 * @returns {Point[]}
 */
export function arc(from, to) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const bow = 0.4 * (Math.sign(across) || Math.sign(down));
  return Array.from({ length: 13 }, (_, index) => {
    const along = index / 12;
    const lift = bow * along * (1 - along);
    return { x: from.x + across * along + down * lift, y: from.y + down * along - across * lift };
  });
}

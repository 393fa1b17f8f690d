/** Where everything is on the board, and the lines that join it. */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {Point & {id: string, kind: string}} Space Its kind is a place's kind, or "dot".
 * @typedef {{kind: string, spaces: Space[]}} Route
 * @typedef {{rule: string, at?: string, receive?: number, pay?: number, lose_turns?: number,
 *   carry_to?: string, faces?: number[], between?: string[], fare?: number}} HomeMade
 */

export class Atlas {
  /** @type {Map<string, Space>} */
  spaces = new Map();
  /** @type {Route[]} */
  routes = [];

  /**
   * @param {any} board
   * @param {import("../../../kit/voice.js").Voice} voice
   */
  constructor(board, voice) {
    this.board = board;
    this.voice = voice;
    /** @type {HomeMade[]} */
    this.homeMade = board.custom ?? [];
    const [x, y, width, height] = board.view_box;
    this.bounds = { x, y, width, height };
    for (const place of board.places) this.spaces.set(place.id, place);
    for (const { from, to, kind, dots } of board.routes) {
      for (const dot of dots) this.spaces.set(dot.id, { ...dot, kind: "dot" });
      const ids = [from, ...dots.map((/** @type {Space} */ dot) => dot.id), to];
      this.routes.push({ kind, spaces: ids.map((id) => this.at(id)) });
    }
    this.stops = [...this.spaces.values()].filter(isStop);
  }

  /** @param {string} id */
  at(id) {
    const space = this.spaces.get(id);
    if (!space) throw new Error(`The board has no space ${id}`);
    return space;
  }

  /**
   * A stop's name; for any other space, how far it is from the stops on either side.
   * @param {string} id
   */
  name(id) {
    if (isStop(this.at(id))) return this.voice.say(`star.place.${id}.name`);
    const [near, far] = this.#nearestStops(id);
    return this.voice.say("board.star.between", {
      near: this.voice.say(`star.place.${near.id}.name`),
      far: this.voice.say(`star.place.${far.id}.name`),
      near_steps: near.steps,
      far_steps: far.steps,
    });
  }

  /** @param {string} id */
  #nearestStops(id) {
    const steps = new Map([[this.at(id), 0]]);
    const found = [];
    for (const [space, count] of steps) {
      if (isStop(space)) {
        found.push({ id: space.id, steps: count });
        continue;
      }
      for (const { spaces } of this.routes.filter((route) => route.spaces.includes(space))) {
        const index = spaces.indexOf(space);
        for (const next of [spaces[index - 1], spaces[index + 1]]) {
          if (next && !steps.has(next)) steps.set(next, count + 1);
        }
      }
    }
    return found;
  }
}

/** @param {Space} space */
export function isStop(space) {
  return space.kind !== "dot" && space.kind !== "fork";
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

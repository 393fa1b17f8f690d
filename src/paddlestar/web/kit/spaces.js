/** A board that is a map of spaces: where each is, and what it is called. */

/**
 * @typedef {{id: string, x: number, y: number}} Dot
 * @typedef {Dot & {kind: string}} Space Its kind is a place's kind, or "dot".
 * @typedef {{kind: string, spaces: Space[]}} Route
 * @typedef {{game: string, places: Space[],
 *   routes: {from: string, to: string, kind: string, dots: Dot[]}[]}} MapBoard
 */

/**
 * @param {object | undefined} board Any game's.
 * @returns {board is MapBoard}
 */
export function isMap(board) {
  return board !== undefined && "routes" in board;
}

export class Spaces {
  /** @type {Map<string, Space>} */
  spaces = new Map();
  /** @type {Route[]} */
  routes = [];

  /**
   * @param {MapBoard} board
   * @param {import("./voice.js").Voice} voice
   */
  constructor(board, voice) {
    this.game = board.game;
    this.voice = voice;
    for (const place of board.places) this.spaces.set(place.id, place);
    for (const { from, to, kind, dots } of board.routes) {
      for (const dot of dots) this.spaces.set(dot.id, { ...dot, kind: "dot" });
      const ids = [from, ...dots.map((dot) => dot.id), to];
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
    if (isStop(this.at(id))) return this.voice.say(`${this.game}.place.${id}.name`);
    const [near, far] = this.#nearestStops(id);
    return this.voice.say(`board.${this.game}.between`, {
      near: this.voice.say(`${this.game}.place.${near.id}.name`),
      far: this.voice.say(`${this.game}.place.${far.id}.name`),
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

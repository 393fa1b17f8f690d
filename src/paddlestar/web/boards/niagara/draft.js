/**
 * A trip being put together by pointing. Each of a trip's steps has a mark on the board: a place,
 * a gem, a site to put a gem down at, or a canoe to rob. Picking marks, in any natural order,
 * narrows the server's offers down to one.
 */

/**
 * @typedef {import("./types.js").Trip} Trip
 * @typedef {import("./types.js").Events["paddled" | "loaded" | "unloaded" | "stole"]} Step
 * @typedef {{id: string, step: Step, trips: Trip[]}} Mark `trips` pass it, the plainest first.
 */

/** Nobody should give up a gem, or rob a friend, without having pointed at just that. */
const DELIBERATE = ["unloaded", "stole"];

/**
 * A landing has none.
 * @param {Trip["steps"][number]} step
 */
function markOf(step) {
  switch (step.kind) {
    case "paddled":
      return `place ${step.to}`;
    case "loaded":
      return `gem ${step.site} ${step.gem}`;
    case "unloaded":
      return `site ${step.site}`;
    case "stole":
      return `canoe ${step.victim}${step.victim_canoe}`;
    default:
      return "";
  }
}

export class Draft {
  /**
   * @param {Trip[]} trips One canoe's legal trips that pass every mark picked so far.
   * @param {Mark[]} [picked]
   */
  constructor(trips, picked = []) {
    this.trips = [...trips].sort((one, other) => one.steps.length - other.steps.length);
    this.picked = picked;
  }

  /** @param {Mark} mark */
  pick(mark) {
    return new Draft(mark.trips, [...this.picked, mark]);
  }

  /** What may be picked next. */
  get marks() {
    /** @type {Map<string, Mark>} */
    const marks = new Map();
    for (const trip of this.trips) {
      for (const step of this.#open(trip)) {
        const id = markOf(step);
        if (!marks.has(id)) marks.set(id, { id, step, trips: [] });
        marks.get(id)?.trips.push(trip);
      }
    }
    return [...marks.values()];
  }

  /** The trip that is just what has been picked, if that is legal. */
  get asItIs() {
    return this.trips.find((trip) => this.#rest(trip).length === 0);
  }

  /** The trip to play, once there is nothing left to ask. */
  get settled() {
    const [trip, ...others] = this.trips;
    const mustAsk = this.#rest(trip).some(({ kind }) => DELIBERATE.includes(kind));
    return mustAsk || others.length > 0 ? undefined : trip;
  }

  /** @param {Trip} trip @returns {Step[]} */
  #rest(trip) {
    const ids = ["", ...this.picked.map(({ id }) => id)];
    return /** @type {Step[]} */ (trip.steps.filter((step) => !ids.includes(markOf(step))));
  }

  /** A deliberate step is offered in its turn, and hides what follows it. @param {Trip} trip */
  #open(trip) {
    const rest = this.#rest(trip);
    const deliberate = rest.findIndex(({ kind }) => DELIBERATE.includes(kind));
    return deliberate < 0 ? rest : rest.slice(0, deliberate || 1);
  }
}

/** Everyone's canoes: where each lies, what it carries, and how it gets somewhere else. */

import { fill, svg } from "../../kit/dom.js";
import { playerShape } from "../../kit/players.js";
import { gem } from "./art/gems.js";
import { HULL, canoe } from "./art/things.js";
import { SPACES, berth, beyond, placed, raft } from "./layout.js";
import { standing } from "./scene.js";

/**
 * @typedef {import("./layout.js").Pose} Pose
 * @typedef {object} Canoe
 * @property {number} seat
 * @property {string} letter
 * @property {string} at
 * @property {string | null} cargo
 * @property {Pose} pose
 * @property {Pose} home Its berth at the dock.
 * @property {SVGGElement} element
 * @property {SVGGElement} hold
 */

const LETTERS = ["a", "b"];

export class Fleet {
  /** @type {Canoe[]} */
  canoes;
  #motion;

  /** @param {SVGGElement} layer @param {import("./types.js").Table} table */
  constructor(layer, { seats, motion }) {
    this.#motion = motion;
    this.canoes = seats.flatMap(({ colour }, seat) =>
      LETTERS.map((letter, index) => {
        const [hold, home] = [svg("g"), berth(seats.length, seat, index)];
        const marks = { class: "canoe", "data-canoe": `${seat}${letter}` };
        const element = svg(
          "g",
          marks,
          canoe(colour),
          hold,
          svg("path", { class: "gone", d: HULL }),
        );
        return { seat, letter, at: "dock", cargo: null, pose: home, home, element, hold };
      }),
    );
    const signs = seats.map(({ colour }, seat) => {
      const y = (this.find(seat, "a").home.y + this.find(seat, "b").home.y) / 2;
      return standing({ x: 13, y }, playerShape(colour));
    });
    fill(
      layer,
      signs,
      this.canoes.map(({ element }) => element),
    );
  }

  /** @param {number} seat @param {string} letter */
  find(seat, letter) {
    return this.canoes[2 * seat + LETTERS.indexOf(letter)];
  }

  /** @param {string} place */
  at(place) {
    return this.canoes.filter(({ at }) => at === place);
  }

  /** @param {import("./types.js").View} view */
  show(view) {
    for (const boat of this.canoes) {
      const { at, gem } = view.players[boat.seat].canoes[boat.letter];
      boat.at = at;
      this.stow(boat, gem);
    }
    this.#arrange();
  }

  /** @param {Canoe} boat @param {string | null} colour */
  stow(boat, colour) {
    if (boat.cargo === colour) return;
    boat.cargo = colour;
    fill(boat.hold, colour && standing({ x: 11, y: 0, size: 1.15 }, gem(colour)));
  }

  /**
   * Takes canoes to new places, while the others make room.
   * @param {Map<Canoe, string[]>} paths The places that each one enters.
   * @param {number} duration
   */
  move(paths, duration) {
    const before = this.canoes.map(({ pose }) => pose);
    for (const [boat, path] of paths) boat.at = path[path.length - 1];
    this.#arrange();
    const glides = this.canoes.map((boat, index) => {
      if (boat.at === "brink" || placed(before[index]) === placed(boat.pose)) return null;
      const between = (paths.get(boat) ?? []).slice(0, -1).map((place) => SPACES[place]);
      return this.#motion.animate(boat.element, steer(before[index], between, boat.pose), duration);
    });
    return Promise.all(glides);
  }

  /**
   * Leaves a canoe hanging over the edge, out of the way of the next `move`.
   * @param {Canoe} boat
   * @param {string} arm
   * @param {number} duration
   */
  teeter(boat, arm, duration) {
    const from = boat.pose;
    boat.at = "brink";
    boat.pose = { ...from, x: beyond(arm).x - 42 };
    boat.element.style.transform = placed(boat.pose);
    return this.#motion.animate(boat.element, steer(from, [], boat.pose), duration);
  }

  /** Seen from above, a canoe that tips grows short, and then small. @param {Canoe} boat */
  async tipOver(boat) {
    const { x, y, size } = boat.pose;
    const frames = [
      [0, 0, 1, 1, 1],
      [5, -6, 1.08, 1, 1],
      [12, 7, 1.08, 0.8, 1],
      [36, 20, 0.85, 0.5, 1],
      [62, 70, 0.35, 0.6, 0],
    ].map(([ahead, turn, scale, length, opacity]) => ({
      transform: `${placed({ x: x + ahead, y, turn, size: size * scale })} scaleX(${length})`,
      opacity,
    }));
    await this.#motion.animate(boat.element, frames, 950, { easing: "ease-in" });
    boat.at = "lost";
    this.#arrange();
  }

  /** @param {Canoe} boat */
  restore(boat) {
    boat.at = "dock";
    this.#arrange();
    const from = { transform: placed({ ...boat.home, size: 2 }), opacity: 0 };
    return this.#motion.animate(boat.element, [from, { transform: placed(boat.home) }], 450);
  }

  /** A lost canoe leaves its outline at the dock. */
  #arrange() {
    for (const boat of this.canoes) {
      if (boat.at === "brink") continue;
      const company = this.at(boat.at);
      const isAfloat = boat.at !== "dock" && boat.at !== "lost";
      boat.pose = isAfloat ? raft(boat.at, company.length)[company.indexOf(boat)] : boat.home;
      boat.element.style.transform = placed(boat.pose);
      boat.element.dataset.at = boat.at;
    }
  }
}

/**
 * Keyframes that keep a canoe along its course. It has two bows, so it never turns round.
 * @param {Pose} from
 * @param {import("./layout.js").Point[]} between
 * @param {Pose} to
 */
function steer(from, between, to) {
  const points = [from, ...between, to];
  const legs = points.slice(1).flatMap((next, index) => {
    const last = points[index];
    const isSideways = Math.abs(next.x - last.x) < 60;
    const turn = isSideways ? 0 : Math.atan((next.y - last.y) / (next.x - last.x)) * 45;
    const halfway = { x: (last.x + next.x) / 2, y: (last.y + next.y) / 2, turn, size: to.size };
    return [halfway, next === to ? to : { ...next, turn: turn / 2, size: to.size }];
  });
  return [from, ...legs].map((pose) => ({ transform: placed(pose) }));
}

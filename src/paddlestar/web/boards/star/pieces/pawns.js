/** The pawns. Each is its own small layer, so that a walk repaints nothing. */

import { html, patch, svg } from "../../../kit/dom.js";
import { playerColour, playerShape, SHAPES } from "../../../kit/players.js";
import { arc, distance } from "../map/atlas.js";
import { px } from "../map/camera.js";
import { icon, sprite } from "../sprites.js";

const BODY = "M-4-24C-4-14-7-9-12-4Q-13 3 0 3T12-4C7-9 4-14 4-24z";
const HEAD = "translate(0 -29)";
const STEP = 190;

/** Where each of so many pawns stands on one space, back row first, so that every head shows. */
const HUDDLES = [
  [[0, 0]],
  [[-13, 0], [13, 0]],
  [[0, -10], [-22, 4], [22, 4]],
  [[-12, -14], [12, -14], [-26, 10], [26, 10]],
  [[-14, -14], [14, -14], [-28, 12], [0, 12], [28, 12]],
  [[-21, -14], [7, -14], [35, -14], [-35, 12], [-7, 12], [21, 12]],
];

export class Pawns {
  /** @type {(string | null)[]} Where each pawn is on the screen, which may be behind the game. */
  spaces;

  /**
   * @param {import("../types.js").Table} table
   * @param {import("../map/atlas.js").Atlas} atlas
   */
  constructor(table, atlas) {
    this.table = table;
    this.atlas = atlas;
    this.spaces = table.seats.map(() => null);
    this.badges = table.seats.map(() => svg("g"));
    this.figures = table.seats.map(({ colour }, seat) => figure(colour, this.badges[seat]));
    this.pawns = this.figures.map((each, seat) =>
      html("div", { class: "star-pawn", "data-seat": seat, hidden: true }, each),
    );
    this.element = html("div", { class: "star-pawns", "aria-hidden": true }, this.pawns);
  }

  /** @param {import("../types.js").View} view */
  show(view) {
    view.players.forEach((player, seat) => {
      this.spaces[seat] = player.at;
      patch(
        this.badges[seat],
        player.star && sprite("star", { y: -52, scale: 0.62 }),
        player.skip > 0 && sprite("hourglass", { y: -9, scale: 0.36, tint: "badge" }),
      );
    });
    this.#arrange();
  }

  /** @param {number | null} seat Whose pawn is ringed. */
  spotlight(seat) {
    this.pawns.forEach((pawn, each) => pawn.classList.toggle("active", each === seat));
  }

  /**
   * @param {number} seat
   * @param {string} space
   */
  put(seat, space) {
    this.spaces[seat] = space;
    this.#arrange();
  }

  /**
   * Hops from space to space.
   * @param {number} seat
   * @param {string[]} path The first is where the pawn stands.
   */
  async walk(seat, path) {
    const { motion, sound } = this.table;
    const steps = path.length - 1;
    const hop = [{ translate: "0 0" }, { translate: "0 -9px" }, { translate: "0 0" }];
    const footsteps = async () => {
      for (let step = 0; step < steps && !motion.still; step += 1) {
        await motion.wait(STEP);
        sound("step");
      }
    };
    this.put(seat, path[steps]);
    await Promise.all([
      this.#travel(
        seat,
        path.map((id) => this.atlas.at(id)),
        steps * STEP,
        "linear",
      ),
      motion.animate(this.figures[seat], hop, STEP, { iterations: steps, easing: "linear" }),
      footsteps(),
    ]);
  }

  /**
   * Goes in one sweep, on a plane, a whale or whatever carries it.
   * @param {number} seat
   * @param {string} to
   * @param {string} [vehicle] A drawing.
   */
  async ride(seat, to, vehicle) {
    const from = this.spaces[seat];
    this.put(seat, to);
    if (!from || from === to) return;
    const [start, end] = [this.atlas.at(from), this.atlas.at(to)];
    const facing = end.x < start.x ? "star-vehicle west" : "star-vehicle";
    const carrier = html("div", { class: facing }, vehicle && icon(vehicle));
    this.pawns[seat].prepend(carrier);
    await this.#travel(seat, arc(start, end), 500 + distance(start, end), "ease-in-out");
    carrier.remove();
  }

  /** @param {number} seat */
  async shake(seat) {
    const wobble = ["0deg", "-18deg", "15deg", "-10deg", "0deg"];
    await this.table.motion.animate(this.figures[seat], { rotate: wobble }, 450);
  }

  /** @param {number} seat */
  async jump(seat) {
    const leap = ["0 0", "0 -22px", "0 0", "0 -10px", "0 0"];
    await this.table.motion.animate(this.figures[seat], { translate: leap }, 520);
  }

  /**
   * @param {number} seat
   * @param {import("../map/atlas.js").Point[]} points
   * @param {number} duration
   * @param {string} easing
   */
  async #travel(seat, points, duration, easing) {
    const pawn = this.pawns[seat];
    pawn.classList.add("moving");
    const translate = points.map(({ x, y }) => px(x, y));
    await this.table.motion.animate(pawn, { translate }, duration, { easing });
    pawn.classList.remove("moving");
  }

  #arrange() {
    this.spaces.forEach((id, seat) => {
      const pawn = this.pawns[seat];
      pawn.hidden = !id;
      if (!id) return;
      const company = [...this.spaces.keys()].filter((other) => this.spaces[other] === id);
      const [across, down] = HUDDLES[company.length - 1][company.indexOf(seat)];
      const { x, y } = this.atlas.at(id);
      pawn.dataset.at = id;
      pawn.style.translate = px(x, y);
      pawn.style.transform = `translate(${across}px, ${down}px)`;
      pawn.style.zIndex = `${y + down}`;
    });
  }
}

/**
 * A pawn in its player's colour, with their shape for a head.
 * @param {number} colour
 * @param {SVGElement} badges
 */
function figure(colour, badges) {
  const art = svg(
    "svg",
    { viewBox: "-24 -66 48 78" },
    svg("ellipse", { class: "ring", cy: -1, rx: 20, ry: 10 }),
    svg("ellipse", { class: "shadow", cx: 3, cy: 1, rx: 15, ry: 6 }),
    svg("path", { class: "halo", d: BODY }),
    svg("path", { class: "halo", d: SHAPES[colour], transform: HEAD }),
    svg("path", { class: "body", d: BODY, fill: playerColour(colour) }),
    svg("path", { class: "shine", d: "M-3.5-14Q-5-9-8-5" }),
    svg("g", { class: "head", transform: HEAD }, playerShape(colour)),
    badges,
  );
  return html("div", { class: "figure" }, art);
}

/** The rolls that tumble on the map, and lie in a corner of it. */

import { fill, html } from "../../../kit/dom.js";
import { playerMark } from "../../../kit/players.js";
import { around, overlap } from "../map/boxes.js";
import { calculatorPicture, diePicture } from "./die-pictures.js";

/**
 * @typedef {object} Roll
 * @property {number} face
 * @property {string | null} [digits] What the calculator shows.
 * @property {number} [value] What those digits come to, before it is rounded to a face.
 * @property {string} [caption]
 * @property {boolean} [follows] It is laid beside the rolls that are there, and not in their place.
 */

/** Where the dice may lie, the best first: the cartouche is there, and nobody walks on it. */
const CORNERS = ["top right", "bottom left", "top left"];
/** Screen pixels round a space that its pawn, ring or price may take. */
const CLEARANCE = 36;

/**
 * @param {Roll} roll
 * @param {string} [decimals] The value, written out.
 */
function pictures({ face, digits }, decimals) {
  return [digits ? calculatorPicture(digits, decimals) : null, diePicture(face)];
}

export class Dice {
  element = html("div", { class: "star-dice", "aria-hidden": true });
  /** @type {number | null} Who threw last. */
  seat = null;

  /**
   * @param {import("../types.js").Table} table
   * @param {import("../map/camera.js").Camera} camera
   */
  constructor(table, camera) {
    this.table = table;
    this.camera = camera;
    camera.onFollow = () => this.#giveWay();
  }

  clear() {
    fill(this.element);
    delete this.element.dataset.corner;
  }

  /** Moves to the corner that hides least of the action, and stays put if that is no better. */
  #giveWay() {
    const { element, camera } = this;
    if (!element.childElementCount) return;
    const { offsetWidth: width, offsetHeight: height } = element;
    const hidden = (/** @type {string} */ corner) => {
      const x = corner.includes("left") ? 0 : camera.window.width - width;
      const y = corner.includes("top") ? 0 : camera.window.height - height;
      const box = { x, y, width, height };
      return camera.subject.filter((point) => overlap(box, around(point, CLEARANCE))).length;
    };
    const corners = [element.dataset.corner ?? CORNERS[0], ...CORNERS];
    [element.dataset.corner] = corners.sort((one, other) => hidden(one) - hidden(other));
  }

  /**
   * Of the rolls that lie there, leaves only the one with this value.
   * @param {number} value
   */
  keep(value) {
    fill(this.element, this.element.querySelector(`[data-value="${value}"]`));
  }

  /**
   * Puts a roll down at once, and gives the element that holds its pictures.
   * @param {number} seat
   * @param {Roll} roll
   */
  lay(seat, roll) {
    const { seats, voice } = this.table;
    if (!roll.follows) this.clear();
    const decimals = roll.value === undefined ? undefined : voice.decimal(roll.value, 3);
    const faces = html("span", { class: "faces" }, pictures(roll, decimals));
    const caption = html("small", {}, playerMark(seats[seat].colour), roll.caption);
    this.element.append(html("div", { class: "roll", "data-value": roll.value }, faces, caption));
    this.seat = seat;
    return faces;
  }

  /**
   * @param {number} seat
   * @param {Roll} roll
   */
  async tumble(seat, roll) {
    const { motion, sound } = this.table;
    const faces = this.lay(seat, roll);
    const result = [...faces.children];
    this.#giveWay();
    sound("dice");
    for (let turn = 0; turn < 4 && !motion.still; turn += 1) {
      // What flickers past is only for show: the result came from the server.
      const passing = Math.random();
      fill(
        faces,
        pictures({ face: 1 + Math.floor(6 * passing), digits: roll.digits && passing.toFixed(3) }),
      );
      const spin = { rotate: ["-45deg", "45deg"], scale: [0.8, 0.9] };
      await motion.animate(/** @type {Element} */ (faces.lastChild), spin, 85, {
        easing: "linear",
      });
    }
    fill(faces, result);
    await motion.animate(faces, { scale: [1.18, 1] }, 160);
    await motion.wait(320);
  }
}

/** The die, or the pocket calculator that stands in for it. */

import { fill, html, picture, svg } from "../../../kit/dom.js";
import { playerMark } from "../../../kit/players.js";
import { around, overlap } from "../map/boxes.js";

/**
 * @typedef {object} Roll
 * @property {number} face
 * @property {string | null} [digits] What the calculator shows.
 * @property {number} [value] What those digits come to, before it is rounded to a face.
 * @property {string} [caption]
 */

/** Where the dice may lie, the best first: the cartouche is there, and nobody walks on it. */
const CORNERS = ["top right", "bottom left", "top left"];
/** Screen pixels round a space that its pawn, ring or price may take. */
const CLEARANCE = 36;

/** The pips of each face, on a grid from -1 to 1. */
const PIPS = [
  [[0, 0]],
  [[-1, 1], [1, -1]],
  [[-1, 1], [0, 0], [1, -1]],
  [[-1, -1], [1, -1], [-1, 1], [1, 1]],
  [[-1, -1], [1, -1], [0, 0], [-1, 1], [1, 1]],
  [[-1, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [1, 1]],
];

/** The lit segments of each digit, lettered clockwise from the top, with g across the middle. */
const DIGITS = [
  "abcdef",
  "bc",
  "abdeg",
  "abcdg",
  "bcfg",
  "acdfg",
  "acdefg",
  "abc",
  "abcdefg",
  "abcdfg",
];
/** @type {Record<string, string>} */
const SEGMENTS = {
  a: "M1.5 0h5",
  b: "M8 1.5v5",
  c: "M8 9.5v5",
  d: "M1.5 16h5",
  e: "M0 9.5v5",
  f: "M0 1.5v5",
  g: "M1.5 8h5",
};

/** @param {number} face */
export function diePicture(face) {
  const pips = PIPS[face - 1].map(([x, y]) =>
    svg("circle", { cx: 9 * x, cy: 9 * y - 1.5, r: 3.5 }),
  );
  const cube = svg(
    "g",
    { class: "star-die" },
    svg("rect", { class: "side", x: -18, y: -16, width: 36, height: 36, rx: 8 }),
    svg("rect", { class: "face", x: -18, y: -19.5, width: 36, height: 36, rx: 8 }),
    pips,
  );
  return picture("-21 -21 42 42", cube, { "data-face": face });
}

/**
 * @param {string} digits Such as "0.440".
 * @param {string} [value] Such as "3.140". It takes the place of most of the keys.
 */
function calculator(digits, value) {
  const glyphs = [...digits.replace(".", "")].map((digit, index) => {
    const d = [...DIGITS[Number(digit)]].map((segment) => SEGMENTS[segment]).join("");
    return svg("path", {
      d,
      transform: `translate(${13 + 14 * index + (index ? 2 : 0)} 9) skewX(-6)`,
    });
  });
  const body = svg(
    "g",
    { class: "star-calculator" },
    svg("rect", { class: "case", x: 1, y: 1, width: 76, height: 45, rx: 6 }),
    svg("rect", { class: "screen", x: 6, y: 5, width: 66, height: 24, rx: 2 }),
    svg("g", { class: "digits" }, glyphs, svg("path", { d: "M23.5 25h.1" })),
    value
      ? svg("text", { class: "value", x: 8, y: 42.5 }, value)
      : svg("path", { class: "keys", d: "M8 37.5h48" }),
    svg("path", { class: "keys random", d: "M60 37.5h10" }),
  );
  return picture("0 0 78 47", body, { class: "picture calculator", "data-digits": digits });
}

/**
 * @param {Roll} roll
 * @param {string} [language]
 */
function pictures({ face, digits, value }, language) {
  const decimals = value?.toLocaleString(language, { minimumFractionDigits: 3 });
  return [digits ? calculator(digits, decimals) : null, diePicture(face)];
}

export class Dice {
  element = html("div", { class: "star-dice", "aria-hidden": true });
  /** @type {number | null} Who threw last. */
  seat = null;

  /**
   * @param {import("../../contract.js").Table} table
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
   * Throws a roll beside those that are there.
   * @param {number} seat
   * @param {Roll} roll
   */
  async tumble(seat, roll) {
    const { motion, sound, seats, voice } = this.table;
    const faces = html("span", { class: "faces" }, pictures(roll));
    const caption = html("small", {}, playerMark(seats[seat].colour), roll.caption);
    this.element.append(html("div", { class: "roll", "data-value": roll.value }, faces, caption));
    this.#giveWay();
    this.seat = seat;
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
    fill(faces, pictures(roll, voice.language));
    await motion.animate(faces, { scale: [1.18, 1] }, 160);
    await motion.wait(320);
  }
}

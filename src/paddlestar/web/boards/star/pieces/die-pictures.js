/** The die, and the pocket calculator that stands in for it. */

import { picture, svg } from "../../../kit/dom.js";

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
export function calculatorPicture(digits, value) {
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

/** The ending's small charts. Each line ends in its player's shape, so colour is not the only sign. */

import { html, set, svg } from "../kit/dom.js";
import { playerColour, playerMark, playerShape } from "../kit/players.js";

/**
 * @typedef {import("../boards/contract.js").Seat} Seat
 * @typedef {{x: number, values: number[]}} Point A value for each seat.
 */

const [WIDTH, HEIGHT] = [360, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [48, WIDTH - 26, 12, HEIGHT - 22];
const SHAPE_HEIGHT = 13;

/**
 * @param {object} chart
 * @param {string} chart.summary What a screen reader says in its place.
 * @param {Seat[]} chart.seats
 * @param {Point[]} chart.points
 * @param {number[]} chart.levels The values that get a rule across, from the lowest.
 * @param {(value: number) => string} chart.sayLevel
 * @param {[string, string]} chart.ends The words under its first and last point.
 * @param {{x: number, value: number, press: () => void}[]} [chart.pins] They are numbered from 1.
 */
export function lineChart({ summary, seats, points, levels, sayLevel, ends, pins = [] }) {
  const [first, last] = [points[0], points[points.length - 1]];
  const across = (/** @type {number} */ x) =>
    LEFT + ((RIGHT - LEFT) * (x - first.x)) / (last.x - first.x || 1);
  const up = (/** @type {number} */ value) =>
    BOTTOM - ((BOTTOM - TOP) * value) / Math.max(...levels);

  const rules = levels.map((level) => [
    svg("path", { class: "level", d: `M${LEFT} ${up(level)}H${RIGHT}` }),
    svg("text", { x: LEFT - 6, y: up(level) + 4, "text-anchor": "end" }, sayLevel(level)),
  ]);
  const lines = seats.map(({ colour }, seat) => {
    const d = `M${points.map(({ x, values }) => `${across(x)} ${up(values[seat])}`).join("L")}`;
    return [
      svg("path", { class: "casing", d }),
      svg("path", { class: "course", d, stroke: playerColour(colour) }),
    ];
  });
  const shapes = apart(last.values.map(up)).map((y, seat) =>
    set(playerShape(seats[seat].colour), { transform: `translate(${RIGHT + 12} ${y}) scale(.6)` }),
  );
  const marks = pins.map(({ x, value, press }, index) =>
    svg(
      "g",
      { class: "pin", transform: `translate(${across(x)} ${up(value)})`, onclick: press },
      svg("circle", { r: 8.5 }),
      svg("text", { y: 4, "text-anchor": "middle" }, index + 1),
    ),
  );
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": summary },
    rules,
    svg("text", { x: LEFT, y: HEIGHT - 5 }, ends[0]),
    svg("text", { x: RIGHT, y: HEIGHT - 5, "text-anchor": "end" }, ends[1]),
    lines,
    shapes,
    marks,
  );
}

/**
 * Moves heights just so far that no shape hides another.
 * @param {number[]} heights
 */
function apart(heights) {
  const fromTheTop = [...heights.keys()].sort((a, b) => heights[a] - heights[b]);
  const moved = [...heights];
  let above = -Infinity;
  for (const seat of fromTheTop) above = moved[seat] = Math.max(moved[seat], above + SHAPE_HEIGHT);
  let below = BOTTOM + SHAPE_HEIGHT;
  for (const seat of fromTheTop.reverse()) {
    below = moved[seat] = Math.min(moved[seat], below - SHAPE_HEIGHT);
  }
  return moved;
}

/**
 * Round numbers from nothing to `most` or just above it.
 * @param {number} most
 */
export function levelsUpTo(most) {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(1, most / 4)));
  const step = magnitude * ([1, 2, 5].find((each) => 4 * each * magnitude >= most) ?? 10);
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, at) => at * step);
}

/**
 * A bar for each face of the die, and a line across it at what was to be expected.
 * @param {string} summary
 * @param {number} colour
 * @param {{face: number, count: number, expected: number}[]} faces
 * @param {number} most The count that fills the height.
 */
export function rollChart(summary, colour, faces, most) {
  const [width, floor] = [120, 34];
  const pitch = width / faces.length;
  const height = (/** @type {number} */ count) => ((floor - 2) * count) / most;
  const bars = faces.map(({ face, count, expected }, at) => {
    const bar = {
      x: (at + 0.18) * pitch,
      width: 0.64 * pitch,
      fill: playerColour(colour),
      rx: 1.5,
    };
    return [
      svg("rect", { ...bar, y: floor - height(count), height: height(count) }),
      svg("path", { class: "expected", d: `M${at * pitch} ${floor - height(expected)}h${pitch}` }),
      svg("text", { x: (at + 0.5) * pitch, y: floor + 11, "text-anchor": "middle" }, face),
    ];
  });
  const ground = svg("path", { class: "level", d: `M0 ${floor}H${width}` });
  const attributes = { class: "chart", viewBox: `0 0 ${width} 47`, role: "img" };
  return svg("svg", { ...attributes, "aria-label": summary }, ground, bars);
}

/** @param {Seat} seat */
export function named({ colour, name }) {
  return html("p", { class: "named" }, playerMark(colour), html("bdi", {}, name));
}

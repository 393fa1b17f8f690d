/** `#/print/<rule set>`: the board across A4 sheets, and tokens and pawns to cut out. */

import { linkPath, openLink } from "../../editor/link.js";
import { brief } from "../../editor/rule-set.js";
import { button, choice } from "../../kit/controls.js";
import { fill, html, svg } from "../../kit/dom.js";
import { loadStyles } from "../../net/files.js";
import { withPart } from "../../net/texts.js";
import { dress } from "../load.js";
import { Atlas } from "./map/atlas.js";
import { poster } from "./map/poster.js";
import { addArt, sprite } from "./sprites.js";

export { loadSprites as prepare } from "./sprites.js";

/**
 * @typedef {import("../../kit/voice.js").Voice} Voice
 * @typedef {{columns: number, rows: number, scale: number}} Grid The scale is in mm to a unit.
 */

// In millimetres. A page is what any printer can reach of A4 or Letter.
const PAGE = [190, 258];
const TILE = [176, 238];
const CORNER = [7, 12];
const OVERLAP = 5;
const SCALES = [0.24, 0.33, 0.45];
const TOKEN = 44; // across, in the board's units
const SEATS = 6;
const COUNTED = {
  star: "stars",
  ruby: "rubies",
  emerald: "emeralds",
  topaz: "topazes",
  robber: "robbers",
  horseshoe: "horseshoes",
};

/** @param {import("../../main.js").ScreenContext} context */
export async function open({ show, voice: usualVoice, path }) {
  const [{ box, rules }, known] = await Promise.all([
    openLink(path),
    withPart(usualVoice, "maps"),
    loadStyles("boards/star/mapmaker/print.css"),
    dress("star"),
  ]);
  const voice = known.under(rules);
  const say = (/** @type {string} */ key, values = {}) => voice.say(`maps.print.${key}`, values);
  const board = /** @type {import("./types.js").BoardData} */ (rules.board);
  const { element } = poster(new Atlas(board, voice));
  const mix = rules.chapters.find(({ rule }) => rule === "tokens")?.values ?? {};
  const faces = Object.entries(COUNTED).flatMap(([face, key]) => Array(mix[key]).fill(face));
  /** @type {{kind?: string, count?: number}[]} */
  const inventions = rules.settings.custom;
  inventions.forEach(({ kind, count = 1 }, index) => {
    if (kind === "token") faces.push(...Array(count).fill(`custom_${index + 1}`));
  });
  addArt(board);
  const towns = board.places.filter(({ kind }) => kind === "city").length;
  const tokens = [...faces, ...Array(towns - faces.length).fill("blank")];

  const grids = new Map(
    SCALES.map((scale) => gridFor(board.view_box, scale)).map((grid) => [
      String(grid.columns * grid.rows),
      grid,
    ]),
  );
  const pages = html("div", { class: "pages" });
  const lay = (/** @type {string} */ count) => {
    const grid = /** @type {Grid} */ (grids.get(count));
    fill(pages, tiles(voice, element, board, grid), cutOuts(voice, tokens, grid.scale));
  };
  /** @type {[string, string][]} */
  const sizes = [...grids].map(([count, { scale }]) => {
    const [width, height] = board.view_box.slice(2).map((side) => Math.round((side * scale) / 10));
    return [count, say("size", { count: Number(count), width, height })];
  });
  const middling = gridFor(board.view_box, SCALES[1]);
  const usual = String(middling.columns * middling.rows);
  lay(usual);
  const link = linkPath(brief(box, rules));
  const controls = html(
    "div",
    { class: "controls" },
    html("h1", {}, say("title"), ": ", html("bdi", {}, voice.say("star.map.title"))),
    html("p", {}, say("how")),
    choice(say("sizes"), sizes, usual, lay),
    html(
      "div",
      { class: "menu" },
      button(voice.say("page.sheet.print"), "printer", () => print(), "primary"),
      button(voice.say("page.rules.title"), "book", `#/rules/${link}`),
      button(voice.say("page.home.play"), "play", `#/new/${link}`),
      button(voice.say("page.home.back"), "back", "#/"),
    ),
    html("p", { class: "soft" }, say("referee", { referee: voice.say("page.referee.start") })),
  );
  show(html("main", { class: "page printed-board" }, controls, pages));
}

/**
 * The sheets that give about that scale, filled as far as they can be.
 * @param {number[]} viewBox
 * @param {number} wanted
 * @returns {Grid}
 */
function gridFor([, , ...size], wanted) {
  const [columns, rows] = size.map((side, axis) =>
    Math.max(1, Math.round((side * wanted) / TILE[axis] + 0.2)),
  );
  const scale = Math.min((columns * TILE[0]) / size[0], (rows * TILE[1]) / size[1]);
  const needed = (/** @type {number} */ axis) =>
    Math.ceil((size[axis] * scale) / TILE[axis] - 1e-6);
  return { columns: needed(0), rows: needed(1), scale };
}

/** @type {(heading: string, content: import("../../kit/dom.js").Child) => SVGElement} */
function page(heading, content) {
  const look = {
    class: "printed-page",
    viewBox: `0 0 ${PAGE.join(" ")}`,
    role: "img",
    "aria-label": heading,
  };
  return svg(
    "svg",
    look,
    svg("text", { class: "heading", x: CORNER[0] + 3, y: 5 }, heading),
    content,
  );
}

/**
 * Each sheet is cut along its top and left, and laid over the strips that its neighbours repeat.
 * @param {Voice} voice
 * @param {SVGElement} picture
 * @param {import("./types.js").BoardData} board
 * @param {Grid} grid
 */
function tiles(
  voice,
  picture,
  { view_box: viewBox, poster: { source } },
  { columns, rows, scale },
) {
  const nameOf = (/** @type {number} */ column, /** @type {number} */ row) =>
    `${String.fromCharCode(65 + row)}${column + 1}`;
  const [left, top] = CORNER;
  return Array.from({ length: columns * rows }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const from = [column * TILE[0], row * TILE[1]];
    const [width, height] = from.map((start, axis) =>
      Math.min(TILE[axis] + OVERLAP, viewBox[2 + axis] * scale - start),
    );
    const part = [
      viewBox[0] + from[0] / scale,
      viewBox[1] + from[1] / scale,
      width / scale,
      height / scale,
    ];
    const look = { class: "star-poster", "data-climate": picture.dataset.climate };
    const copy = svg("g", look, [...picture.cloneNode(true).childNodes]);
    const [right, bottom] = [left + Math.min(width, TILE[0]), top + Math.min(height, TILE[1])];
    const ticks = [
      ...[left, right].map((x) => `M${x},${top - 5}v4M${x},${top + height + 0.5}v3`),
      ...[top, bottom].map((y) => `M${left - 6},${y}h5M${left + width + 0.5},${y}h3`),
    ];
    const strips = [
      column + 1 < columns && strip(right, top, OVERLAP, height, nameOf(column + 1, row)),
      row + 1 < rows && strip(left, bottom, width, OVERLAP, nameOf(column, row + 1)),
    ];
    const values = { name: nameOf(column, row), title: voice.say("star.map.title") };
    const credit = source && index === 0 ? ` · ${voice.say("maps.print.credit", { source })}` : "";
    return page(voice.say("maps.print.sheet", values) + credit, [
      svg("svg", { x: left, y: top, width, height, viewBox: part.join(" ") }, copy),
      svg("path", { class: "tick", d: ticks.join("") }),
      ...strips,
    ]);
  });
}

/** @type {(x: number, y: number, width: number, height: number, name: string) => SVGElement} */
function strip(x, y, width, height, name) {
  const middle = { x: x + width / 2, y: y + height / 2 + 1 };
  return svg(
    "g",
    { class: "strip" },
    svg("rect", { x, y, width, height }),
    svg("text", middle, name),
  );
}

/**
 * A token is two discs that are folded together. A pawn is a tent.
 * @param {Voice} voice
 * @param {string[]} tokens
 * @param {number} scale
 */
function cutOuts(voice, tokens, scale) {
  const across = Math.max(15, TOKEN * scale);
  const pieces = [
    ...tokens.map((face) => [
      svg("circle", { class: "front", cy: 21, r: 21 }),
      svg("circle", { class: "back", cy: -21, r: 21 }),
      sprite(face, { y: 21, scale: 0.85 }),
      sprite("face-down", { y: -21 }),
    ]),
    ...Array.from({ length: SEATS }, (_, seat) => [
      svg("path", { d: "M-9 0-17-40h34L9 0l8 40h-34z", style: { fill: `var(--player-${seat})` } }),
      svg("text", { y: 30 }, seat + 1),
    ]),
  ];
  const cell = [across + 4, 2 * across + 4];
  const [columns, rows] = TILE.map((side, axis) => Math.floor(side / cell[axis]));
  return Array.from({ length: Math.ceil(pieces.length / (columns * rows)) }, (_, sheet) => {
    const here = pieces.slice(sheet * columns * rows, (sheet + 1) * columns * rows);
    const placed = here.map((piece, index) => {
      const at = [index % columns, Math.floor(index / columns)].map(
        (count, axis) => CORNER[axis] + (count + 0.5) * cell[axis],
      );
      const cut = svg("rect", { class: "cut", x: -23, y: -44, width: 46, height: 88, rx: 23 });
      const fold = svg("path", { class: "fold", d: "M-23 0h46" });
      const transform = `translate(${at}) scale(${across / TOKEN})`;
      const isToken = sheet * columns * rows + index < tokens.length;
      return svg(
        "g",
        { class: isToken ? "piece token" : "piece", transform },
        isToken && cut,
        piece,
        fold,
      );
    });
    return page(voice.say("maps.print.tokens"), placed);
  });
}

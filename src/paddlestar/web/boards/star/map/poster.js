/** All of the map that never changes during a game. It is painted once, on a layer of its own. */

import { svg } from "../../../kit/dom.js";
import { addArt, sprite } from "../sprites.js";
import { arc, curve, isStop } from "./atlas.js";
import { around } from "./boxes.js";
import { plates, posts, standSigns, track } from "./home-made.js";
import { labels, measure } from "./labels.js";
import { FORBIDDEN, spacesAndRoutes } from "./room.js";
import { landmarks, scenery } from "./scenery.js";
import { terrain } from "./terrain.js";

/** @typedef {import("./atlas.js").Atlas} Atlas */

/** @param {number[]} pair */
const point = ([x, y]) => ({ x, y });

/**
 * The picture, and where in it the names stand and each rule is drawn.
 * @param {Atlas} atlas
 */
export function poster(atlas) {
  const { bounds, voice, board } = atlas;
  addArt(board);
  const compass = point(board.poster.compass);
  const { background, marks, names, signs } = arrange(atlas);
  const figures = (/** @type {import("./scenery.js").Figure[]} */ list) =>
    list.map((figure) => sprite(figure.name, figure));
  const marked = [
    ...marks.map(({ space }) => space),
    ...signs.flatMap(({ rule }) => rule.at ?? []),
  ];
  const element = svg(
    "svg",
    {
      class: "star-poster",
      "data-climate": board.poster.climate,
      viewBox: atlas.board.view_box.join(" "),
      "aria-hidden": true,
    },
    terrain(board.poster, bounds, compass),
    figures(background),
    sprite("compass", compass),
    flights(atlas),
    railways(atlas),
    routes(atlas),
    posts(atlas, signs),
    spaces(atlas, new Set(marked)),
    svg("g", { class: "landmarks" }, figures(marks)),
    cartouche(board.poster.cartouche, voice.say("star.map.title"), voice.say("board.star.slogan")),
    svg("g", { class: "labels" }, ...names.map((name) => name.element)),
    plates(atlas, signs),
    frame(bounds),
  );
  const rules = [...signs.map(({ rule, box }) => ({ ...rule, box })), ...marks];
  return { element, names: names.map(({ box }) => box), rules };
}

/**
 * Landmarks take their room first, then the names, and then the signs, which can stand far off.
 * @param {Atlas} atlas
 */
function arrange(atlas) {
  const background = scenery(atlas);
  const starts = atlas.stops.filter(({ kind }) => kind === "start");
  const obstacles = [
    ...spacesAndRoutes(atlas),
    ...background.map((figure) => ({ box: around(figure, 18 * Math.abs(figure.scale)), cost: 22 })),
    // The pawns crowd here as the game begins.
    ...starts.map(({ x, y }) => ({ box: around({ x, y: y - 20 }, 52, 38), cost: 60 })),
    { box: around(point(atlas.board.poster.compass), 60), cost: FORBIDDEN },
    { box: around(point(atlas.board.poster.cartouche), 126, 80), cost: FORBIDDEN },
  ];
  const marks = landmarks(atlas, obstacles);
  obstacles.push(...marks.map(({ box }) => ({ box, cost: FORBIDDEN / 20 })));
  const names = labels(atlas, obstacles);
  obstacles.push(...names.map(({ box }) => ({ box, cost: FORBIDDEN })));
  return { background, marks, names, signs: standSigns(atlas, obstacles) };
}

/** @param {Atlas} atlas */
function flights(atlas) {
  const pairs = atlas.board.flights;
  const arcs = pairs.map(([from, to]) => curve(arc(atlas.at(from), atlas.at(to))));
  return svg("path", { class: "flights", d: arcs.join("") });
}

/** @param {Atlas} atlas */
function railways(atlas) {
  const { rules, marks } = atlas.board;
  const own = atlas.homeMade.filter(({ between }) => between);
  const victoria = rules.includes("victoria_railway") ? [{ between: marks.victoria_railway }] : [];
  return [...victoria, ...own].map((railway) => {
    const points = track(atlas, railway);
    const d = curve(points);
    const isOwn = "rule" in railway;
    return svg(
      "g",
      { class: isOwn ? "railway own" : "railway" },
      svg("path", { class: "sleepers", d }),
      svg("path", { class: "rail", d }),
      !isOwn && sprite("train", { ...points[6], scale: 0.85 }),
    );
  });
}

/** @param {Atlas} atlas */
function routes(atlas) {
  return ["sea", "land"].flatMap((kind) => {
    const ofKind = atlas.routes.filter((route) => route.kind === kind);
    const d = ofKind.map((route) => curve(route.spaces)).join("");
    return [svg("path", { class: `bed ${kind}`, d }), svg("path", { class: `route ${kind}`, d })];
  });
}

/**
 * @param {Atlas} atlas
 * @param {Set<string>} marked The spaces that have a landmark.
 */
function spaces(atlas, marked) {
  const { rules, pilgrim_lands: pilgrimLands } = atlas.board;
  const afloat = new Set(
    atlas.routes.flatMap((route) => (route.kind === "sea" ? route.spaces : [])),
  );
  return [...atlas.spaces.values()].map((space) => {
    if (isStop(space)) return stop(space);
    const classes = [
      "space",
      afloat.has(space) ? "sea" : "land",
      marked.has(space.id) && "marked",
      rules.includes("mecca") && pilgrimLands.includes(space.id) && "pilgrim",
    ];
    const r = marked.has(space.id) ? 7.5 : 6;
    return svg("circle", { class: classes.filter(Boolean).join(" "), cx: space.x, cy: space.y, r });
  });
}

/** @param {import("./atlas.js").Space} place */
function stop({ x, y, kind }) {
  const sign = { start: "home", goal: "crown" }[kind];
  return svg(
    "g",
    { class: `stop ${kind}`, transform: `translate(${x} ${y})` },
    svg("circle", { class: "space", r: sign ? 21 : 14 }),
    sign
      ? [svg("circle", { class: "ring", r: 16.5 }), sprite(sign, { scale: 0.62 })]
      : svg("circle", { class: "heart", r: 6.5 }),
  );
}

/**
 * @param {number[]} middle
 * @param {string} title
 * @param {string} slogan
 */
function cartouche(middle, title, slogan) {
  const words = title.toUpperCase().split(" ");
  const widest = (/** @type {string[]} */ rows) => Math.max(...rows.map(measure));
  const [lines] = words
    .map((_, cut) => [words.slice(0, cut).join(" "), words.slice(cut).join(" ")].filter(Boolean))
    .sort((one, other) => widest(one) - widest(other));
  const size = Math.min(40, 190 / widest(lines));
  const plate = (/** @type {number} */ across, /** @type {number} */ down) =>
    `M${14 - across},${-down}H${across - 14}a14 14 0 0 0 14 14V${down - 14}a14 14 0 0 0-14 14` +
    `H${14 - across}a14 14 0 0 0-14-14V${14 - down}a14 14 0 0 0 14-14z`;
  return svg(
    "g",
    { class: "cartouche", transform: `translate(${middle})` },
    svg("path", { class: "shadow", d: plate(126, 80), transform: "translate(4 5)" }),
    svg("path", { class: "plate", d: plate(126, 80) }),
    svg("path", { class: "rule", d: `${plate(120, 74)}M-96-50h66M96-50H30M-60 48H60` }),
    sprite("star", { y: -51, scale: 0.9 }),
    lines.map((line, row) =>
      svg(
        "text",
        { class: "name", y: lines.length > 1 ? row * 41 - 2 : 16, "font-size": size },
        line,
      ),
    ),
    svg("text", { class: "slogan", y: 65, "font-size": 11 }, slogan.toUpperCase()),
  );
}

/** @param {import("./atlas.js").Box} bounds */
function frame({ x, y, width, height }) {
  const inset = (/** @type {number} */ by) => ({
    x: x + by,
    y: y + by,
    width: width - 2 * by,
    height: height - 2 * by,
  });
  return [
    svg("rect", { class: "margin", ...inset(0) }),
    svg("rect", { class: "neatline", ...inset(11) }),
    svg("rect", { class: "degrees", ...inset(11) }),
  ];
}

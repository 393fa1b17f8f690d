/** The drawings on the map: scenery, and landmarks for the rules that are on. */

import { around, middle } from "./boxes.js";
import { cheapest, FORBIDDEN, ring } from "./room.js";
import { isLand } from "./terrain.js";

/**
 * @typedef {import("./atlas.js").Point & {name: string, scale: number, tint?: string}} Figure
 *   A negative scale faces the other way.
 */

/** By tint and then by drawing: x, y and perhaps a scale. */
const SCENERY = {
  "on-sand": {
    pyramids: [[590, 352, 1.05]],
    camel: [[352, 466, 0.95], [394, 462, 0.8], [900, 345, -0.9]],
    dunes: [[130, 392], [372, 330, 0.9], [556, 440, 0.8], [268, 432, 0.8], [968, 470],
      [965, 375, 0.8], [830, 335, 0.8], [722, 428, 0.6]],
    mountains: [[325, 252, 0.7], [752, 612, 0.9], [580, 1190, 0.8], [790, 740, 0.65]],
    ostrich: [[558, 1122, 1]],
  },
  "on-grass": {
    palm: [[100, 492, 0.7], [392, 580], [374, 590, -0.7], [285, 612, 0.9]],
    giraffe: [[690, 915, 1.05]],
    acacia: [[875, 678, 0.6], [520, 990, 0.85], [180, 528, 0.7]],
    grass: [[712, 948], [560, 985], [470, 985], [420, 612], [540, 1160], [710, 625], [266, 575]],
  },
  "on-forest": {
    elephant: [[520, 694, 1.1], [568, 705, 0.55]],
    tree: [[505, 655, 0.7], [535, 648, 0.8], [502, 800, 1.1], [530, 822, 0.9],
      [552, 790], [584, 784, 0.8], [158, 645, 0.8], [182, 640, 0.7], [905, 1075, 0.7]],
  },
  "on-sea": {
    waves: [[20, 190], [5, 250, 0.7], [125, 770], [315, 945], [275, 1075, 0.8], [15, 925],
      [25, 1210], [115, 1255, 0.8], [335, 1270], [800, 1268, 0.8], [995, 1095, 0.7], [900, 1275],
      [885, 795, 0.7], [0, 1010, 0.7], [320, 1140, 0.7], [5, 830, 0.7]],
    dhow: [[955, 1220, 1.15]],
  },
};

/** @returns {Figure[]} */
export function scenery() {
  return Object.entries(SCENERY).flatMap(([tint, drawings]) =>
    Object.entries(drawings).flatMap(([name, spots]) =>
      spots.map(([x, y, scale = 1]) => ({ name, x, y, scale, tint })),
    ),
  );
}

/**
 * What marks which space, and where it stands from it: one offset for each space of the mark.
 * Those that a household may move have no offsets, and find room for themselves.
 */
const LANDMARKS = [
  { name: "camp", rule: "captors", mark: "bedouin", offsets: [[-14, -30]] },
  { name: "pirates", rule: "captors", mark: "pirates", offsets: [[48, -8], [48, -4]] },
  { name: "casino", rule: "casino", mark: "casino", offsets: [[-47, 12]] },
  { name: "french-train", rule: "french_railway", mark: "french_railway",
    offsets: [[-42, 0], [43, 12]], scale: 0.78 },
  { name: "aid", rule: "mozambique_aid", place: "mozambique", offsets: [[-44, -14]], scale: 0.8 },
  { name: "liner", rule: "kristina_cruises", place: "kristina-cruises", offsets: [[-58, -4]] },
  { name: "steamer", rule: "ss_tasa_arvo", place: "ss-tasa-arvo", offsets: [[-54, -6]] },
  { name: "mecca", rule: "mecca", place: "mecca", offsets: [[50, -8]] },
  { name: "whale", rule: "whale", mark: "whale", scale: 1.15, size: { width: 76, height: 56 } },
  { name: "gulls", rule: "gulls", mark: "gulls", size: { width: 44, height: 30 } },
];
const ASHORE = 20;

/**
 * @param {import("./atlas.js").Atlas} atlas
 * @param {import("./room.js").Obstacle[]} obstacles
 * @returns {(Figure & {space: string, rule: string, box: import("./atlas.js").Box})[]}
 */
export function landmarks(atlas, obstacles) {
  const { rules, marks } = atlas.board;
  const taken = [...obstacles];
  return LANDMARKS.filter(({ rule }) => rules.includes(rule)).flatMap(
    ({ name, rule, mark, place, offsets = [], size, scale = 1 }) =>
      [mark ? marks[mark] : place].flat().map((space, index) => {
        const at = atlas.at(space);
        const [across, down] = offsets[index] ?? [];
        const spot = size ? perch(atlas, at, size, taken) : { x: at.x + across, y: at.y + down };
        const box = around(spot, 24 * scale);
        taken.push({ box: around(spot, 34 * scale), cost: FORBIDDEN / 20 });
        return { name, rule, space, ...spot, scale, box };
      }),
  );
}

/**
 * Room for a creature of the sea.
 * @param {import("./atlas.js").Atlas} atlas
 * @param {import("./atlas.js").Space} space
 * @param {{width: number, height: number}} size
 * @param {import("./room.js").Obstacle[]} obstacles
 */
function perch(atlas, space, size, obstacles) {
  const spots = ring(atlas, space, { ...size, gaps: [0, 8, 20] }, obstacles).map(({ box, cost }) => ({
    box,
    cost: cost + (isLand(middle(box)) ? ASHORE : 0),
  }));
  return middle(cheapest(spots).box);
}

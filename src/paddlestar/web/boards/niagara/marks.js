/** How each step of a trip looks on the board, and as a button. */

import { drawing, svg } from "../../kit/dom.js";
import { gem, gemPicture } from "./art/gems.js";
import { DROP, TICK, icon } from "./art/things.js";
import { tag } from "./heaps.js";
import { DISC_RADIUS, SITES, SITE_RADIUS, SPACES, bays } from "./layout.js";
import { standing } from "./scene.js";

/**
 * @typedef {import("./board.js").Pieces} Pieces
 * @typedef {import("./draft.js").Mark} Mark
 * @typedef {import("./targets.js").Area} Area
 */

const SWIRL = "M2 0a5 5 0 0 0-10 0 11 11 0 0 0 22 0 17 17 0 0 0-34 0 23 23 0 0 0 46 0 29 29 0 0 0-43-25";

/** @param {import("./fleet.js").Canoe} canoe @returns {Area} */
export function canoeArea({ pose: { x, y, size } }) {
  return { x, y, radius: 25 * size, long: 34 * size };
}

/** @param {string} place @param {number} players @returns {Area} */
export function placeArea(place, players) {
  if (place !== "dock") return { ...SPACES[place], radius: DISC_RADIUS };
  return { ...SPACES.dock, radius: 30, long: 30, wide: bays(players).jetties[players] - 22 };
}

/** @param {Pieces} pieces @param {Mark} mark @returns {Area} */
export function markArea({ table, fleet, heaps }, { step }) {
  if (step.kind === "paddled") return placeArea(step.to, table.seats.length);
  if (step.kind === "loaded") return heaps.spot(step.site, step.gem);
  if (step.kind === "unloaded") return { ...SITES[step.site], radius: SITE_RADIUS };
  return canoeArea(fleet.find(step.victim, step.victim_canoe));
}

/**
 * A place shows its price, its danger, and any gem that comes with it.
 * @param {Pieces} pieces
 * @param {Mark} mark
 */
export function badge(pieces, mark) {
  const { x, y, radius, wide = 0 } = markArea(pieces, mark);
  if (mark.step.kind === "unloaded") return sign({ x, y }, DROP);
  if (mark.step.kind !== "paddled") return false;
  const [{ cost, danger, cargo, verb, to }] = mark.trips;
  const loads =
    verb.split("_").includes("load") && mark.trips.every((trip) => trip.cargo === cargo);
  const isTaken = pieces.fleet.at(to).length > 0;
  const spot =
    to === "dock" ? { x: x + 56, y: y - wide - radius } : { x, y: isTaken ? y - radius : y };
  return standing(
    { ...spot, size: 1.25 },
    tag(cost, "price"),
    loads && cargo && svg("g", { transform: "translate(25 17) scale(.75)" }, gem(cargo)),
    danger !== "none" && svg("g", { transform: "translate(-25 17) scale(.7)" }, tag("!", danger)),
  );
}

/**
 * What has been picked.
 * @param {Pieces} pieces
 * @param {Mark} mark
 */
export function tick(pieces, mark) {
  const { x, y, radius } = markArea(pieces, mark);
  return sign({ x, y: y - radius }, TICK);
}

/** @param {import("../../kit/voice.js").Voice} voice @param {Mark} mark */
export function stepButton(voice, { step }) {
  const picture = step.kind === "loaded" || step.kind === "stole" ? gemPicture(step.gem) : icon(DROP);
  return { label: voice.say(`board.niagara.step.${step.kind}`, step), picture };
}

/**
 * A swirl and a name at each place that a home-made rule has.
 * @param {import("./types.js").Table} table
 */
export function ruleSigns({ board, voice }) {
  return board.signs.map(({ rule, at }, index) => {
    const { x, y } = SPACES[at];
    const row = board.signs.slice(0, index).filter((each) => each.at === at).length;
    const letters = [...voice.say(`niagara.${rule}.name`)];
    const name = letters.length > 14 ? `${letters.slice(0, 13).join("")}…` : letters.join("");
    const text = svg("text", { y: DISC_RADIUS - 4 - 24 * row }, name);
    return standing({ x, y }, svg("g", { class: "rule-sign" }, row === 0 && svg("path", { d: SWIRL }), text));
  });
}

/** @param {import("./layout.js").Point} spot @param {string} art */
function sign(spot, art) {
  const face = drawing(art, { transform: "scale(.8)" });
  return standing(spot, svg("g", { class: "tag price" }, svg("circle", { r: 21 }), face));
}

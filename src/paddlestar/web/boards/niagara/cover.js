/** The box lid: canoes racing for the gems above the fall. */

import { drawing, picture, svg } from "../../kit/dom.js";
import { PILE, gem } from "./art/gems.js";
import { landscape } from "./art/landscape.js";
import { canoe, disc } from "./art/things.js";
import { SITES, SPACES } from "./layout.js";

const SCENERY = drawing(landscape(4));

/** Each preset shows its own stretch of the river. A canoe is x, y, turn and cargo. */
const FORK = {
  viewBox: "500 -310 720 405",
  canoes: [
    [566, -12, 4, "white"], [686, 14, -8, ""], [808, -140, -16, "blue"], [972, -152, 8, "red"],
  ],
};
const DOCK = {
  viewBox: "-120 -310 720 405",
  canoes: [[84, -138, 0, ""], [212, 8, 8, "yellow"], [330, 24, -3, ""], [446, -4, -10, "purple"]],
};

/** @param {string} preset */
export function cover(preset) {
  const { viewBox, canoes } = preset === "swedish" ? FORK : DOCK;
  /** @param {unknown} x @param {unknown} y @param {unknown} turn @param {...(Node | false)} art */
  const at = (x, y, turn, ...art) =>
    svg("g", { transform: `translate(${x} ${y}) rotate(${turn})` }, art);
  const discs = Object.entries(SPACES).map(
    ([name, { x, y }]) => name !== "dock" && at(x, y, 0, disc()),
  );
  const heaps = Object.entries(SITES).map(([colour, site]) =>
    at(site.x, site.y, 0, ...PILE.map(([x, y, turn]) => at(x, y, turn, gem(colour)))),
  );
  const boats = canoes.map(([x, y, turn, cargo], colour) =>
    at(x, y, turn, canoe(colour), Boolean(cargo) && at(11, 0, 0, gem(String(cargo)))),
  );
  const art = svg("g", {}, SCENERY.cloneNode(true), discs, heaps, boats);
  return picture(viewBox, art, { class: null, preserveAspectRatio: "xMidYMid slice" });
}

/** The pictures beside the rules' names in the rulebook. */

import { GEMS, gemPicture } from "./art/gems.js";
import { BUOY, DROP, PADDLE, WAVES, canoePicture, icon } from "./art/things.js";
import { sky } from "./art/weather.js";

/** @type {Record<string, () => Node[]>} */
const DRAWINGS = {
  river: () => [canoePicture(0), icon(WAVES)],
  round: () => [icon(BUOY)],
  trips: () => [icon(PADDLE)],
  stealing: () => [canoePicture(0), gemPicture("yellow"), canoePicture(1)],
  unloading: () => [icon(DROP)],
  weather: () => [icon(sky(-1)), icon(sky(1))],
  flow: () => [icon(WAVES)],
  lost_canoes: () => [gemPicture("purple"), canoePicture(0)],
  winning: () => GEMS.map(gemPicture),
};

/** @param {import("../../net/api.js").Chapter} chapter */
export function illustrations({ rule }) {
  return DRAWINGS[rule]?.() ?? [];
}

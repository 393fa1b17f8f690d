/** The pictures beside the rules' names in the rulebook. */

import { picture } from "../../kit/dom.js";
import { addArt, icon, sprite } from "./sprites.js";

export { loadSprites as prepare } from "./sprites.js";

/** These are drawn for the map, and are larger than an icon. */
const LARGE = ["camp", "pirates", "whale", "gulls", "mecca", "liner", "steamer", "ostrich", "horse"];

/**
 * @param {import("../../net/api.js").Chapter} chapter
 * @param {import("./types.js").BoardData} board
 */
export function illustrations({ pictures }, board) {
  addArt(board);
  return pictures.map((name) =>
    LARGE.includes(name) ? picture("-32 -32 64 64", sprite(name)) : icon(name),
  );
}

/** The picture of a game that has none of its own. */

import { svg } from "../../kit/dom.js";

export function cover() {
  const cloth = svg("rect", { width: 320, height: 180, fill: "#14626c" });
  return svg("svg", { viewBox: "0 0 320 180", "aria-hidden": true }, cloth);
}

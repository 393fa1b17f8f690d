/** Hangs each price tag on the side of its target where it hides the least. */

import { isStop } from "../map/atlas.js";
import { around, shared } from "../map/boxes.js";

/** @typedef {import("../map/atlas.js").Space} Space */

const SIDES = { above: [0, -1], below: [0, 1], right: [1, 0], left: [-1, 0] };
/** In screen pixels. Sizes are reckoned and not measured, so that nothing is laid out twice. */
const TAG = { height: 18, letter: 7, picture: 18, padding: 12 };
const PAWN = { across: 12, down: 16 };

/**
 * @param {{space: Space, button: HTMLElement}[]} targets
 * @param {Space[]} pawns
 * @param {import("../map/atlas.js").Box[]} names
 * @param {import("../map/camera.js").Camera} camera
 */
export function arrangeTags(targets, pawns, names, camera) {
  const radius = (/** @type {Space} */ space) => (isStop(space) ? 28 * camera.scale : 11);
  const taken = [
    ...targets.map(({ space }) => around(camera.toScreen(space), radius(space))),
    ...pawns.map((space) => {
      const { x, y } = camera.toScreen(space);
      return around({ x, y: y - PAWN.down }, PAWN.across, PAWN.down);
    }),
  ];
  const lettering = names.map((box) => ({
    ...camera.toScreen(box),
    width: box.width * camera.scale,
    height: box.height * camera.scale,
  }));
  for (const { space, button } of targets) {
    const tag = button.querySelector(".tag");
    if (!tag) continue;
    const letters = tag.textContent?.length ?? 0;
    const width = TAG.padding + letters * TAG.letter + tag.childElementCount * TAG.picture;
    const { x, y } = camera.toScreen(space);
    const [best] = Object.entries(SIDES)
      .map(([side, [across, down]]) => {
        const centre = {
          x: x + across * (radius(space) + width / 2),
          y: y + down * (radius(space) + TAG.height / 2),
        };
        const box = around(centre, width / 2, TAG.height / 2);
        const outside = width * TAG.height - shared(box, camera.window);
        const hidden = taken.reduce((sum, other) => sum + shared(box, other), outside);
        const unread = lettering.reduce((sum, other) => sum + shared(box, other), 0);
        return { side, box, hidden: Math.round(hidden + unread / 2) };
      })
      .sort((one, other) => one.hidden - other.hidden);
    tag.classList.add(best.side);
    taken.push(best.box);
  }
}

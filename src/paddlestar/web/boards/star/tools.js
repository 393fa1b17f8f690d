/** What the shared screens borrow. See `Tools` in ../contract.js. */

export { mapPicker } from "./picker.js";
export { diePicture } from "./pieces/die-pictures.js";
export { rulesMap } from "./rules-map.js";
export { addArt, icon, loadSprites as prepare, token } from "./sprites.js";

/** @type {(view: import("./types.js").View) => import("../contract.js").RefereedView} */
export const refereed = (view) => view;

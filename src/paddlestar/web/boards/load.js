/** Fetches a game's own files when they are first needed. */

import { html, set } from "../kit/dom.js";
import { loadStyles } from "../kit/styles.js";

/**
 * A board measures its labels, so its styles and the fonts come first.
 * @param {string} game
 * @returns {Promise<(table: import("./contract.js").Table) => import("./contract.js").Board>}
 */
export async function loadBoard(game) {
  const styles = loadStyles(`boards/${game}/board.css`);
  const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
  const [board] = await Promise.all([import(`./${game}/board.js`), styles, fonts]);
  return board.createBoard;
}

/**
 * @param {string} game
 * @param {string} preset
 * @returns {Promise<HTMLElement>}
 */
export async function loadCover(game, preset) {
  const { cover } = await import(`./${game}/cover.js`);
  const art = set(cover(preset), { preserveAspectRatio: "xMidYMid slice" });
  return html("div", { class: "cover", "aria-hidden": true }, art);
}

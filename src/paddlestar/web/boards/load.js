/** Fetches a game's own files when they are first needed. */

import { html, set } from "../kit/dom.js";
import { loadStyles } from "../kit/styles.js";

/**
 * @param {string} game
 * @returns {Promise<(table: import("./contract.js").Table) => import("./contract.js").Board>}
 */
export async function loadBoard(game) {
  const [board] = await Promise.all([import(`./${game}/board.js`), dress(game)]);
  return board.createBoard;
}

/**
 * A board measures its labels, so its styles and the fonts must come before it is drawn.
 * @param {string} game
 */
export function dress(game) {
  const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
  return Promise.all([loadStyles(`boards/${game}/board.css`), fonts]);
}

/**
 * @param {string} game
 * @returns {Promise<(rule: string) => Node[]>}
 */
export async function loadIllustrations(game) {
  return (await import(`./${game}/illustrations.js`)).illustrations;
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

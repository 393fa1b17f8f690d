/** Fetches a game's own files when they are first needed. */

import { html, set } from "../kit/dom.js";
import { loadScript, loadStyles } from "../net/files.js";

/**
 * @param {string} game
 * @returns {Promise<(table: import("./contract.js").Table) => import("./contract.js").Board>}
 */
export async function loadBoard(game) {
  const [board] = await Promise.all([load(game, "board"), dress(game)]);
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
 * @returns {Promise<(chapter: import("../net/api.js").Chapter,
 *   board: import("./contract.js").View) => Node[]>}
 */
export async function loadIllustrations(game) {
  return (await load(game, "illustrations")).illustrations;
}

/**
 * @param {string} game
 * @returns {Promise<import("./contract.js").Tools>}
 */
export function loadTools(game) {
  return load(game, "tools");
}

/**
 * The map editor or the printed board, of a game whose map is a setting.
 * @param {string} game
 * @param {"maps" | "print"} part
 * @returns {Promise<{open: (context: import("../main.js").ScreenContext) => Promise<void>}>}
 */
export function loadOwnScreen(game, part) {
  return load(game, part);
}

/**
 * @param {string} game
 * @param {string} preset
 * @returns {Promise<HTMLElement>}
 */
export async function loadCover(game, preset) {
  const { cover } = await load(game, "cover");
  const art = set(cover(preset), { preserveAspectRatio: "xMidYMid slice" });
  return html("div", { class: "cover", "aria-hidden": true }, art);
}

/**
 * @param {string} game
 * @param {"board" | "cover" | "illustrations" | "maps" | "print" | "tools"} part
 */
async function load(game, part) {
  const module = await loadScript(() => import(`./${game}/${part}.js`));
  await module.prepare?.();
  return module;
}

/** Fetches a game's own files when they are first needed. */

import { html, set } from "../kit/dom.js";

/** @type {Map<string, Promise<unknown>>} */
const styles = new Map();

/**
 * A board measures its labels, so its styles and the fonts come first.
 * @param {string} game
 * @returns {Promise<(table: import("./contract.js").Table) => import("./contract.js").Board>}
 */
export async function loadBoard(game) {
  if (!styles.has(game)) styles.set(game, loadStyles(`boards/${game}/board.css`));
  const fonts = Promise.allSettled([...document.fonts].map((font) => font.load()));
  const [board] = await Promise.all([import(`./${game}/board.js`), styles.get(game), fonts]);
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

/** @param {string} href */
function loadStyles(href) {
  return new Promise((onload, onerror) => {
    document.head.append(html("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

/**
 * Where this browser is in each lesson. It is kept apart from the device's games, so that the home
 * page never offers a lesson's table without its guide.
 */

import { recall, remember } from "../device/storage.js";

/**
 * @typedef {object} Bookmark
 * @property {string} id The table's.
 * @property {string} token
 * @property {string} [note] The name of the latest note that was shown.
 * @property {boolean} [isGone] Whether that note has left the screen since.
 */

/**
 * @param {string} lesson
 * @returns {Bookmark | null}
 */
export function bookmark(lesson) {
  return recall("guide")[lesson] ?? null;
}

/**
 * @param {string} lesson
 * @param {Bookmark | null} mark
 */
export function setBookmark(lesson, mark) {
  remember("guide", { [lesson]: mark });
}

/**
 * Does nothing if another tab has begun the lesson again, at another table.
 * @param {string} lesson
 * @param {Omit<Bookmark, "token">} changes
 */
export function moveBookmark(lesson, changes) {
  const mark = bookmark(lesson);
  if (mark?.id === changes.id) setBookmark(lesson, { ...mark, ...changes });
}

/** Handing a file to the browser, to be saved. */

import { html } from "./dom.js";

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} stem */
export function datedName(stem) {
  return `${stem}-${new Date().toLocaleDateString("sv")}.json`; // Swedish writes year-month-day
}

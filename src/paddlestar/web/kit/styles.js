/** Styles that only some screens need are fetched with them. */

import { html } from "./dom.js";

/** @type {Map<string, Promise<unknown>>} */
const loaded = new Map();

/** @param {string} href */
export function loadStyles(href) {
  const loading =
    loaded.get(href) ??
    new Promise((onload, onerror) => {
      document.head.append(html("link", { rel: "stylesheet", href, onload, onerror }));
    });
  loaded.set(href, loading);
  return loading;
}

/** The page's own files that only some screens need. One that is lost is asked for again. */

import { recall, remember } from "../device/storage.js";
import { html } from "../kit/dom.js";
import { once } from "../kit/once.js";
import { request, throwUnreachable } from "./api.js";
import { retry } from "./retry.js";

const BETWEEN_RELOADS = 30_000;

/** @type {Map<string, () => Promise<unknown>>} */
const styles = new Map();

/** @param {string} href */
export function loadStyles(href) {
  const load = styles.get(href) ?? once(() => retry(() => link(href)).catch(throwUnreachable));
  styles.set(href, load);
  return load();
}

/**
 * In the body, since boot.js looks after those in the head.
 * @param {string} href
 */
function link(href) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(element.remove());
    const element = html("link", { rel: "stylesheet", href, onload, onerror });
    document.body.append(element);
  });
}

/** @param {URL} address */
export function fetchText(address) {
  return retry(async () => {
    const response = await fetch(address);
    return response.ok ? response.text() : Promise.reject();
  }).catch(throwUnreachable);
}

/**
 * @template Module
 * @param {() => Promise<Module>} load An `import()`.
 * @returns {Promise<Module>}
 */
export async function loadScript(load) {
  /** @type {unknown} */
  let before;
  // A script's own error is thrown again as the same object, and a loss as a new TypeError.
  const mayBeLoss = (/** @type {unknown} */ error) => error instanceof TypeError && error !== before;
  try {
    return await retry(load, { when: (error) => mayBeLoss(error) && Boolean((before = error)) });
  } catch (error) {
    if (!mayBeLoss(error)) throw error;
    await request("server");
    // The server is there. An older Chromium never asks again for a script that has failed once.
    return load().catch(reloadOrThrow);
  }
}

/**
 * @param {unknown} error
 * @returns {Promise<never>}
 */
function reloadOrThrow(error) {
  if (Date.now() - recall("reload").time < BETWEEN_RELOADS) throw error;
  remember("reload", { time: Date.now() });
  location.reload();
  return new Promise(() => {});
}

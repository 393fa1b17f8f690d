/** What this browser shows the server besides its tokens: the owner's key, and the password. */

import { recall, remember } from "./storage.js";

const FITS_A_HEADER = /^[ -~\xa0-\xff]+$/;

/** @returns {{owner?: string, password?: string}} */
export function keys() {
  return recall("keys");
}

/** @param {string} password */
export function keepPassword(password) {
  remember("keys", { password });
}

/** Takes the key out of `#/?owner=KEY`, so that the address is safe to show or to send. */
export function keepOwnerKey() {
  const [route, query = ""] = location.hash.split("?");
  const owner = new URLSearchParams(query.replaceAll("+", "%2B")).get("owner");
  if (owner === null) return;
  if (FITS_A_HEADER.test(owner)) remember("keys", { owner }); // or no request could be made again
  history.replaceState(null, "", route);
}

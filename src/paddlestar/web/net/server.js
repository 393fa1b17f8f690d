/** The server itself: who may reach it, what its clock says, and whether this page is its own. */

import { request } from "./api.js";

/**
 * @typedef {{build: string, time: number, owner: boolean, password: boolean, shared: boolean,
 *   public_url: string | null, urls: string[],
 *   backup?: {time: number | null, fault: string | null} | null}} Server
 */

/** @type {string | undefined} */
let pageBuild;
let secondsAhead = 0;

/** @returns {Promise<Server>} */
export async function fetchServer() {
  const server = await request("server");
  pageBuild ??= server.build;
  secondsAhead = server.time - Date.now() / 1000;
  if (reloadIfUpgraded(server.build)) await new Promise(() => {}); // nothing old should go on
  return server;
}

/**
 * Says whether the server has been upgraded since this page was loaded.
 * @param {string} build
 */
export function reloadIfUpgraded(build) {
  const isUpgraded = pageBuild !== undefined && build !== pageBuild;
  if (isUpgraded) location.reload();
  return isUpgraded;
}

/** Seconds since 1970 by the server's clock, since a phone's may be wrong. */
export function serverTime() {
  return Date.now() / 1000 + secondsAhead;
}

/**
 * Whether this browser's person could let others in, and has not.
 * @param {Server} server
 */
export function isShut(server) {
  return server.owner && !server.shared && !server.public_url;
}

/**
 * Opens the server to the home network, or closes it.
 * @param {boolean} on
 * @returns {Promise<Server>}
 */
export function share(on) {
  return request("owner/sharing", { body: { on } });
}

/** Whoever presses Invite wants to be reached. */
export async function openTheDoor() {
  if (isShut(await fetchServer())) await share(true);
}

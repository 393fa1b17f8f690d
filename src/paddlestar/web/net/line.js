/** What the page talks to: a server, unless `local/start.js` has put a worker in its place. */

export const line = {
  isLocal: false,
  fetch: (/** @type {Request} */ question) => fetch(question),
  /** @type {typeof import("./live.js").follow | undefined} */
  follow: undefined,
};

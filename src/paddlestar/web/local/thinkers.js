/** Keeps the workers for slow jobs. */

import { connect } from "./calls.js";

/** @typedef {{worker: Worker, ask: ReturnType<typeof connect>}} Thinker */

/** @type {Thinker | undefined} Only one is kept, since each has a Python of its own. */
let spare;

/**
 * @param {string} job
 * @param {number} seconds After which it is ended.
 * @returns {Promise<string>} The job's outcome, or "late" or "lost".
 */
export async function think(job, seconds) {
  const thinker = spare ?? newThinker();
  spare = undefined;
  let timer = 0;
  const run = () => {
    const late = new Promise((resolve) => (timer = setTimeout(resolve, 1000 * seconds, "late")));
    return Promise.race([thinker.ask("run", job), late]);
  };
  const outcome = await thinker.ask("start").then(run).catch(reportError);
  clearTimeout(timer);
  if (!outcome || outcome === "late" || spare) thinker.worker.terminate();
  else spare = thinker;
  return outcome ?? "lost";
}

/** @returns {Thinker} */
function newThinker() {
  const worker = new Worker(new URL("thinker.js", import.meta.url), { type: "module" });
  return { worker, ask: connect(worker, {}) };
}

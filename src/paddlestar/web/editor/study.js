/** Follows one of the lab's studies, over a line that may break. */

import { isRefused, persist, request } from "../net/api.js";
import { pause } from "../net/retry.js";

const POLL = 500;

/**
 * Gives the study at its end. The server drops one that nobody has asked about for a while, as
 * after a break in the line, and then it is asked for again.
 * @param {object} question
 * @param {AbortSignal} until
 * @param {{onProgress: (study: any) => void,
 *   onLoss: (error: import("../net/api.js").Refusal) => void}} listener
 */
export async function carryOut(question, until, { onProgress, onLoss }) {
  const begin = () => request("fairness", { body: question });
  const look = async (/** @type {string} */ id) => {
    const found = await request(`fairness/${id}`, { isQuick: true }).catch((error) => {
      if (!isRefused(error, "no_such_study")) throw error;
    });
    return found && (found.state !== "cancelled" || until.aborted) ? found : begin();
  };
  let study = await persist(begin, until, onLoss);
  while (study.state === "queued" || study.state === "running") {
    if (until.aborted) return request(`fairness/${study.id}`, { method: "DELETE" });
    onProgress(study);
    await pause(POLL);
    if (!until.aborted) study = await persist(() => look(study.id), until, onLoss);
  }
  return study;
}

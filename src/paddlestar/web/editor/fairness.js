/** "Is this fair?": the server's bots play these rules many times, while this waits. */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { isRefused, persist, request } from "../net/api.js";
import { pause } from "../net/retry.js";
import { FormErrors } from "../screens/form-errors.js";
import { write } from "./controls.js";
import { findings } from "./findings.js";

const POLL = 500;

/** @param {import("./draft.js").Draft} draft */
export async function openFairness(draft) {
  const { voice } = draft;
  const question = draft.question();
  const formErrors = new FormErrors(voice);
  const words = html("p", { role: "status" }, voice.say("page.fair.about", question));
  const count = html("p", { class: "soft" });
  const bar = html("progress", { max: 1, value: 0, "aria-label": voice.say("page.fair.progress") });
  const cancel = button(voice.say("page.cancel"), "close", () => sheet.close());
  const body = html("div", { class: "stack" }, bar, count, cancel);
  const content = [words, body, formErrors.element];
  const sheet = openSheet(voice, voice.say("page.fair.title"), content, { style: "fairness" });

  const closed = new AbortController();
  sheet.addEventListener("close", () => closed.abort());
  const isDone = await formErrors.attempt(async () => {
    const study = await carryOut(question, closed.signal, {
      onProgress(now) {
        bar.value = now.progress;
        write(count, voice.say(`page.fair.${now.state}`, now));
      },
      onLoss: (error) => write(count, error.words(voice)),
    });
    if (document.activeElement === cancel) body.parentElement?.focus();
    const { result } = study;
    const { key, values, tone } = result?.verdict ?? { key: "page.fair.failed", tone: "unsure" };
    fill(words, voice.say(key, values)).className = `verdict ${tone}`;
    fill(body, result && findings(voice, result));
  });
  if (!isDone) body.remove();
}

/**
 * Follows a study to its end. The server drops one that nobody has asked about for a while, as
 * after a break in the line, and then it is begun again.
 * @param {object} question
 * @param {AbortSignal} until
 * @param {{onProgress: (study: any) => void,
 *   onLoss: (error: import("../net/api.js").Refusal) => void}} listener
 */
async function carryOut(question, until, { onProgress, onLoss }) {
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

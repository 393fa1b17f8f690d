/** A strip at the top of any screen: how far Python has got, or that nothing can be stored. */

import { preferences } from "../device/preferences.js";
import { fill, html } from "../kit/dom.js";
import { refusal } from "../net/api.js";
import { loadVoice, withPart } from "../net/texts.js";

const NOTICEABLE = 300;
/** @type {Record<string, string | undefined>} The code for each fault. Any other is a refusal. */
const FAULTS = { "": "", ConstraintError: "", Elsewhere: "", QuotaExceededError: "storage_full" };

const bar = html("progress", { max: document.documentElement.dataset.pythonBytes });
const strip = html("div", { class: "local-status", role: "status" });
document.body.append(strip);

/**
 * An open sheet lies above all else, so the strip goes into it.
 * @param {import("../kit/dom.js").Child} content
 */
function show(content) {
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  sheet?.append(strip);
  sheet?.addEventListener("close", () => document.body.append(strip));
  fill(strip, content);
}
/** @param {number} bytes */
export function noteBytes(bytes) {
  if (bytes < bar.max) bar.value = bytes;
  else bar.removeAttribute("value"); // all has come, and starting has no measure
}

/** @param {Promise<unknown>} starting */
export async function showWait(starting) {
  let isOver = false;
  const timer = setTimeout(async () => {
    const voice = await withPart(await loadVoice(preferences.language), "local");
    if (!isOver) show(html("label", {}, voice.say("local.starting"), bar));
  }, NOTICEABLE);
  try {
    await starting;
  } finally {
    isOver = true;
    clearTimeout(timer);
    if (bar.isConnected) fill(strip);
  }
}

let faults = 0;

/** @param {string} fault The name of the latest write's error, or nothing. */
export async function showStorageFault(fault) {
  const [code, turn] = [FAULTS[fault] ?? "storage_refused", ++faults];
  const words = code && (await refusal(503, { code })).words(await loadVoice(preferences.language));
  if (turn === faults) show(words && html("p", { class: "message refusal" }, words));
}

// The games' tokens and the rule sets are in localStorage, which can fail by itself.
addEventListener("unstored", async () => {
  const voice = await withPart(await loadVoice(preferences.language), "local");
  const words = html("p", { class: "message refusal" }, voice.say("local.unstored"));
  if (!strip.firstChild) show(words);
});

/** "Is this fair?": the server's bots play these rules many times, while this waits. */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { request } from "../net/api.js";
import { Complaints } from "../screens/complaints.js";
import { write } from "./controls.js";
import { findings } from "./findings.js";

const POLL = 500;

/** @param {import("./draft.js").Draft} draft */
export async function openFairness(draft) {
  const { voice } = draft;
  const question = draft.question();
  const complaints = new Complaints(voice);
  const words = html("p", { role: "status" }, voice.say("page.fair.about", question));
  const count = html("p", { class: "soft" });
  const bar = html("progress", { max: 1, value: 0, "aria-label": voice.say("page.fair.progress") });
  const cancel = button(voice.say("page.cancel"), "close", () => sheet.close());
  const body = html("div", { class: "stack" }, bar, count, cancel);
  const content = [words, body, complaints.element];
  const sheet = openSheet(voice, voice.say("page.fair.title"), content, { style: "fairness" });

  const isDone = await complaints.attempt(async () => {
    let study = await request("fairness", { body: question });
    const path = `fairness/${study.id}`;
    while (study.state === "queued" || study.state === "running") {
      if (!sheet.open) return request(path, { method: "DELETE" });
      bar.value = study.progress;
      write(count, voice.say(`page.fair.${study.state}`, study));
      await new Promise((resolve) => setTimeout(resolve, POLL));
      study = await request(path);
    }
    if (document.activeElement === cancel) body.parentElement?.focus();
    const { result } = study;
    const { key, values, tone } = result?.verdict ?? { key: "page.fair.failed", tone: "unsure" };
    fill(words, voice.say(key, values)).className = `verdict ${tone}`;
    fill(body, result && findings(voice, result));
  });
  if (!isDone) body.remove();
}

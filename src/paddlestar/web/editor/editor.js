/** The rules editor. All that it shows is made from the settings that the server declares. */

import { button, choice } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { fetchRules, Refusal } from "../net/api.js";
import { loadStyles } from "../net/files.js";
import { withPart } from "../net/texts.js";
import { message } from "../screens/rulebook.js";
import { changesPanel } from "./changes.js";
import { chaptersPanel } from "./chapters.js";
import { ask, Draft } from "./draft.js";
import { openFairness } from "./fairness.js";
import { inventionsPanel } from "./inventions.js";
import { linkPath } from "./link.js";
import { renamesPanel } from "./renames.js";
import { brief, settingsOf } from "./rule-set.js";
import { undoButtons } from "./undo.js";

/**
 * @typedef {import("./rule-set.js").RuleSet} RuleSet
 * @typedef {{element: HTMLElement, refresh: () => void}} Part Something on the screen, and what
 *   brings it up to date with the draft without disturbing the focus.
 */

/**
 * Opens the editor, and gives the rule set as it stands when the editor closes.
 * @param {import("../kit/voice.js").Voice} usualVoice
 * @param {import("../net/api.js").Box} box
 * @param {RuleSet} ruleSet
 * @param {string[]} names
 * @returns {Promise<RuleSet>}
 */
export async function edit(usualVoice, box, ruleSet, names) {
  const asked = Object.keys(box.presets).map((preset) => fetchRules({ game: box.name, preset }));
  const [presets, voice] = await Promise.all([
    Promise.all(asked),
    withPart(usualVoice, "editor"),
    loadStyles("editor/editor.css"),
  ]);
  const draft = new Draft(voice, box, ruleSet, names, presets);
  await draft.check();

  const panels = tabbed(draft);
  const messages = verdict(draft);
  // Nothing waits for the study, which never ends if it is cancelled while the line is down.
  const fair = button(voice.say("page.fair.title"), "scales", () => void openFairness(draft));
  const done = button(voice.say("page.editor.done"), "yes", () => sheet.close(), "primary");
  const foot = html("div", { class: "sheet-foot" }, messages.element, fair, done);
  const sheet = openSheet(voice, voice.say("page.editor.title"), panels.element, {
    style: "editor",
  });
  const undo = undoButtons(voice, draft.steps);
  sheet.querySelector("h2")?.after(undo.element);
  sheet.append(foot);
  const address = location.hash;
  draft.onChange = () => {
    for (const part of [panels, messages, undo]) part.refresh();
  };
  draft.onChange();
  await new Promise((resolve) => sheet.addEventListener("close", resolve));
  draft.close();
  if (draft.steps.done.length > 0) keepInAddress(draft, address);
  return draft.ruleSet;
}

/**
 * A set-up's address holds its rules, so a reload opens them as they were edited.
 * @param {Draft} draft
 * @param {string} address Where the editor was opened.
 */
async function keepInAddress({ box, ruleSet }, address) {
  if (!address.startsWith("#/new/")) return;
  const rules = brief(box, ruleSet);
  const { game, preset, settings } = rules;
  if ((await ask({ game, preset, settings })) instanceof Refusal) return; // it would open nothing
  if (location.hash !== address) return;
  history.replaceState(history.state, "", `#/new/${linkPath(rules)}`);
}

/**
 * One panel at a time; but on a wide screen the changes always stand beside the others.
 * @param {Draft} draft
 * @returns {Part}
 */
function tabbed(draft) {
  const { voice, box } = draft;
  const ofKind = (/** @type {string} */ kind) => settingsOf(box).find((each) => each.kind === kind);
  const [custom, names] = [ofKind("custom"), ofKind("names")];
  /** @type {Record<string, Part>} */
  const panels = {
    rules: chaptersPanel(draft),
    ...(custom && { inventions: inventionsPanel(draft, custom) }),
    ...(names && { names: renamesPanel(draft, names, custom?.choices ?? []) }),
    changes: changesPanel(draft),
  };
  const show = (/** @type {string} */ tab) => {
    for (const name in panels) panels[name].element.classList.toggle("shown", name === tab);
    element.dataset.tab = tab;
  };
  /** @type {[string, string][]} */
  const tabs = Object.keys(panels).map((name) => [name, voice.say(`page.editor.tab.${name}`)]);
  const bar = choice(voice.say("page.editor.tab.legend"), tabs, "rules", show);
  const parts = Object.values(panels);
  const element = html("div", { class: "panels" }, bar, ...parts.map((part) => part.element));
  show("rules");
  return { element, refresh: () => parts.forEach((part) => part.refresh()) };
}

/**
 * What the server has against these rules.
 * @param {Draft} draft
 * @returns {Part}
 */
function verdict(draft) {
  const element = html("div", { class: "messages", role: "status" });
  const refresh = () => {
    const { voice, refusal, rules } = draft;
    const lines = refusal ? [refusal.words(voice)] : rules.warnings.map((key) => voice.say(key));
    if (draft.hasDisplaced && !refusal) lines.push(voice.say("page.keep.put_aside"));
    if (lines.join("") === element.textContent) return;
    fill(element, ...lines.map((line) => message(line, refusal ? "refusal" : "warning")));
  };
  return { element, refresh };
}

/** Saving a rule set on this device, and passing it on as a link, a file or a printed sheet. */

import { button, submitButton } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { download } from "../kit/download.js";
import { makeSure, openSheet } from "../kit/sheet.js";
import { refusal, request } from "../net/api.js";
import { loadStyles } from "../net/files.js";
import { fetchServer } from "../net/server.js";
import { FormErrors } from "../screens/form-errors.js";
import { addresses, linkField, qrCode } from "../together/links.js";
import { write } from "./controls.js";
import { putAside } from "./earlier.js";
import { linkPath, sheetAddress } from "./link.js";
import { brief, same } from "./rule-set.js";
import { forgetSet, savedSets, saveSet } from "./saved.js";

/**
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./rule-set.js").RuleSet} RuleSet
 */

const LONGEST_NAME = 60;
const LONGEST_IN_A_QR_CODE = 500;

/**
 * @param {Draft} draft
 * @returns {import("./editor.js").Part}
 */
export function keeping(draft) {
  const { voice, game, box } = draft;
  const say = (/** @type {string} */ key, values = {}) => voice.say(`page.keep.${key}`, values);
  const formErrors = new FormErrors(voice);
  const news = html("p", { class: "news", role: "status" });
  const current = () => brief(box, draft.ruleSet);
  const stored = () => savedSets(game).find(({ name }) => name === draft.ruleSet.name);
  /** Nobody should be handed rules that cannot be played. */
  const ifPlayable = (/** @type {() => unknown} */ action) => () =>
    formErrors.attempt(() => (draft.fault ? Promise.reject(draft.fault) : action()));

  const name = html("input", { type: "text", maxlength: LONGEST_NAME, required: true });
  name.addEventListener("input", () => draft.rename(name.value.trim() || undefined));
  const save = () => store(draft, stored(), current());
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!draft.ruleSet.name) return name.focus();
    if (!stored() || same(stored(), current())) return ifPlayable(save)();
    makeSure(voice, say("replace"), say("replace_means", draft.ruleSet), ifPlayable(save));
  };
  const forget = button(say("forget"), "bin", () => {
    store(draft, stored(), undefined);
    name.focus();
  });
  const label = html("label", { class: "labelled" }, say("name"), name);
  const form = html("form", { onsubmit }, label, submitButton(say("save"), "yes", ""));

  // No `accept`: iOS greys out files of a type that it does not know, such as TOML.
  const chooser = html("input", { type: "file", hidden: true });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (file && !(await formErrors.attempt(() => upload(draft, file)))) {
      formErrors.element.prepend(`${file.name}\n`);
    }
    chooser.value = ""; // or the same file, mended, could not be chosen again
  });

  const ways = html(
    "div",
    { class: "menu" },
    button(say("share"), "chain", ifPlayable(() => share(draft))),
    button(say("print"), "printer", ifPlayable(() => open(sheetAddress(current())))),
    button(say("download"), "download", ifPlayable(() => saveFile(draft))),
    button(say("upload"), "folder", () => chooser.click()),
    forget,
  );

  function refresh() {
    if (name.value.trim() !== (draft.ruleSet.name ?? "")) name.value = draft.ruleSet.name ?? "";
    write(news, same(stored(), current()) ? say("saved") : "");
    forget.hidden = !stored();
  }
  const parts = [html("h3", {}, say("title")), form, news, ways, chooser, formErrors.element];
  return { element: html("section", { class: "keeping" }, parts), refresh };
}

/**
 * Saves, replaces or removes a rule set, as a step that can be undone.
 * @param {Draft} draft
 * @param {RuleSet | undefined} before
 * @param {RuleSet | undefined} after
 */
function store(draft, before, after) {
  if (same(before, after)) return;
  /** @type {(old: RuleSet | undefined, next: RuleSet | undefined) => void} */
  const swap = (old, next) => {
    if (next) saveSet(next);
    else if (old) forgetSet(old);
    draft.onChange();
  };
  if (before) putAside(before);
  draft.steps.take({ undo: () => swap(after, before), redo: () => swap(before, after) });
}

/** @param {Draft} draft */
export async function share({ voice, box, ruleSet }) {
  const [server] = await Promise.all([fetchServer(), loadStyles("styles/together.css")]);
  const [forOthers] = addresses(server.public_url ? [server.public_url] : server.urls);
  const url = new URL(`#/new/${linkPath(brief(box, ruleSet))}`, forOthers ?? location.href).href;
  const hasCode = forOthers && url.length <= LONGEST_IN_A_QR_CODE;
  openSheet(voice, voice.say("page.keep.share"), [
    html("p", {}, voice.say(forOthers ? "page.keep.link" : "page.keep.link_shut")),
    hasCode && html("div", { class: "row" }, await qrCode(voice, url)),
    linkField(voice, url),
  ]);
}

/** @param {Draft} draft */
export async function saveFile({ box, ruleSet }) {
  const { toml } = await request("rule-sets/toml", { body: brief(box, ruleSet) });
  download(new Blob([toml], { type: "application/toml" }), `${ruleSet.name ?? ruleSet.game}.toml`);
}

/**
 * @param {Draft} draft
 * @param {File} file
 */
async function upload(draft, file) {
  const path = `rule-sets?file=${encodeURIComponent(file.name)}`;
  const { game, preset, settings, name } = await request(path, { body: file });
  if (game !== draft.game) throw await refusal(422, { code: "other_game", args: { game } });
  draft.replace({ game, preset, settings, name: name || undefined });
}

/** What is done with a map that can be played: looking at it, playing, sharing and printing. */

import { Draft } from "../../../editor/draft.js";
import { openFairness } from "../../../editor/fairness.js";
import { linkPath } from "../../../editor/link.js";
import { brief, same, whole } from "../../../editor/rule-set.js";
import { saveFile, share } from "../../../editor/save-and-share.js";
import { button, choice } from "../../../kit/controls.js";
import { html, set } from "../../../kit/dom.js";
import { spliced } from "../../../kit/lists.js";
import { openSheet } from "../../../kit/sheet.js";
import { fetchRules, fetchShelf, isLost, Refusal } from "../../../net/api.js";
import { message, ruleSetName } from "../../../screens/rulebook.js";
import { Atlas } from "../map/atlas.js";
import { poster } from "../map/poster.js";

/**
 * @typedef {import("../../../kit/voice.js").Voice} Voice
 * @typedef {import("./work.js").Work} Work
 * @typedef {Record<string, any>} Settings
 */

const game = "star";
const PLAYERS = 4; // for whom fairness is judged

/** @type {(table: Settings, drops: (key: string) => boolean) => Settings} */
const less = (table, drops) =>
  Object.fromEntries(Object.entries(table).filter(([key]) => !drops(key)));

/** @type {(settings: Settings, refusal: Refusal) => Settings} Less the one thing that was refused. */
function without(settings, { args: { setting, number, value } }) {
  const { names = {}, custom = [] } = settings;
  if (number) return { ...settings, custom: spliced(custom, number - 1) };
  if (setting === "names") return { ...settings, names: less(names, (at) => `'${at}'` === value) };
  return less(settings, (key) => key === setting);
}

/**
 * A change to the rules that names a space which is gone is left out.
 * @param {import("../../../editor/maps.js").KeptMap} kept
 * @returns {Promise<{rules: import("../../../net/api.js").Rules, isWhole: boolean}>}
 */
async function fittingRules(kept) {
  const { preset = "classic", settings = {}, settled: map } = kept;
  try {
    const rules = await fetchRules({ game, preset, settings: { ...settings, map } });
    return { rules, isWhole: true };
  } catch (error) {
    if (!(error instanceof Refusal) || isLost(error) || same(settings, {})) throw error;
    const rest = without(settings, error);
    const { rules } = await fittingRules({ ...kept, settings: same(rest, settings) ? {} : rest });
    return { rules, isWhole: false };
  }
}

/**
 * The map with its rules.
 * @param {Voice} usualVoice
 * @param {Work} work
 */
async function draftOf(usualVoice, work) {
  const box = /** @type {any} */ ((await fetchShelf()).games.find(({ name }) => name === game));
  const { rules, isWhole } = await fittingRules(work.kept);
  const names = Array.from({ length: PLAYERS }, (_, seat) => usualVoice.player(seat));
  const draft = new Draft(usualVoice, box, whole(box, rules), names, [rules]);
  draft.voice = draft.voice.under(rules);
  draft.onChange = () =>
    work.keep({ settings: { ...brief(box, draft.ruleSet).settings, map: undefined } });
  return Object.assign(draft, { isWhole });
}

/** @type {(voice: Voice, work: Work) => Promise<void>} */
export async function askIfFair(voice, work) {
  void openFairness(await draftOf(voice, work)); // a study that is cancelled may never end
}

/** @type {(voice: Voice, work: Work) => Promise<void>} */
export async function finish(voice, work) {
  const say = (/** @type {string} */ key) => voice.say(`maps.finish.${key}`);
  let drafting = draftOf(voice, work);
  const picture = html("div", { class: "preview" });
  const warning = message(say("left_out"), "warning");
  const show = async () => {
    const { rules, voice: own, isWhole } = await drafting;
    warning.hidden = isWhole;
    const board = /** @type {import("../types.js").BoardData} */ (rules.board);
    set(picture, { style: { "--shape": String(board.view_box[2] / board.view_box[3]) } });
    picture.replaceChildren(poster(new Atlas(board, own)).element);
  };
  const presets = choice(
    voice.say("page.rules.title"),
    ["classic", "ss"].map((preset) => [preset, ruleSetName(voice, { game, preset })]),
    (await drafting).ruleSet.preset,
    (preset) => {
      work.keep({ preset });
      drafting = draftOf(voice, work);
      show();
    },
  );
  const goTo = (/** @type {string} */ screen) => async () => {
    const { box, ruleSet } = await drafting;
    location.hash = `#/${screen}/${linkPath(brief(box, ruleSet))}`;
  };
  const ways = html(
    "div",
    { class: "menu" },
    button(voice.say("page.home.play"), "play", goTo("new"), "primary"),
    button(voice.say("page.keep.share"), "chain", async () => share(await drafting)),
    button(say("print"), "printer", goTo("print")),
    button(voice.say("page.keep.download"), "download", async () => saveFile(await drafting)),
  );
  await show();
  const title = work.map.name || say("unnamed");
  openSheet(voice, title, [picture, warning, presets, ways], { style: "broad" });
}

/** What is done with a map that can be played: looking at it, playing, sharing and printing. */

import { Draft } from "../../../editor/draft.js";
import { openFairness } from "../../../editor/fairness.js";
import { linkPath } from "../../../editor/link.js";
import { brief, whole } from "../../../editor/rule-set.js";
import { saveFile, share } from "../../../editor/save-and-share.js";
import { button, choice } from "../../../kit/controls.js";
import { html, set } from "../../../kit/dom.js";
import { openSheet } from "../../../kit/sheet.js";
import { fetchRules, fetchShelf, isLost, Refusal } from "../../../net/api.js";
import { ruleSetName } from "../../../screens/rulebook.js";
import { Atlas } from "../map/atlas.js";
import { poster } from "../map/poster.js";

/**
 * @typedef {import("../../../kit/voice.js").Voice} Voice
 * @typedef {import("./work.js").Work} Work
 */

const game = "star";
const PLAYERS = 4; // for whom fairness is judged

/**
 * The map with its rules. Changes to the rules that name a place which is gone are left out.
 * @param {Voice} usualVoice
 * @param {Work} work
 */
async function draftOf(usualVoice, work) {
  const { preset = "classic", settings, settled: map } = work.kept;
  const box = /** @type {any} */ ((await fetchShelf()).games.find(({ name }) => name === game));
  const rules = await fetchRules({ game, preset, settings: { ...settings, map } }).catch((error) =>
    error instanceof Refusal && !isLost(error)
      ? fetchRules({ game, preset, settings: { map } })
      : Promise.reject(error),
  );
  const names = Array.from({ length: PLAYERS }, (_, seat) => usualVoice.player(seat));
  const draft = new Draft(usualVoice, box, whole(box, rules), names, [rules]);
  draft.voice = draft.voice.under(rules);
  draft.onChange = () =>
    work.keep({ settings: { ...brief(box, draft.ruleSet).settings, map: undefined } });
  return draft;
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
  const show = async () => {
    const { rules, voice: own } = await drafting;
    const board = /** @type {import("../types.js").BoardData} */ (rules.board);
    set(picture, { style: { "--shape": String(board.view_box[2] / board.view_box[3]) } });
    picture.replaceChildren(poster(new Atlas(board, own)).element);
  };
  const presets = choice(
    voice.say("page.rules.title"),
    ["classic", "ss"].map((preset) => [preset, ruleSetName(voice, { game, preset })]),
    (await drafting).ruleSet.preset,
    (preset) => {
      work.keep({ preset, settings: {} });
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
  openSheet(voice, title, [picture, presets, ways], { style: "broad" });
}

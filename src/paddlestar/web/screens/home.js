/** `#/`: the shelf of games, and those that this device can go on with. */

import { loadCover } from "../boards/load.js";
import { LANGUAGES, prefer } from "../device/preferences.js";
import { recall } from "../device/storage.js";
import { keptTables } from "../device/tables.js";
import { button } from "../kit/controls.js";
import { html, set } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { fetchShelf } from "../net/api.js";
import { loadScript } from "../net/files.js";
import { line } from "../net/line.js";
import { chooseRecord } from "./opened-record.js";
import { preferenceFields } from "./preferences.js";
import { ruleSetName } from "./rulebook.js";

/** @typedef {import("../kit/voice.js").Voice} Voice */

/** @type {Record<string, string>} The rule sets that have a lesson of their own. */
const LESSONS = { "star/ss": "ss" };

/** @param {import("../main.js").ScreenContext} context */
export async function open({ show, voice, server, left }) {
  const [{ games }, kept, local] = await Promise.all([
    fetchShelf(),
    keptGames(voice).then(async (tables) => [await keptGroups(voice), tables]),
    line.isLocal && localParts(voice, left),
  ]);
  const shown = games.filter((box) => box.own_board);
  const shelves = await Promise.all(shown.map((box) => shelf(voice, box)));
  const footer = html(
    "footer",
    {},
    button(voice.say("page.home.open_record"), "folder", chooseRecord, "quiet"),
    server.owner && button(voice.say("page.owner.tables"), "list", "#/tables", "quiet"),
    local && local.footer,
    html("p", {}, voice.say("page.home.credits")),
  );
  const top = local ? local.top : doors(voice, server);
  const main = html("main", { class: "page" }, top, kept, shelves);
  show(html("div", { class: "home" }, masthead(voice), main, footer));
}

/**
 * @param {Voice} voice
 * @param {AbortSignal} left
 */
async function localParts(voice, left) {
  return (await loadScript(() => import("../local/home.js"))).homeParts(voice, left);
}

/** @param {Voice} voice */
async function keptGames(voice) {
  if (keptTables().length === 0) return null;
  return (await loadScript(() => import("./kept-games.js"))).keptGames(voice);
}

/**
 * After the games, from which a device may learn that it is a member's.
 * @param {Voice} voice
 */
async function keptGroups(voice) {
  if (line.isLocal || Object.keys(recall("groups")).length === 0) return null;
  return (await loadScript(() => import("../group/home.js"))).keptGroups(voice);
}

/**
 * @param {Voice} voice
 * @param {import("../net/server.js").Server} server
 */
function doors(voice, { owner }) {
  const invite = async () => {
    const { openInvitation } = await loadScript(() => import("../together/invitation.js"));
    await openInvitation(voice);
  };
  return html(
    "div",
    { class: "doors" },
    button(voice.say("page.join.title"), "key", "#/join", "small"),
    owner && button(voice.say("page.invite.title"), "invite", invite, "small"),
  );
}

/** @param {Voice} voice */
function masthead(voice) {
  const title = voice.say("page.preferences.title");
  const openPreferences = () => openSheet(voice, title, preferenceFields(voice));
  const languages = Object.entries(LANGUAGES).map(([lang, name]) => {
    const onclick = () => prefer("language", lang);
    const isCurrent = lang === voice.language;
    return html("button", { type: "button", lang, "aria-pressed": isCurrent, onclick }, name);
  });
  return html(
    "header",
    { class: "masthead" },
    html("img", { src: "icon.svg", alt: "" }),
    html("h1", {}, "Paddlestar"),
    html("p", {}, voice.say("page.home.tagline")),
    html("div", { class: "languages" }, languages),
    button(title, "sliders", openPreferences, "round quiet"),
  );
}

/**
 * @param {Voice} voice
 * @param {import("../net/api.js").Box} box
 */
async function shelf(voice, box) {
  const cards = Object.keys(box.presets).map((preset) => presetCard(voice, box, preset));
  return html(
    "section",
    {},
    html(
      "div",
      { class: "shelf-name" },
      html("h2", {}, voice.say(`${box.name}.name`)),
      html("p", { class: "soft" }, voice.say(`${box.name}.blurb`)),
      guideLink(voice, box.name),
      box.settings.some(({ kind }) => kind === "map") &&
        button(voice.say("page.home.draw_map"), "quill", `#/map/${box.name}`, "small quiet learn"),
    ),
    html("ul", { class: "shelf" }, await Promise.all(cards)),
  );
}

/**
 * @param {Voice} voice
 * @param {string} game
 */
function guideLink(voice, game) {
  const label = voice.say("page.home.learn");
  const link = button(label, "bulb", `#/guide/${game}`, "small quiet learn");
  return set(link, { "aria-label": `${label}: ${voice.say(`${game}.name`)}` });
}

/**
 * @param {Voice} voice
 * @param {string} game
 * @param {string} preset
 */
function lessonLink(voice, game, preset) {
  const lesson = LESSONS[`${game}/${preset}`];
  const label = voice.say("page.home.learn_rules");
  return lesson && html("a", { class: "lesson-link", href: `#/guide/${lesson}` }, label);
}

/**
 * @param {Voice} voice
 * @param {import("../net/api.js").Box} box
 * @param {string} preset
 */
async function presetCard(voice, box, preset) {
  const game = box.name;
  const edition = ruleSetName(voice, { game, preset });
  const name = `${voice.say(`${game}.name`)}, ${edition}`;
  const link = html("a", { href: `#/new/${game}/${preset}`, "aria-label": name }, edition);
  const rules = html(
    "a",
    { class: "rules-link", href: `#/rules/${game}/${preset}` },
    voice.say("page.rules.title"),
    html("span", { class: "visually-hidden" }, `: ${name}`),
  );
  return html(
    "li",
    { class: "preset" },
    await loadCover(game, preset),
    html("h3", {}, link),
    html("p", {}, voice.say(`${game}.preset.${preset}.blurb`), lessonLink(voice, game, preset)),
    html(
      "div",
      { class: "preset-foot" },
      html("span", { class: "soft" }, voice.say("page.home.players", box)),
      rules,
      html(
        "span",
        { class: "button primary small", "aria-hidden": true },
        voice.say("page.home.play"),
      ),
    ),
  );
}

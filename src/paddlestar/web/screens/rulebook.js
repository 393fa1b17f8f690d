/** A rule set in words, with the numbers that are in force. */

import { loadIllustrations } from "../boards/load.js";
import { sheetAddress } from "../editor/link.js";
import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { openSheet } from "../kit/sheet.js";

/**
 * @typedef {import("../kit/voice.js").Voice} Voice
 * @typedef {import("../net/api.js").Chapter} Chapter
 * @typedef {import("../net/api.js").Rules} Rules
 */

/**
 * @param {Voice} voice
 * @param {{game: string, preset: string | null}} rules
 */
export function ruleSetName(voice, { game, preset }) {
  return voice.say(preset ? `${game}.preset.${preset}.name` : "page.rules.own");
}

/**
 * @param {Rules} rules
 * @param {string} rule
 */
export function hasRule(rules, rule) {
  return rules.chapters.some((chapter) => chapter.rule === rule);
}

/**
 * What the server has against a rule set.
 * @param {string} text
 * @param {"warning" | "refusal"} kind
 */
export function message(text, kind) {
  return html("p", { class: `message ${kind}` }, icon("warning"), html("span", {}, text));
}

/**
 * @param {Voice} voice
 * @param {Rules} rules
 * @param {string} rule
 */
export function openRule(voice, rules, rule) {
  const chapter = rules.chapters.find((each) => each.rule === rule);
  if (!chapter) return openRulebook(voice, rules);
  const all = button(
    voice.say("page.rules.all"),
    "book",
    () => openRulebook(voice, rules),
    "quiet",
  );
  const text = html("div", { class: "prose" }, chapterText(voice, rules.game, chapter));
  openSheet(voice, voice.say(`${rules.game}.${rule}.name`), [text, all]);
}

/**
 * @param {Voice} voice
 * @param {Rules} rules
 */
export function openRulebook(voice, rules) {
  const print = button(voice.say("page.sheet.title"), "printer", sheetAddress(rules), "quiet");
  print.setAttribute("target", "_blank"); // the game stays where it is
  const content = [rulebook(voice.under(rules), rules, 3), print];
  openSheet(voice, voice.say("page.rules.title"), content, { style: "broad" });
}

/**
 * @param {Voice} voice
 * @param {Rules} rules
 * @param {2 | 3} level Of the groups' headings.
 */
export function rulebook(voice, { game, chapters, board }, level) {
  const [major, minor] = /** @type {const} */ ({ 2: ["h2", "h3"], 3: ["h3", "h4"] })[level];
  // The words do not wait for them, and do without them if the line is down.
  const pictures = loadIllustrations(game).catch(() => () => []);
  const groups = [...new Set(chapters.map((chapter) => chapter.group))].map((group) => {
    const title = voice.say(`${game}.group.${group}`);
    const heading = html(major, { class: "group-name", tabindex: -1 }, title);
    const articles = chapters
      .filter((chapter) => chapter.group === group)
      .map((chapter) => {
        const name = html(minor, {}, voice.say(`${game}.${chapter.rule}.name`));
        pictures.then((of) => name.append(...of(chapter, board)));
        return html("article", {}, name, chapterText(voice, game, chapter));
      });
    const onclick = () => {
      heading.focus({ preventScroll: true });
      heading.scrollIntoView();
    };
    return {
      link: html("button", { type: "button", class: "button small", onclick }, title),
      section: html("section", {}, heading, articles),
    };
  });
  const contents = html(
    "nav",
    { "aria-label": voice.say("page.rules.contents") },
    groups.map(({ link }) => link),
  );
  const sections = groups.map(({ section }) => section);
  return html("div", { class: "rulebook prose" }, groups.length > 1 && contents, sections);
}

/**
 * @param {Voice} voice
 * @param {string} game
 * @param {Chapter} chapter
 */
function chapterText(voice, game, { rule, values }) {
  return paragraphs(voice.say(`${game}.${rule}.text`, values));
}

/** @param {string} text */
export function paragraphs(text) {
  return text.split(/\n\s*\n/).map((paragraph) => html("p", {}, paragraph));
}

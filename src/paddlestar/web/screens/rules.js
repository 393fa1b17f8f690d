/** `#/rules/<rule set>`: its rules, to read or print, with the cards to cut out. */

import { loadTools } from "../boards/load.js";
import { differences } from "../editor/differences.js";
import { linkPath, openLink } from "../editor/link.js";
import { brief, changed } from "../editor/rule-set.js";
import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { isMap } from "../kit/spaces.js";
import { loadStyles } from "../net/files.js";
import { withPart } from "../net/texts.js";
import { boxLid } from "./box-lid.js";
import { rulebook } from "./rulebook.js";

/** @param {import("../main.js").ScreenContext} context */
export async function open({ show, voice: usualVoice, path }) {
  const [{ box, rules }, known] = await Promise.all([
    openLink(path),
    withPart(usualVoice, "editor"),
    loadStyles("editor/sheet.css"),
  ]);
  const { game, preset, name } = rules;
  const voice = known.under(rules);
  const start = `#/new/${linkPath(brief(box, rules))}`;
  const actions = html(
    "div",
    { class: "sheet-actions" },
    button(voice.say("page.home.play"), "play", start, "primary"),
    button(voice.say("page.sheet.print"), "printer", () => print()),
    isMap(rules.board) &&
      button(known.say("page.keep.print_board"), "pin", `#/print/${linkPath(brief(box, rules))}`),
  );
  const isOwn = name || changed(box, rules).length > 0;
  const [map, cards] = await Promise.all([mapPage(voice, rules), characterCards(voice, rules)]);
  const text = html(
    "div",
    { class: "box-inside" },
    isOwn && differences(usualVoice, box, rules),
    rulebook(voice, rules, 2),
    map,
    cards,
    eventCards(voice, rules),
  );
  const lid = await boxLid(voice, game, preset, actions);
  show(html("main", { class: "page box rule-sheet" }, lid, text));
}

/**
 * @param {import("../kit/voice.js").Voice} voice
 * @param {import("../net/api.js").Rules} rules
 */
async function mapPage(voice, { game, board }) {
  if (!isMap(board)) return null;
  const { rulesMap } = await loadTools(game);
  const title = html("h2", {}, voice.say("page.keep.map"));
  return html("section", { class: "rules-map" }, title, await rulesMap(voice, board));
}

/**
 * @param {import("../kit/voice.js").Voice} voice
 * @param {import("../net/api.js").Rules} rules
 */
async function characterCards(voice, { game, chapters, settings }) {
  const characters = chapters.filter(({ rule }) => voice.knows(`${game}.${rule}.ability`));
  if (characters.length === 0) return null;
  const { icon } = await loadTools(game);
  const hasSpecials = chapters.some(({ rule }) => rule === "special_abilities");
  /** @type {{name: string, characters?: string[], pay_to?: string, of?: string}[]} */
  const homeMade = settings.custom ?? [];

  const cards = characters.map(({ rule, values }) => {
    const say = (/** @type {string} */ part) => voice.say(`${game}.${rule}.${part}`, values);
    const own = homeMade.filter((each) =>
      [each.of, each.pay_to, each.characters].flat().includes(rule),
    );
    const lines = [
      [voice.say("page.sheet.always"), say("ability")],
      hasSpecials && say("special") && [voice.say("page.sheet.special"), say("special")],
      own.length > 0 && [voice.say("page.sheet.own"), voice.list(own.map(({ name }) => name))],
    ].flatMap((line) => (line ? [html("dt", {}, line[0]), html("dd", {}, line[1])] : []));
    const emblem = html("span", { class: "emblem" }, icon(rule));
    return html("li", {}, emblem, html("h3", {}, say("name")), html("dl", {}, lines));
  });
  return cutOuts(voice.say("page.sheet.cards"), "character-cards", cards);
}

/**
 * The whole deck, with each card as many times as it lies there.
 * @param {import("../kit/voice.js").Voice} voice
 * @param {import("../net/api.js").Rules} rules
 */
function eventCards(voice, { game, settings }) {
  /** @type {{kind?: string, count?: number, text?: string}[]} */
  const inventions = settings.custom ?? [];
  const cards = inventions.flatMap(({ kind, count = 1, text }, index) => {
    const say = (/** @type {string} */ part) => voice.say(`${game}.custom_${index + 1}.${part}`);
    const face = () => [
      html("h3", {}, say("name")),
      text && html("p", {}, html("i", {}, text)),
      html("p", {}, say("outcome")),
    ];
    return kind === "card" ? Array.from({ length: count }, () => html("li", {}, face())) : [];
  });
  return cards.length > 0 && cutOuts(voice.say("page.sheet.deck"), "event-cards", cards);
}

/** @type {(title: string, style: string, cards: HTMLElement[]) => HTMLElement} */
function cutOuts(title, style, cards) {
  const heading = html("h2", {}, title);
  return html("section", { class: `cut-outs ${style}` }, heading, html("ul", {}, cards));
}

/** A group's games: those that are being played, those that have been, and its rule sets. */

import { sheetAddress } from "../editor/link.js";
import { brief, whole } from "../editor/rule-set.js";
import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { makeSure, openSheet } from "../kit/sheet.js";
import { fetchShelf } from "../net/api.js";
import { row } from "../screens/kept-games.js";
import { ruleSetName } from "../screens/rulebook.js";
import { nudge } from "../together/nudge.js";
import { aside, day, known, panel } from "./parts.js";

/**
 * @typedef {import("./parts.js").Visit} Visit
 * @typedef {import("./wire.js").OpenTable} OpenTable
 * @typedef {import("./wire.js").ResultView} Result
 */

/** @param {OpenTable} table */
export function isYourTurn({ to_move: toMove, yours }) {
  return toMove.some((seat) => yours.includes(seat));
}

/** @param {Visit} visit */
export async function gamesPart(visit) {
  const { page, say } = visit;
  const rows = await Promise.all(page.tables.map((table) => openTable(visit, table)));
  const isAlone = page.members.length === 1;
  const ways = html(
    "div",
    { class: "ways-to-start" },
    button(say("new.title"), "play", `#/group/${page.id}/new`, "primary large"),
    button(say("result.title"), "quill", `#/group/${page.id}/result`, "large"),
    isAlone && button(say("members.add"), "invite", `#/group/${page.id}/members`, "large"),
  );
  const playing = rows.length > 0 ? html("ul", { class: "kept" }, rows) : aside(say("games.none"));
  return [panel(say("games.playing"), playing, ways), panel(say("games.played"), results(visit))];
}

/**
 * @param {Visit} visit
 * @param {OpenTable} table
 */
async function openTable({ voice, say, server }, table) {
  const waitedFor = table.to_move.map((seat) => table.seats[seat]).filter(({ bot }) => !bot);
  const names = waitedFor.map(({ name }) => name ?? "");
  const summary = { ...table, over: false, ended: false, winners: [], rematch: null };
  const waiting = names.length > 0 ? say("games.waits_for", { names }) : undefined;
  const item = await row(voice, summary, 1000 * table.changed, waiting);
  const call = () => nudge(voice, server, table, names);
  if (waiting && !isYourTurn(table)) {
    item.append(button(voice.say("page.nudge.title"), "chat", call, "small"));
  }
  return item;
}

/** @param {Visit} visit */
function results(visit) {
  const { api, page, say } = visit;
  const list = html("ul", { class: "group-list" });
  let last = "";
  const add = (/** @type {import("./wire.js").ResultPage} */ { results: found, more: hasMore }) => {
    list.append(...found.map((result) => resultRow(visit, result)));
    last = found.at(-1)?.id ?? last;
    more.hidden = !hasMore;
  };
  const fetchMore = async () => add(await api.get(`/results?before=${last}`));
  const more = button(say("games.more"), "down", fetchMore, "quiet");
  add(page.latest);
  return last ? [list, more] : aside(say("games.none_played"));
}

/**
 * @param {Visit} visit
 * @param {Result} result
 */
function resultRow(visit, result) {
  const { voice } = visit;
  const about = `${voice.say(`${result.game}.name`)} · ${day(voice, result.played)}`;
  const words = [html("b", {}, verdict(visit, result)), html("small", {}, about)];
  const look = { type: "button", onclick: () => openResult(visit, result) };
  return html("li", {}, html("button", look, html("span", {}, words), icon("next")));
}

/**
 * @param {Visit} visit
 * @param {Result} result
 */
function verdict({ say }, { places }) {
  const names = places.filter(({ won }) => won).map(({ name }) => name);
  return say(names.length > 0 ? "games.won" : "games.undecided", { names });
}

/**
 * @param {Visit} visit
 * @param {Result} result
 */
function openResult(visit, result) {
  const { api, voice, say, isOrganiser, refresh } = visit;
  const { id, game, how, rounds, changes } = result;
  const rules = [ruleSetName(voice, result), changes > 0 && say("games.changes", result)];
  const facts = [day(voice, result.played), ...rules, rounds && say("games.rounds", result)];
  const order = [...result.places].sort(
    (a, b) => Number(b.won) - Number(a.won) || (b.score ?? 0) - (a.score ?? 0),
  );
  const places = order.map(({ name, won, score, title, character }) => {
    const about = [character, title].flatMap((each) => (each ? known(voice, each) : []));
    const words = [html("b", {}, html("bdi", {}, name), " ", won && icon("crown"))];
    const amount = score !== null && say(`score.${game}`, { value: score });
    return html("li", {}, html("span", {}, words, html("small", {}, about.join(" · "))), amount);
  });
  const strike = () =>
    makeSure(voice, say("games.strike"), say("games.strike_means"), async () => {
      await api.delete(`/results/${id}`);
      sheet.close();
      await refresh();
    });
  const replay = `#/replay/${api.id}.${id}`;
  const menu = html(
    "div",
    { class: "menu" },
    how !== "typed" && button(voice.say("page.replay.watch"), "play", replay),
    button(voice.say("page.rules.title"), "book", () => readRules(visit, result)),
    isOrganiser && button(say("games.strike"), "bin", strike),
  );
  const sheet = openSheet(voice, voice.say(`${game}.name`), [
    aside([...facts, how !== "played" && say(`games.${how}`)].filter(Boolean).join(" · ")),
    html("ol", { class: "group-list" }, places),
    menu,
  ]);
}

/**
 * @param {Visit} visit
 * @param {Result} result
 */
async function readRules({ api }, { id, game, preset }) {
  const [{ games }, { rules: settings }] = await Promise.all([fetchShelf(), api.record(id)]);
  const box = games.find(({ name }) => name === game);
  if (box) location.hash = sheetAddress(brief(box, whole(box, { game, preset, settings })));
}

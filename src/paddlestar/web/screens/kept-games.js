/** This device's games on the home page: the latest unfinished ones, and the rest tucked away. */

import { loadCover } from "../boards/load.js";
import { keptTable, keptTables } from "../device/tables.js";
import { fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { playerMark } from "../kit/players.js";
import { Refusal, TableApi } from "../net/api.js";
import { loadScript } from "../net/files.js";
import { tableVerdict } from "../table/verdict.js";

/**
 * @typedef {import("../kit/voice.js").Voice} Voice
 * @typedef {import("../device/tables.js").Summary} Summary
 */

const LOOKED_AT = 6;
const IN_VIEW = 3;

/** @param {Voice} voice */
export async function keptGames(voice) {
  const latest = await withRematches(await snapshots(keptTables().slice(0, LOOKED_AT)));
  const ids = keptTables();
  const inView = latest.filter((table) => !table.over).slice(0, IN_VIEW);
  const hasMore = latest.length > inView.length || ids.length > LOOKED_AT;
  if (inView.length === 0 && !hasMore) return null;

  const older = html("ul", { class: "kept" });
  const summary = html("summary", {}, voice.say("page.home.older"), icon("down"));
  const more = html("details", { class: "older" }, summary, older);
  const showOlder = async () => {
    const rest = ids.filter((id) => !inView.some((table) => table.id === id));
    fill(older, await rows(voice, await snapshots(rest)));
  };
  more.addEventListener("toggle", showOlder, { once: true });
  return html(
    "section",
    {},
    inView.length > 0 && [
      html("h2", { class: "shelf-name" }, voice.say("page.home.continue")),
      html("ul", { class: "kept" }, await rows(voice, inView)),
    ],
    hasMore && more,
  );
}

/**
 * Puts first the games that others have laid out while this device was elsewhere.
 * @param {Summary[]} tables
 * @returns {Promise<Summary[]>}
 */
async function withRematches(tables) {
  const missed = tables.flatMap(({ id, rematch }) => {
    if (!rematch || keptTable(rematch).visited !== undefined) return [];
    new TableApi(id).carryTokenTo(rematch);
    return rematch;
  });
  if (missed.length === 0) return tables;
  return [...(await withRematches(await snapshots(missed))), ...tables];
}

/**
 * A table that this server does not know is left out but not forgotten: the server may have been
 * started with another database for a while.
 * @param {string[]} ids
 */
async function snapshots(ids) {
  const unlessRefused = (/** @type {unknown} */ error) => {
    if (error instanceof Refusal) return [];
    throw error;
  };
  const found = await Promise.all(
    ids.map((id) => keptTable(id).summary ?? new TableApi(id).snapshot().catch(unlessRefused)),
  );
  for (const table of found.flat()) {
    if (!("group" in table && table.group)) continue;
    const { shareToken } = await loadScript(() => import("../group/tokens.js"));
    shareToken(/** @type {import("../net/api.js").Snapshot} */ (table));
  }
  return found.flat();
}

/**
 * @param {Voice} voice
 * @param {Summary[]} tables
 */
function rows(voice, tables) {
  return Promise.all(tables.map((table) => row(voice, table, keptTable(table.id).visited ?? 0)));
}

/**
 * @param {Voice} voice
 * @param {Summary} table
 * @param {number} time In milliseconds.
 * @param {string} [waiting] What it says while others are to move.
 */
export async function row(voice, table, time, waiting = voice.say("page.home.waiting")) {
  const { id, game, preset, seats, to_move: toMove, yours } = table;
  const names = seats.map((seat) => seat.name);
  const isYours = toMove.some((seat) => yours.includes(seat));
  const idle = table.started ? waiting : voice.say("page.home.not_started");
  const playing = isYours ? voice.say("page.table.your_turn") : idle;
  const state = table.over ? tableVerdict(voice.about(names), table) : playing;
  const day = new Date(time).toLocaleDateString(voice.language, { day: "numeric", month: "short" });
  const players = seats
    .filter(({ open }) => !open)
    .map(({ name, colour }) => [playerMark(colour), html("bdi", {}, name), " "]);
  const words = html(
    "div",
    { class: "kept-words" },
    html("strong", {}, voice.say(`${game}.name`)),
    html("span", { class: "soft" }, players),
    html("span", {}, html("b", { class: isYours && "due" }, state), ` · ${day}`),
  );
  const cover = await loadCover(game, preset ?? "");
  return html("li", {}, html("a", { href: `#/table/${id}` }, cover, words, icon("next")));
}

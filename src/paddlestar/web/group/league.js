/** The league: its table, who beats whom, luck, characters and records. */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { datedName, download } from "../kit/download.js";
import { aside, askForName, day, known, nameOf, panel } from "./parts.js";

/**
 * @typedef {import("./parts.js").Visit} Visit
 * @typedef {import("./wire.js").LeagueView} League
 * @typedef {import("./wire.js").StandingView} Standing
 * @typedef {[heading: string, cell: (standing: Standing) => string | number]} Column
 */

const NOTHING = "–";

/** @param {Visit} visit */
export function leaguePart(visit) {
  const { api, page, say } = visit;
  const seasons = [say("league.all_time"), say("league.first_season"), ...page.seasons];
  const options = seasons.map((name, value) =>
    html("option", { value, selected: value === page.league.season }, name),
  );
  const parts = html("div", { class: "group-parts" }, leaguePanels(visit, page.league));
  const onchange = async () => {
    const league = await api.get(`/league?season=${select.value}`);
    if (String(league.season) === select.value) fill(parts, leaguePanels(visit, league));
  };
  const select = html("select", { onchange }, options.reverse());
  const season = html("label", { class: "number season" }, say("league.season"), select);
  season.hidden = page.seasons.length === 0;
  return [season, parts, keeping(visit)];
}

/**
 * @param {Visit} visit
 * @param {League} league
 */
function leaguePanels(visit, league) {
  const { voice, say } = visit;
  const { standings, games } = league;
  if (standings.length === 0) return [panel(say("league.table"), aside(say("games.none_played")))];
  const titles = [...new Set(standings.flatMap((each) => Object.keys(each.titles)))];
  /** @type {Column[]} */
  const columns = [
    [say("league.rating"), ({ rating }) => rating],
    [say("league.games"), (it) => it.games],
    [say("league.wins"), ({ wins }) => wins],
    ...titles.map(
      (title) => /** @type {Column} */ ([known(voice, title), (it) => it.titles[title] ?? 0]),
    ),
  ];
  const how = aside(say("league.rating_how", { games }));
  return [
    panel(say("league.table"), grid(visit, say("league.table"), standings, columns), how),
    records(visit, league),
    whoBeatsWhom(visit, standings),
    luck(visit, standings),
    characters(visit, standings),
  ];
}

/**
 * @param {Visit} visit
 * @param {string} label
 * @param {Standing[]} standings
 * @param {Column[]} columns
 */
function grid(visit, label, standings, columns) {
  const headings = [visit.say("league.player"), ...columns.map(([heading]) => heading)];
  const head = html(
    "tr",
    {},
    headings.map((each) => html("th", { scope: "col" }, html("bdi", {}, each))),
  );
  const rows = standings.map((standing) =>
    html(
      "tr",
      { class: standing.member === visit.page.you && "you" },
      html("th", { scope: "row" }, html("bdi", {}, nameOf(visit, standing.member))),
      columns.map(([, cell]) => html("td", {}, cell(standing))),
    ),
  );
  const table = html("table", {}, html("thead", {}, head), html("tbody", {}, rows));
  // It may scroll, so the keyboard must be able to reach it.
  return html("div", { class: "grid", tabindex: 0, role: "group", "aria-label": label }, table);
}

/**
 * @param {Visit} visit
 * @param {Standing[]} standings
 */
function whoBeatsWhom(visit, standings) {
  const title = visit.say("league.beats");
  /** @type {Column[]} */
  const columns = standings.map((other) => [
    nameOf(visit, other.member),
    ({ member, beat }) => {
      const [won, lost] = [beat[other.member] ?? 0, other.beat[member] ?? 0];
      return won + lost > 0 ? `${won}–${lost}` : "";
    },
  ]);
  const how = aside(visit.say("league.beats_how"));
  return standings.length > 1 && panel(title, grid(visit, title, standings, columns), how);
}

/**
 * @param {Visit} visit
 * @param {Standing[]} standings
 */
function luck(visit, standings) {
  const { voice, say } = visit;
  const signed = (/** @type {number} */ wins) =>
    (wins < 0 ? "−" : "+") + voice.decimal(Math.abs(wins), 1);
  const roll = (/** @type {number | null} */ mean) =>
    mean === null ? NOTHING : voice.decimal(mean, 2);
  /** @type {Column[]} */
  const columns = [
    [say("league.above_even"), (it) => signed(it.wins - it.even_wins)],
    [say("league.by_luck"), (it) => (it.luck === null ? NOTHING : signed(it.luck))],
    [say("league.mean_roll"), (it) => roll(it.mean_roll)],
    [say("league.expected_roll"), (it) => roll(it.expected_roll)],
  ];
  const shown = standings.some((each) => each.luck !== null) ? columns : columns.slice(0, 1);
  const title = say("league.luck");
  return panel(title, grid(visit, title, standings, shown), aside(say("league.luck_how")));
}

/**
 * @param {Visit} visit
 * @param {Standing[]} standings
 */
function characters(visit, standings) {
  const { voice, say } = visit;
  const played = standings.filter((each) => each.characters.length > 0);
  const rows = played.map(({ member, characters: tallies }) => {
    const words = tallies.map((it) =>
      say("league.as", { ...it, name: known(voice, it.character) }),
    );
    const name = html("b", {}, html("bdi", {}, nameOf(visit, member)));
    return html("li", {}, html("span", {}, name, html("small", {}, words.join(" · "))));
  });
  return (
    rows.length > 0 && panel(say("league.characters"), html("ul", { class: "group-list" }, rows))
  );
}

/**
 * @param {Visit} visit
 * @param {League} league
 */
function records(visit, { bests }) {
  const { voice, say } = visit;
  const rows = bests.map(({ kind, game, value, members, played }) => {
    const names = voice.list(members.map((member) => nameOf(visit, member)));
    const title = [say(`record.${kind}`), game && voice.say(`${game}.name`)]
      .filter(Boolean)
      .join(", ");
    const amounts = { quickest: "games.rounds", highest: `score.${game}`, streak: "record.wins" };
    const amount = say(amounts[/** @type {keyof typeof amounts} */ (kind)], {
      value,
      rounds: value,
    });
    const words = [html("b", {}, title), html("small", {}, `${names} · ${day(voice, played)}`)];
    return html("li", {}, html("span", {}, words), amount);
  });
  return rows.length > 0 && panel(say("league.records"), html("ul", { class: "group-list" }, rows));
}

/** @param {Visit} visit */
function keeping({ api, page, voice, say, isOrganiser, refresh }) {
  const save = (/** @type {string} */ route, /** @type {string} */ ending) => async () =>
    download(await api.get(route, "blob"), datedName(page.name).replace(/json$/, ending));
  const words = {
    title: say("league.new_season"),
    how: say("league.season_how"),
    label: say("league.season_name"),
  };
  const begin = () =>
    askForName(voice, words, async (name) => {
      await api.post("/seasons", { name });
      await refresh();
    });
  return html(
    "div",
    { class: "menu" },
    isOrganiser && button(words.title, "flag", begin),
    button(say("league.csv"), "download", save("/csv", "csv")),
    button(say("league.file"), "download", save("/file", "json")),
  );
}

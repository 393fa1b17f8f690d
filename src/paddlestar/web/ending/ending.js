/** Who won, how everyone did, and what next. */

import { review } from "../coach/review.js";
import { announce } from "../kit/announce.js";
import { button } from "../kit/controls.js";
import { fill, html, refill } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { playerMark } from "../kit/players.js";
import { closeSheets, openSheet } from "../kit/sheet.js";
import { Refusal } from "../net/api.js";
import { loadScript, loadStyles } from "../net/files.js";
import { downloadButton } from "../table/menu.js";
import { tableVerdict } from "../table/verdict.js";
import { groupButtons } from "../together/grouping.js";
import { named } from "./charts.js";
import { story } from "./story.js";

/**
 * @typedef {import("../table/scene.js").Scene} Scene
 * @typedef {import("../table/live-table.js").LiveTable} LiveTable
 * @typedef {import("../net/api.js").Snapshot} Snapshot
 */

const CONFETTI = 36;

/**
 * @param {LiveTable} live
 * @param {Snapshot} snapshot
 */
export async function showEnding(live, snapshot) {
  await loadStyles("styles/ending.css");
  const { scene, api } = live;
  if (scene.left.aborted) return;
  const { voice } = scene;
  const { winners, ended, view } = snapshot;
  const headline = tableVerdict(voice, snapshot);
  const charts = html(
    "div",
    { class: "charts" },
    later(scene, () => api.get("/review").then((found) => review(scene, api.id, found))),
    later(scene, () => api.get("/story").then((found) => story(scene, found))),
  );

  const openResults = () => {
    const epilogue = ended ? [] : (scene.board.epilogue?.(view, winners) ?? []);
    const lines = epilogue.map((sentence) => html("p", { class: "epilogue" }, sentence));
    const result = html("div", {}, standings(scene, snapshot), lines, evening(scene, snapshot));
    const content = [html("div", { class: "stack result" }, result, whatNext(live)), charts];
    const picture = laurel(scene, winners);
    return openSheet(voice, headline, content, { style: "ending", picture });
  };

  scene.status.head(headline, winners);
  scene.cards.markTurn(winners);
  const results = button(voice.say("page.ending.results"), "crown", openResults, "large");
  live.onOver = () => refill(scene.footer, rematchButton(live), results);
  live.onOver();
  announce(headline);
  closeSheets();
  const sheet = openResults();
  if (winners.length === 0) return;
  scene.sound("win");
  if (!scene.motion.still) sheet.firstElementChild?.prepend(confetti());
}

/**
 * A place for something that the server must first work out.
 * @param {Scene} scene
 * @param {() => Promise<import("../kit/dom.js").Child>} work
 */
function later({ voice }, work) {
  const place = html("div");
  const attempt = async () => {
    place.ariaBusy = "true";
    fill(place, html("p", { class: "soft pending" }, voice.say("page.story.working")));
    try {
      fill(place, await work());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const again = button(voice.say("page.trouble.again"), "again", attempt, "small");
      fill(place, html("div", { class: "pending" }, html("p", {}, error.words(voice)), again));
    }
    place.ariaBusy = null;
  };
  attempt();
  return place;
}

/** @param {LiveTable} live */
function whatNext(live) {
  const { scene, api, latest } = live;
  const { voice } = scene;
  const mayChoose = latest.host && !live.again;
  const other = () => live.notices.attempt(() => chooseNextGame(live));
  const failed = (/** @type {unknown} */ error) => {
    closeSheets();
    live.notices.complain(error);
  };
  return html(
    "div",
    { class: "menu" },
    rematchButton(live),
    mayChoose && button(voice.say("page.lobby.other_game"), "people", other),
    groupButtons(voice, api, latest),
    button(voice.say("page.replay.watch"), "play", `#/replay/${api.id}`),
    downloadButton(voice, () => api.record(), failed),
    button(voice.say("page.home.back"), "home", "#/"),
  );
}

/** @param {LiveTable} live */
function rematchButton(live) {
  if (live.again) return live.again();
  const { yours, host, rematch } = live.latest;
  const say = (/** @type {string} */ key) => live.scene.voice.say(`page.ending.${key}`);
  if (!host && yours.length === 0) {
    return rematch && button(say("next"), "next", () => live.onRematch(rematch), "primary large");
  }
  // Also for a next game that is known: if that has been deleted, the server lays out another.
  const press = () => playAgain(live);
  return button(say(rematch ? "next" : "rematch"), rematch ? "next" : "again", press, "primary large");
}

/**
 * @param {LiveTable} live
 * @param {object} [wishes]
 */
function playAgain(live, wishes) {
  closeSheets();
  return live.notices.attempt(async () => live.onRematch(await live.api.rematch(wishes)));
}

/** @param {LiveTable} live */
async function chooseNextGame(live) {
  const { voice, seats } = live.scene;
  const { chooseGame } = await loadScript(() => import("../together/games.js"));
  /** @type {Promise<unknown> | undefined} */
  let chosen;
  const choose = (/** @type {object} */ wishes) => (chosen = playAgain(live, wishes));
  const sheet = await chooseGame(
    voice,
    seats.length,
    ({ name }, preset) => choose({ game: name, preset }),
    button(voice.say("page.ending.rearrange"), "sliders", () => choose({ wait: true }), "across"),
  );
  const closed = new Promise((resolve) => sheet.addEventListener("close", resolve));
  live.choosingNext = closed.then(() => chosen);
}

/**
 * The running score, once there has been more than this game.
 * @param {Scene} scene
 * @param {Snapshot} snapshot
 */
function evening({ voice, seats }, { score, winners }) {
  if (score.every((wins, seat) => wins === Number(winners.includes(seat)))) return null;
  const order = [...seats.keys()].sort((a, b) => score[b] - score[a]);
  const rows = order.map((seat) => html("li", {}, named(seats[seat]), html("b", {}, score[seat])));
  const title = html("h3", {}, voice.say("page.ending.evening"));
  return html("section", { class: "evening" }, title, html("ol", {}, rows));
}

/**
 * @param {Scene} scene
 * @param {number[]} winners
 */
function laurel({ seats }, winners) {
  const marks = winners.map((seat) => playerMark(seats[seat].colour));
  return html(
    "div",
    { class: "laurel" },
    winners.length > 0 && icon("crown"),
    html("div", {}, marks),
  );
}

/**
 * @param {Scene} scene
 * @param {Snapshot} snapshot
 */
function standings({ seats, board }, { winners, standings: scores, view }) {
  const won = (/** @type {number} */ seat) => Number(winners.includes(seat));
  const order = [...seats.keys()].sort((a, b) => won(b) - won(a) || scores[b] - scores[a]);
  const rows = order.map((seat) =>
    html(
      "li",
      { class: won(seat) ? "won" : null },
      playerMark(seats[seat].colour),
      html("bdi", {}, seats[seat].name),
      html("span", { class: "score" }, board.score(view, seat)),
    ),
  );
  return html("ol", { class: "standings" }, rows);
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, piece) => {
    const style = { left: `${100 * Math.random()}%`, "--delay": `${1.4 * Math.random()}s` };
    return html("span", { style }, playerMark(piece % 6));
  });
  return html("div", { class: "confetti" }, pieces);
}

/** Who won, how everyone did, and what next. */

import { announce } from "../kit/announce.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { playerMark } from "../kit/players.js";
import { closeSheets, openSheet } from "../kit/sheet.js";
import { downloadButton } from "./menu.js";
import { verdict } from "./verdict.js";

/**
 * @typedef {import("./scene.js").Scene} Scene
 * @typedef {import("../net/api.js").Snapshot} Snapshot
 */

const CONFETTI = 36;

/**
 * @param {Scene} scene
 * @param {import("../net/api.js").TableApi} api
 * @param {Snapshot} snapshot
 * @param {(error: unknown) => void} onError
 */
export function showEnding(scene, api, snapshot, onError) {
  const { voice } = scene;
  const { winners, yours, view } = snapshot;
  const headline = verdict(voice, winners);
  const say = (/** @type {string} */ key) => voice.say(`page.ending.${key}`);
  const goTo = (/** @type {string} */ id) => (location.hash = `#/table/${id}`);
  const failed = (/** @type {unknown} */ error) => {
    closeSheets();
    onError(error);
  };
  const rematch = () =>
    yours.length > 0 &&
    button(say("rematch"), "again", () => api.rematch().then(goTo, failed), "primary large");

  const openResults = () => {
    const epilogue = scene.board.epilogue?.(view) ?? [];
    const next = html(
      "div",
      { class: "menu" },
      rematch(),
      button(voice.say("page.replay.watch"), "play", `#/replay/${api.id}`),
      downloadButton(voice, () => api.record(), failed),
      button(voice.say("page.home.back"), "home", "#/"),
    );
    const lines = epilogue.map((sentence) => html("p", { class: "epilogue" }, sentence));
    const content = [html("div", {}, standings(scene, snapshot), lines), next];
    return openSheet(voice, headline, content, {
      style: "ending",
      picture: laurel(scene, winners),
    });
  };

  scene.status.head(headline, winners);
  scene.cards.markTurn(winners);
  fill(scene.footer, rematch(), button(say("results"), "crown", openResults, "large"));
  announce(headline);
  closeSheets();
  const sheet = openResults();
  if (winners.length === 0) return;
  scene.sound("win");
  if (!scene.motion.still) sheet.firstElementChild?.prepend(confetti());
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

/** `#/screen/<id>`: the table for a television. It has no secrets, and needs no input. */

import { loadCover } from "../boards/load.js";
import { stayAwake } from "../device/awake.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { awaitStart } from "../lobby/waiting.js";
import { TableApi } from "../net/api.js";
import { loadStyles } from "../net/files.js";
import { Scene } from "../table/scene.js";
import { LiveTable } from "../table/live-table.js";
import { TogetherOverlay } from "../together/overlay.js";
import { Invitation } from "../together/invitation.js";
import { Attendance } from "../together/attendance.js";
import { nameplate } from "../together/people.js";
import { ruleSetName } from "./rulebook.js";

/**
 * @typedef {import("../main.js").ScreenContext} ScreenContext
 * @typedef {import("../net/api.js").Snapshot} Snapshot
 */

/** @param {ScreenContext} context */
export async function open(context) {
  const api = new TableApi(context.path[0]);
  api.token = undefined; // a player's laptop may be what feeds the television
  const styles = ["styles/together.css", "styles/big-screen.css"].map(loadStyles);
  const [snapshot] = await Promise.all([api.snapshot(), ...styles]);
  stayAwake(context.left);
  const enlarged = {
    ...context,
    show: (/** @type {HTMLElement} */ screen) => {
      screen.classList.add("big");
      context.show(screen);
    },
  };
  await (snapshot.started ? showGame : showLobby)(enlarged, api, snapshot);
}

/**
 * @param {ScreenContext} context
 * @param {TableApi} api
 * @param {Snapshot} snapshot
 */
async function showGame(context, api, snapshot) {
  const [rules, past] = await Promise.all([api.rules(), api.events(0, snapshot.version)]);
  const scene = await Scene.open(context, rules, snapshot.seats);
  const live = new LiveTable(scene, api, snapshot, past);
  const company = new TogetherOverlay(context, live, past);
  const leave = scene.voice.say("page.replay.to_table");
  scene.menuItems = () => [button(leave, "back", `#/table/${api.id}`)];
  live.onNews = () => company.update();
  live.onRematch = (id) => location.replace(`#/screen/${id}`);
  live.begin();
}

/**
 * @param {ScreenContext} context
 * @param {TableApi} api
 * @param {Snapshot} snapshot
 */
async function showLobby(context, api, snapshot) {
  const { voice, left, again } = context;
  const { game, preset } = snapshot;
  const attendance = new Attendance(context, api, snapshot, (action) => action());
  // With this browser's token, if it has one: only those at the table are told the room code.
  const invitation = new Invitation(voice, new TableApi(api.id), left);
  const seats = html("ol", { class: "people" });
  const line = html("p", { class: "message", role: "status" });
  attendance.keepDrawn(seats, () => {
    const rows = attendance.snapshot.seats.map(({ open }, seat) =>
      html("li", { class: open && "free" }, nameplate(attendance, seat)),
    );
    fill(seats, rows);
  });
  const [cover] = await Promise.all([loadCover(game, preset ?? ""), invitation.refresh()]);
  const title = html(
    "div",
    { class: "big-title" },
    cover,
    html("h1", {}, voice.say(`${game}.name`)),
    html("p", {}, ruleSetName(voice, snapshot)),
  );
  context.show(html("main", { class: "big-lobby" }, title, invitation.element, seats, line));
  awaitStart(attendance, {
    onChange: () => (attendance.snapshot.game === game && attendance.snapshot.preset === preset) || again(),
    onLine: (connected) => (connected ? again() : fill(line, voice.say("page.table.offline"))),
  });
}

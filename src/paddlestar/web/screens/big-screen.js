/** `#/screen/<id>`: the table for a television. It has no secrets, and needs no input. */

import { loadCover } from "../boards/load.js";
import { stayAwake } from "../device/awake.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { awaitStart } from "../lobby/waiting.js";
import { TableApi } from "../net/api.js";
import { loadStyles } from "../net/files.js";
import { Scene } from "../table/scene.js";
import { Sitting } from "../table/sitting.js";
import { Company } from "../together/company.js";
import { Invitation } from "../together/invitation.js";
import { Party } from "../together/party.js";
import { nameplate } from "../together/people.js";
import { ruleSetName } from "./rulebook.js";

/**
 * @typedef {import("../main.js").Visit} Visit
 * @typedef {import("../net/api.js").Snapshot} Snapshot
 */

/** @param {Visit} visit */
export async function open(visit) {
  const api = new TableApi(visit.path[0]);
  api.token = undefined; // a player's laptop may be what feeds the television
  const styles = ["styles/together.css", "styles/big-screen.css"].map(loadStyles);
  const [snapshot] = await Promise.all([api.snapshot(), ...styles]);
  stayAwake(visit.left);
  const enlarged = {
    ...visit,
    show: (/** @type {HTMLElement} */ screen) => {
      screen.classList.add("big");
      visit.show(screen);
    },
  };
  await (snapshot.started ? showGame : showLobby)(enlarged, api, snapshot);
}

/**
 * @param {Visit} visit
 * @param {TableApi} api
 * @param {Snapshot} snapshot
 */
async function showGame(visit, api, snapshot) {
  const [rules, past] = await Promise.all([api.rules(), api.events(0, snapshot.version)]);
  const scene = await Scene.open(visit, rules, snapshot.seats);
  const sitting = new Sitting(scene, api, snapshot, past);
  const company = new Company(visit, sitting, past);
  const leave = scene.voice.say("page.replay.to_table");
  scene.menuItems = () => [button(leave, "back", `#/table/${api.id}`)];
  sitting.onNews = () => company.update();
  sitting.onRematch = (id) => location.replace(`#/screen/${id}`);
  sitting.begin();
}

/**
 * @param {Visit} visit
 * @param {TableApi} api
 * @param {Snapshot} snapshot
 */
async function showLobby(visit, api, snapshot) {
  const { voice, left, again } = visit;
  const { game, preset } = snapshot;
  const party = new Party(visit, api, snapshot, (action) => action());
  // With this browser's token, if it has one: only those at the table are told the room code.
  const invitation = new Invitation(voice, new TableApi(api.id), left);
  const seats = html("ol", { class: "people" });
  const line = html("p", { class: "message", role: "status" });
  party.keepDrawn(seats, () => {
    const rows = party.snapshot.seats.map(({ open }, seat) =>
      html("li", { class: open && "free" }, nameplate(party, seat)),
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
  visit.show(html("main", { class: "big-lobby" }, title, invitation.element, seats, line));
  awaitStart(party, {
    onChange: () => (party.snapshot.game === game && party.snapshot.preset === preset) || again(),
    onLine: (connected) => (connected ? again() : fill(line, voice.say("page.table.offline"))),
  });
}

/** `#/replay/<id>[/<move>]`, or `#/replay` for a record from a file: any game, move by move. */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { openSheet } from "../kit/sheet.js";
import { loadStyles } from "../kit/styles.js";
import { createTable, fetchReplay, fetchShelf, Refusal, TableApi } from "../net/api.js";
import { Projector } from "../table/projector.js";
import { Scene } from "../table/scene.js";
import { openedRecord } from "./opened-record.js";
import { SeatForm } from "./seat-form.js";

/** @param {import("../main.js").Visit} visit */
export async function open(visit) {
  const [id, move] = visit.path;
  const file = id ? new Blob([JSON.stringify(await new TableApi(id).record())]) : openedRecord();
  if (!file) return location.replace("#/"); // a reload forgets the file
  const styles = loadStyles("table/projector.css");
  const [replay, { bots }] = await Promise.all([fetchReplay(file), fetchShelf(), styles]);
  const scene = await Scene.open(visit, replay.rules, replay.seats);
  const { voice } = scene;

  const projector = new Projector(scene, replay, Math.trunc(Number(move)) || 0);
  const playOn = () => openPlayOn(scene, recordOf(replay, projector.stop()), bots);
  fill(scene.status.tools, button(voice.say("page.replay.play_on"), "person", playOn, "small"));
  fill(scene.footer, projector.controls);
  scene.element.dataset.state = "replay";
  if (id) {
    scene.menuItems = () => [button(voice.say("page.replay.to_table"), "back", `#/table/${id}`)];
  }
}

/**
 * The record of a replay's first moves. It is made from what the server has read, since a file
 * may be in an encoding that the browser does not guess.
 * @param {import("../net/api.js").Replay} replay
 * @param {number} moves
 */
function recordOf({ rules, seats, frames }, moves) {
  return {
    format: "paddlestar-record",
    version: 1,
    game: rules.game,
    rules: rules.settings,
    seats: seats.map(({ name }) => ({ name })),
    moves: frames.slice(1, moves + 1).map(({ seat, move }) => [seat, move]),
  };
}

/**
 * Asks who plays on, and makes a new table.
 * @param {Scene} scene
 * @param {object} record
 * @param {string[]} bots
 */
function openPlayOn({ voice, seats }, record, bots) {
  const limits = { fewest_players: seats.length, most_players: seats.length };
  const sitters = new SeatForm(voice, seats, bots, limits);
  const refusal = html("p", { class: "message refusal", role: "alert" });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      location.hash = `#/table/${await createTable({ record, seats: sitters.values() })}`;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(refusal, error.words(voice));
    }
  };
  const form = html(
    "form",
    { class: "stack", onsubmit },
    html("p", { class: "soft" }, voice.say("page.replay.play_on_how")),
    sitters.element,
    refusal,
    html("button", { class: "button primary large" }, icon("play"), voice.say("page.setup.start")),
  );
  openSheet(voice, voice.say("page.replay.play_on"), form);
}

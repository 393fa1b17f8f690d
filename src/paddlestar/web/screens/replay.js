/** `#/replay/<id>`, or `#/replay` for a record from a file: any game, move by move. */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { openSheet } from "../kit/sheet.js";
import { createTable, fetchReplay, fetchShelf, Refusal, TableApi } from "../net/api.js";
import { downloadButton } from "../table/menu.js";
import { Projector } from "../table/projector.js";
import { Scene } from "../table/scene.js";
import { openedRecord } from "./opened-record.js";
import { SeatForm } from "./seat-form.js";

/** @param {import("../main.js").Visit} visit */
export async function open(visit) {
  const [id] = visit.path;
  const file = id ? new Blob([JSON.stringify(await new TableApi(id).record())]) : openedRecord();
  if (!file) return location.replace("#/"); // a reload forgets the file
  const replay = await fetchReplay(file);
  const record = JSON.parse(await file.text());
  const scene = await Scene.open(visit, replay.rules, replay.seats);
  const { voice } = scene;

  const projector = new Projector(scene, replay);
  const playOn = () => openPlayOn(scene, record, projector.stop());
  fill(scene.status.tools, button(voice.say("page.replay.play_on"), "person", playOn, "small"));
  fill(scene.footer, projector.controls);
  scene.element.dataset.state = "replay";
  scene.menuItems = () => [
    downloadButton(voice, async () => record, reportError),
    ...(id ? [button(voice.say("page.replay.to_table"), "back", `#/table/${id}`)] : []),
  ];
}

/**
 * Asks who plays on, and makes a new table from the record's first moves.
 * @param {Scene} scene
 * @param {{moves: unknown[]}} record
 * @param {number} moves
 */
async function openPlayOn({ voice, seats }, record, moves) {
  const { bots } = await fetchShelf();
  const limits = { fewest_players: seats.length, most_players: seats.length };
  const sitters = new SeatForm(voice, seats, bots, limits);
  const refusal = html("p", { class: "message refusal", role: "alert" });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      const soFar = { ...record, moves: record.moves.slice(0, moves) };
      location.hash = `#/table/${await createTable({ record: soFar, seats: sitters.values() })}`;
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

/**
 * `#/replay/<id>/<move>`: any game, move by move. The id is a table's, or `<group>.<result>`, or
 * empty for a record from a file.
 */

import { recall, remember } from "../device/storage.js";
import { button, submitButton, toggle } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { fetchReplay, fetchShelf, TableApi } from "../net/api.js";
import { loadScript, loadStyles } from "../net/files.js";
import { ReplayPlayer } from "../table/replay-player.js";
import { Scene } from "../table/scene.js";
import { FormErrors } from "./form-errors.js";
import { createTable } from "./new-table.js";
import { openedRecord } from "./opened-record.js";
import { SeatForm } from "./seat-form.js";

/** Safari refuses more than a hundred changes of the address in half a minute. */
const BETWEEN_BOOKMARKS = 350;

/** @param {import("../main.js").ScreenContext} context */
export async function open(context) {
  const [id, move] = context.path;
  const [group, result] = id?.split(".") ?? [];
  const record = id ? await fetchRecord(group, result) : history.state?.record;
  const file = record ? new Blob([JSON.stringify(record)]) : openedRecord();
  if (!file) return location.replace("#/");
  const styles = loadStyles("table/replay-player.css");
  const [replay, shelf] = await Promise.all([fetchReplay(file), fetchShelf(), styles]);
  const scene = await Scene.open(context, replay.rules, replay.seats);
  const { voice } = scene;

  const projector = new ReplayPlayer(scene, replay, Math.trunc(Number(move)) || 0);
  const state = id ? null : { record: recordOf(replay, Infinity) };
  projector.onShown = bookmark(`#/replay/${id ?? ""}/`, state, context.left);
  projector.onShown(projector.stop());
  const { bots } = shelf.games.find(({ name }) => name === replay.rules.game) ?? shelf;
  const playOn = () => openPlayOn(scene, recordOf(replay, projector.stop()), bots);
  fill(scene.status.tools, button(voice.say("page.replay.play_on"), "person", playOn, "small"));
  fill(scene.footer, projector.controls);
  scene.element.dataset.state = "replay";
  const [label, address] = result
    ? ["page.group.open", `#/group/${group}`]
    : ["page.replay.to_table", `#/table/${id}`];
  if (id) scene.menuItems = () => [button(voice.say(label), "back", address)];
}

/**
 * @param {string} id A table's, or a group's.
 * @param {string} [result]
 */
async function fetchRecord(id, result) {
  if (!result) return new TableApi(id).record();
  const { GroupApi } = await loadScript(() => import("../group/api.js"));
  return new GroupApi(id).record(result);
}

/**
 * Keeps the move in the address, and a file's record in the history, so that a reload, Back and
 * another language all find their place.
 * @param {string} address All but the move.
 * @param {object | null} state
 * @param {AbortSignal} left
 * @returns {(move: number) => void}
 */
function bookmark(address, state, left) {
  let [written, wanted, isResting] = [location.hash, location.hash, false];
  const write = () => {
    if (location.hash === written) history.replaceState(state, "", (written = wanted));
  };
  const writeInTurn = () => {
    isResting = wanted !== written && !left.aborted;
    if (!isResting) return;
    write();
    setTimeout(writeInTurn, BETWEEN_BOOKMARKS);
  };
  left.addEventListener("abort", write);
  return (move) => {
    wanted = address + move;
    if (!isResting) writeInTurn();
  };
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
    seats: seats.map(({ name, bot }) => ({ name, bot: bot ?? undefined })),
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
  const named = seats.map((seat) => ({ ...seat, name: seat.name ?? "" }));
  const sitters = new SeatForm(voice, named, bots, limits);
  const formErrors = new FormErrors(voice);
  let hints = Boolean(recall("options").hints);
  const onsubmit = formErrors.submitting(async () => {
    const id = await createTable({ record, seats: sitters.values(), hints });
    remember("options", { hints });
    location.hash = `#/table/${id}`;
  });
  const form = html(
    "form",
    { class: "stack", onsubmit },
    html("p", { class: "soft" }, voice.say("page.replay.play_on_how")),
    sitters.element,
    toggle(voice.say("page.host.hints"), hints, (on) => (hints = on)),
    formErrors.element,
    submitButton(voice.say("page.setup.start"), "play"),
  );
  openSheet(voice, voice.say("page.replay.play_on"), form);
}

/** What can be done about one seat when life interferes. */

import { recall } from "../device/storage.js";
import { button, submitButton } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { closeSheets, makeSure, openSheet } from "../kit/sheet.js";
import { openTheDoor } from "../net/server.js";
import { Complaints } from "../screens/complaints.js";
import { LONGEST_NAME } from "../screens/seat-form.js";
import { addresses, linkField, qrCode } from "./links.js";

/** @typedef {import("./party.js").Party} Party */

/**
 * @param {Party} party
 * @param {number} seat
 */
export function seatButtons(party, seat) {
  const { started, over, host, yours, seats } = party.snapshot;
  const { away, resigned, bot } = seats[seat];
  const [isMine, isPlaying] = [party.holds(seat), started && !over];
  if (bot && isPlaying) return [seatButton(party, seat, "take_over", "person", askToTakeOver)];
  if (!party.people.includes(seat)) return [];
  const mayStandIn = isPlaying && !resigned && (isMine || host);
  const mayBeMine = !isMine && (yours.length === 0 || party.whereabouts(seat) === "gone");
  return [
    mayStandIn && !away && seatButton(party, seat, "to_bot", "bot", handToBot),
    mayStandIn &&
      away &&
      seatButton(party, seat, isMine ? "back" : "give_back", "person", comeBack),
    isMine && seatButton(party, seat, "move", "phone", showPass),
    isMine && isPlaying && !away && seatButton(party, seat, "ask_back", "undo", askToTakeBack),
    isMine && isPlaying && !resigned && seatButton(party, seat, "resign", "flag", resign),
    host && !isMine && seatButton(party, seat, "make_host", "crown", makeHost),
    mayBeMine && seatButton(party, seat, "mine", "key", knock),
  ].filter((each) => each !== false);
}

/**
 * @param {Party} party
 * @param {number} seat
 * @param {string} key
 * @param {import("../kit/icons.js").IconName} iconName
 * @param {(party: Party, seat: number) => unknown} deed
 */
function seatButton(party, seat, key, iconName, deed) {
  const press = () => {
    closeSheets();
    return party.attempt(() => deed(party, seat));
  };
  return button(party.voice.say(`page.seat.${key}`), iconName, press, "small");
}

/**
 * @param {Party} party
 * @param {number} seat
 */
function handToBot(party, seat) {
  const { voice, snapshot } = party;
  const leave = () => party.send(`/seats/${seat}/away`, { away: true });
  const isLast = party.people.every((each) => each === seat || snapshot.seats[each].away);
  if (!isLast) return leave();
  makeSure(voice, voice.say("page.seat.to_bot"), voice.say("page.seat.last_person"), leave);
}

/**
 * @param {Party} party
 * @param {number} seat
 */
export function comeBack(party, seat) {
  return party.send(`/seats/${seat}/away`, { away: false });
}

/**
 * @param {Party} party
 * @param {number} seat
 */
function askToTakeBack(party, seat) {
  return party.send("/proposals", { seat });
}

/**
 * @param {Party} party
 * @param {number} seat
 * @param {string} [name] A latecomer's, who asks for a bot's seat.
 */
export async function knock(party, seat, name) {
  await party.api.join(`/seats/${seat}/knocks`, { name });
  party.again(); // the socket needs the new token
}

/**
 * @param {Party} party
 * @param {number} seat
 */
async function showPass({ voice, api }, seat) {
  await openTheDoor();
  const { pass, urls } = await api.post(`/seats/${seat}/passes`);
  const [url = new URL(".", document.baseURI).href] = addresses(urls);
  const link = `${url}#/claim/${api.id}/${seat}/${pass}`;
  const how = html("p", {}, voice.say("page.seat.move_how", { seat }));
  const ways = html(
    "div",
    { class: "ways" },
    await qrCode(voice, link),
    how,
    linkField(voice, link),
  );
  openSheet(voice, voice.say("page.seat.move"), ways);
}

/**
 * @param {Party} party
 * @param {number} seat
 */
function resign(party, seat) {
  const say = (/** @type {string} */ key) => party.voice.say(`page.seat.${key}`, { seat });
  makeSure(party.voice, say("resign"), say("resign_means"), () =>
    party.send(`/seats/${seat}/resign`),
  );
}

/**
 * @param {Party} party
 * @param {number} seat
 */
export function makeHost(party, seat) {
  const say = (/** @type {string} */ key) => party.voice.say(`page.seat.${key}`, { seat });
  makeSure(party.voice, say("make_host"), say("make_host_means"), () =>
    party.send("/host", { seat }),
  );
}

/**
 * @param {Party} party
 * @param {number} seat A bot's.
 */
function askToTakeOver(party, seat) {
  const { voice, isMember } = party;
  const say = (/** @type {string} */ key) => voice.say(`page.${key}`, { seat });
  const complaints = new Complaints(voice);
  const value = !isMember && recall("guest").name;
  const name = html("input", { type: "text", value, required: true, maxlength: LONGEST_NAME });
  const form = html(
    "form",
    { class: "stack", onsubmit: complaints.submitting(() => knock(party, seat, name.value)) },
    html("p", { class: "soft" }, say("seat.take_over_how")),
    html("label", { class: "field" }, say("lobby.name"), name),
    complaints.element,
    submitButton(say("seat.ask_host"), "person"),
  );
  openSheet(voice, say("seat.take_over"), form, { style: "narrow" });
  name.select();
}

/** What can be done about one seat when life interferes. */

import { recall } from "../device/storage.js";
import { button, submitButton } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { closeSheets, makeSure, openSheet } from "../kit/sheet.js";
import { line } from "../net/line.js";
import { openTheDoor } from "../net/server.js";
import { FormErrors } from "../screens/form-errors.js";
import { LONGEST_NAME } from "../screens/seat-form.js";
import { addresses, linkField, qrCode } from "./links.js";

/** @typedef {import("./attendance.js").Attendance} Attendance */

/**
 * @param {Attendance} attendance
 * @param {number} seat
 */
export function seatButtons(attendance, seat) {
  const { started, over, host, yours, seats } = attendance.snapshot;
  const { away, resigned, bot, member } = seats[seat];
  const [isMine, isPlaying] = [attendance.holds(seat), started && !over];
  const mayTakeOver = bot && isPlaying && !line.isLocal;
  if (mayTakeOver) return [seatButton(attendance, seat, "take_over", "person", askToTakeOver)];
  if (!attendance.people.includes(seat)) return [];
  const mayStandIn = isPlaying && !resigned && (isMine || host);
  const mayBeMine = !isMine && (yours.length === 0 || attendance.whereabouts(seat) === "gone");
  const isByLink = member && yours.length < 2; // a member's personal link opens their seat
  return [
    mayStandIn && !away && seatButton(attendance, seat, "to_bot", "bot", handToBot),
    mayStandIn &&
      away &&
      seatButton(attendance, seat, isMine ? "back" : "give_back", "person", comeBack),
    isMine && !line.isLocal && !isByLink && seatButton(attendance, seat, "move", "phone", showPass),
    isMine && isPlaying && !away && seatButton(attendance, seat, "ask_back", "undo", askToTakeBack),
    isMine && isPlaying && !resigned && seatButton(attendance, seat, "resign", "flag", resign),
    host && !isMine && seatButton(attendance, seat, "make_host", "crown", makeHost),
    mayBeMine && seatButton(attendance, seat, "mine", "key", knock),
  ].filter((each) => each !== false);
}

/**
 * @param {Attendance} attendance
 * @param {number} seat
 * @param {string} key
 * @param {import("../kit/icons.js").IconName} iconName
 * @param {(attendance: Attendance, seat: number) => unknown} deed
 */
function seatButton(attendance, seat, key, iconName, deed) {
  const press = () => {
    closeSheets();
    return attendance.attempt(() => deed(attendance, seat));
  };
  return button(attendance.voice.say(`page.seat.${key}`), iconName, press, "small");
}

/**
 * @param {Attendance} attendance
 * @param {number} seat
 */
function handToBot(attendance, seat) {
  const { voice, snapshot } = attendance;
  const leave = () => attendance.send(`/seats/${seat}/away`, { away: true });
  const isLast = attendance.people.every((each) => each === seat || snapshot.seats[each].away);
  if (!isLast) return leave();
  makeSure(voice, voice.say("page.seat.to_bot"), voice.say("page.seat.last_person"), leave);
}

/**
 * @param {Attendance} attendance
 * @param {number} seat
 */
export function comeBack(attendance, seat) {
  return attendance.send(`/seats/${seat}/away`, { away: false });
}

/**
 * @param {Attendance} attendance
 * @param {number} seat
 */
function askToTakeBack(attendance, seat) {
  return attendance.send("/proposals", { seat });
}

/**
 * @param {Attendance} attendance
 * @param {number} seat
 * @param {string} [name] A latecomer's, who asks for a bot's seat.
 */
export async function knock(attendance, seat, name) {
  await attendance.api.join(`/seats/${seat}/knocks`, { name });
  attendance.again(); // the socket needs the new token
}

/**
 * @param {Attendance} attendance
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
 * @param {Attendance} attendance
 * @param {number} seat
 */
function resign(attendance, seat) {
  const say = (/** @type {string} */ key) => attendance.voice.say(`page.seat.${key}`, { seat });
  makeSure(attendance.voice, say("resign"), say("resign_means"), () =>
    attendance.send(`/seats/${seat}/resign`),
  );
}

/**
 * @param {Attendance} attendance
 * @param {number} seat
 */
export function makeHost(attendance, seat) {
  const say = (/** @type {string} */ key) => attendance.voice.say(`page.seat.${key}`, { seat });
  makeSure(attendance.voice, say("make_host"), say("make_host_means"), () =>
    attendance.send("/host", { seat }),
  );
}

/**
 * @param {Attendance} attendance
 * @param {number} seat A bot's.
 */
function askToTakeOver(attendance, seat) {
  const { voice, isMember } = attendance;
  const say = (/** @type {string} */ key) => voice.say(`page.${key}`, { seat });
  const formErrors = new FormErrors(voice);
  const value = !isMember && recall("guest").name;
  const name = html("input", { type: "text", value, required: true, maxlength: LONGEST_NAME });
  const form = html(
    "form",
    { class: "stack", onsubmit: formErrors.submitting(() => knock(attendance, seat, name.value)) },
    html("p", { class: "soft" }, say("seat.take_over_how")),
    html("label", { class: "field" }, say("lobby.name"), name),
    formErrors.element,
    submitButton(say("seat.ask_host"), "person"),
  );
  openSheet(voice, say("seat.take_over"), form, { style: "narrow" });
  name.select();
}

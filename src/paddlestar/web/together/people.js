/** Who is connected, and the sheet that lists everyone at the table. */

import { button } from "../kit/controls.js";
import { html, refill, set } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { playerMark } from "../kit/players.js";
import { closeSheets, openSheet } from "../kit/sheet.js";
import { line } from "../net/line.js";
import { botLevel } from "../table/cards.js";
import { knock, seatButtons } from "./seat-buttons.js";

/** @typedef {import("./attendance.js").Attendance} Attendance */

/**
 * @param {Attendance} attendance
 * @param {number} seat
 */
export function whereaboutsInWords(attendance, seat) {
  const { bot } = attendance.snapshot.seats[seat];
  if (bot) return botLevel(attendance.voice, bot);
  const where = attendance.whereabouts(seat);
  const isHere = where === "connected" && attendance.holds(seat);
  return attendance.voice.say(`page.people.${isHere ? "here" : where}`);
}

/**
 * A lamp that is lit for someone who is connected, and a sign for someone who is not.
 * @param {Attendance} attendance
 * @param {number} seat
 */
export function lamp(attendance, seat) {
  const where = attendance.whereabouts(seat);
  if (where === "open") return null;
  const sign = where !== "connected" && icon(where === "gone" ? "unplugged" : "bot");
  return html("span", { class: "lamp", "data-where": where }, sign);
}

/**
 * @param {Attendance} attendance
 * @param {number} seat
 */
export function nameplate(attendance, seat) {
  const { name, colour, open } = attendance.snapshot.seats[seat];
  const where = html("small", {}, lamp(attendance, seat), whereaboutsInWords(attendance, seat));
  const hasGuests = attendance.people.length > 1 && !line.isLocal;
  const isHost = attendance.snapshot.seats[seat].host && hasGuests;
  if (isHost) where.append(` · ${attendance.voice.say("page.people.host")}`);
  const words = open ? where : [html("bdi", {}, name), where];
  return [playerMark(colour), html("div", { class: "nameplate" }, words)];
}

/** @param {Attendance} attendance */
export function spectatorCount({ voice, presence }) {
  const count = presence?.spectators ?? 0;
  const words = voice.say("page.people.spectators", { count });
  return count > 0 && html("p", { class: "soft spectators" }, icon("eye"), " ", words);
}

/**
 * A member is likely to want their own screen as well, so theirs opens beside it.
 * @param {Attendance} attendance
 */
export function bigScreenLink({ voice, api, isMember }) {
  if (line.isLocal) return null;
  const link = button(voice.say("page.people.big_screen"), "television", `#/screen/${api.id}`);
  return set(link, { target: isMember && "_blank" });
}

/** @param {Attendance} attendance */
export function hostAsOwner(attendance) {
  const become = () => attendance.attempt(() => attendance.api.becomeHost().then(attendance.again));
  const may = attendance.server.owner && !attendance.snapshot.host;
  return may && button(attendance.voice.say("page.owner.host"), "key", become);
}

/** @param {Attendance} attendance */
export function openPeople(attendance) {
  const element = html("div", { class: "stack" });
  attendance.keepDrawn(element, () => {
    const rows = attendance.snapshot.seats.map((_, seat) => {
      const buttons = html("div", { class: "seat-buttons" }, seatButtons(attendance, seat));
      return html("li", {}, nameplate(attendance, seat), buttons);
    });
    const more = html("div", { class: "menu" }, bigScreenLink(attendance), hostAsOwner(attendance));
    refill(element, html("ol", { class: "people" }, rows), spectatorCount(attendance), more);
  });
  openSheet(attendance.voice, attendance.voice.say("page.people.title"), element);
}

/**
 * For someone whose browser has forgotten the table.
 * @param {Attendance} attendance
 */
export function openWhoAreYou(attendance) {
  const { voice } = attendance;
  const names = attendance.people.map((seat) => {
    const onclick = () => {
      closeSheets();
      return attendance.attempt(() => knock(attendance, seat));
    };
    return html("button", { type: "button", class: "button", onclick }, nameplate(attendance, seat));
  });
  const how = html("p", { class: "soft" }, voice.say("page.people.who_how"));
  const content = [how, html("div", { class: "names" }, names), hostAsOwner(attendance)];
  openSheet(voice, voice.say("page.people.who"), content, { style: "narrow" });
}

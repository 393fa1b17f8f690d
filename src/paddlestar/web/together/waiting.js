/** What a player can do while a slow game waits for others. */

import { button } from "../kit/controls.js";
import { html, set } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { nudge } from "./nudge.js";

/**
 * @typedef {import("./attendance.js").Attendance} Attendance
 * @typedef {import("../table/scene.js").Scene} Scene
 */

/** @param {Attendance} attendance */
export function absentMovers(attendance) {
  return attendance.snapshot.to_move.filter((seat) => attendance.whereabouts(seat) === "gone");
}

/**
 * @param {Attendance} attendance
 * @param {Scene} scene
 */
export function waitingButtons(attendance, scene) {
  const { voice, server, snapshot } = attendance;
  const { advance, seats, to_move: toMove } = snapshot;
  const absent = absentMovers(attendance);
  const hasCompany = attendance.people.some((seat) => !attendance.holds(seat));
  const mayLeave = advance && hasCompany && !toMove.some((seat) => attendance.holds(seat));
  const leave = () => openAdvance(attendance, scene);
  const call = () =>
    nudge(
      voice,
      server,
      snapshot,
      absent.map((seat) => seats[seat].name ?? ""),
    );
  const label = voice.say(advance?.move ? "page.advance.left" : "page.advance.title");
  return [
    mayLeave && button(label, advance.move ? "yes" : "skip", leave, "small"),
    absent.length > 0 && button(voice.say("page.nudge.title"), "chat", call, "small"),
  ];
}

/**
 * @param {Attendance} attendance
 * @param {Scene} scene
 */
function openAdvance(attendance, { board, voice }) {
  const { advance, seat, game } = attendance.snapshot;
  if (!advance) return;
  const leave = (/** @type {string | null} */ move) => () => {
    sheet.close();
    return attendance.send("/advance", { seat, round: advance.round, move });
  };
  const choices = advance.offers.map((offer) => {
    const look = { type: "button", class: "button", "aria-pressed": offer.move === advance.move };
    const words = voice.say(`${game}.move.${offer.verb}`, offer);
    const picture = board.pictureOf?.(offer);
    const choice = html("button", { ...look, onclick: leave(offer.move) }, picture ?? words);
    return set(choice, { "aria-label": words });
  });
  const content = [
    html("p", {}, voice.say("page.advance.how")),
    html("div", { class: "row advance" }, choices),
    advance.move && button(voice.say("page.advance.withdraw"), "undo", leave(null), "quiet"),
  ];
  const sheet = openSheet(voice, voice.say("page.advance.title"), content, { style: "narrow" });
}

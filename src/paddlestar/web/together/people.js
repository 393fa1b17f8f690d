/** Who is connected, and the sheet that lists everyone at the table. */

import { button } from "../kit/controls.js";
import { html, refill, set } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { playerMark } from "../kit/players.js";
import { closeSheets, openSheet } from "../kit/sheet.js";
import { botLevel } from "../table/cards.js";
import { knock, seatButtons } from "./seat-buttons.js";

/** @typedef {import("./party.js").Party} Party */

/**
 * @param {Party} party
 * @param {number} seat
 */
export function whereaboutsInWords(party, seat) {
  const { bot } = party.snapshot.seats[seat];
  if (bot) return botLevel(party.voice, bot);
  const where = party.whereabouts(seat);
  const isHere = where === "connected" && party.holds(seat);
  return party.voice.say(`page.people.${isHere ? "here" : where}`);
}

/**
 * A lamp that is lit for someone who is connected, and a sign for someone who is not.
 * @param {Party} party
 * @param {number} seat
 */
export function lamp(party, seat) {
  const where = party.whereabouts(seat);
  if (where === "open") return null;
  const sign = where !== "connected" && icon(where === "gone" ? "unplugged" : "bot");
  return html("span", { class: "lamp", "data-where": where }, sign);
}

/**
 * @param {Party} party
 * @param {number} seat
 */
export function nameplate(party, seat) {
  const { name, colour, open } = party.snapshot.seats[seat];
  const where = html("small", {}, lamp(party, seat), whereaboutsInWords(party, seat));
  const isHost = party.snapshot.seats[seat].host && party.people.length > 1;
  if (isHost) where.append(` · ${party.voice.say("page.people.host")}`);
  const words = open ? where : [html("bdi", {}, name), where];
  return [playerMark(colour), html("div", { class: "nameplate" }, words)];
}

/** @param {Party} party */
export function spectatorCount({ voice, presence }) {
  const count = presence?.spectators ?? 0;
  const words = voice.say("page.people.spectators", { count });
  return count > 0 && html("p", { class: "soft spectators" }, icon("eye"), " ", words);
}

/**
 * A member is likely to want their own screen as well, so theirs opens beside it.
 * @param {Party} party
 */
export function bigScreenLink({ voice, api, isMember }) {
  const link = button(voice.say("page.people.big_screen"), "television", `#/screen/${api.id}`);
  return set(link, { target: isMember && "_blank" });
}

/** @param {Party} party */
export function hostAsOwner(party) {
  const become = () => party.attempt(() => party.api.becomeHost().then(party.again));
  const may = party.server.owner && !party.snapshot.host;
  return may && button(party.voice.say("page.owner.host"), "key", become);
}

/** @param {Party} party */
export function openPeople(party) {
  const element = html("div", { class: "stack" });
  party.keepDrawn(element, () => {
    const rows = party.snapshot.seats.map((_, seat) => {
      const buttons = html("div", { class: "seat-buttons" }, seatButtons(party, seat));
      return html("li", {}, nameplate(party, seat), buttons);
    });
    const more = html("div", { class: "menu" }, bigScreenLink(party), hostAsOwner(party));
    refill(element, html("ol", { class: "people" }, rows), spectatorCount(party), more);
  });
  openSheet(party.voice, party.voice.say("page.people.title"), element);
}

/**
 * For someone whose browser has forgotten the table.
 * @param {Party} party
 */
export function openWhoAreYou(party) {
  const { voice } = party;
  const names = party.people.map((seat) => {
    const onclick = () => {
      closeSheets();
      return party.attempt(() => knock(party, seat));
    };
    return html("button", { type: "button", class: "button", onclick }, nameplate(party, seat));
  });
  const how = html("p", { class: "soft" }, voice.say("page.people.who_how"));
  const content = [how, html("div", { class: "names" }, names), hostAsOwner(party)];
  openSheet(voice, voice.say("page.people.who"), content, { style: "narrow" });
}

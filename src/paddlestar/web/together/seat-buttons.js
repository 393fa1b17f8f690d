/** What can be done about one person's seat when life interferes. */

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { closeSheets, makeSure, openSheet } from "../kit/sheet.js";
import { openTheDoor } from "../net/server.js";
import { addresses, linkField, qrCode } from "./links.js";

/** @typedef {import("./party.js").Party} Party */

/**
 * @param {Party} party
 * @param {number} seat
 */
export function seatButtons(party, seat) {
  if (!party.people.includes(seat)) return [];
  const { started, over, host, yours, seats } = party.snapshot;
  const [isMine, isPlaying, { away }] = [party.holds(seat), started && !over, seats[seat]];
  const mayStandIn = isPlaying && (isMine || host);
  const mayBeMine = !isMine && (yours.length === 0 || party.whereabouts(seat) === "gone");
  return [
    mayStandIn && !away && seatButton(party, seat, "to_bot", "bot", handToBot),
    mayStandIn &&
      away &&
      seatButton(party, seat, isMine ? "back" : "give_back", "person", comeBack),
    isMine && seatButton(party, seat, "move", "phone", showPass),
    isMine && isPlaying && !away && seatButton(party, seat, "ask_back", "undo", askToTakeBack),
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
    party.attempt(() => deed(party, seat));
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
 */
export async function knock(party, seat) {
  await party.api.join(`/seats/${seat}/knocks`);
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

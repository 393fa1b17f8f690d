/** Making a group of the people at a table. */

import { makeSure } from "../kit/sheet.js";
import { askForName, prepare } from "./parts.js";
import { keepGroup } from "./tokens.js";

/**
 * @typedef {import("../kit/voice.js").Voice} Voice
 * @typedef {import("../net/api.js").TableApi} TableApi
 * @typedef {import("../net/api.js").Snapshot["seats"]} Seats
 */

/**
 * @param {Voice} usual
 * @param {TableApi} api
 * @param {Seats} seats
 */
export async function openFounding(usual, api, seats) {
  const { voice, say } = await prepare(usual);
  const how = say("found.how", { names: guests(seats) });
  const words = {
    title: say("found.go"),
    how,
    label: say("found.name"),
    value: say("found.usual"),
  };
  askForName(voice, words, async (name) => {
    const { id } = await api.post("/group", { name });
    keepGroup(id, { token: api.token });
    location.hash = `#/group/${id}`;
  });
}

/**
 * @param {Voice} usual
 * @param {TableApi} api
 * @param {Seats} seats
 */
export async function takeInGuests(usual, api, seats) {
  const { voice, say } = await prepare(usual);
  const how = say("found.take_in", { names: guests(seats) });
  makeSure(voice, voice.say("page.group.take_in"), how, () => api.post("/group/guests"));
}

/** @param {Seats} seats */
function guests(seats) {
  return seats.filter(({ open, bot, member }) => !(open || bot || member)).map(({ name }) => name);
}

/** The way from an ending or a lobby to a group. */

import { button } from "../kit/controls.js";
import { loadScript } from "../net/files.js";
import { line } from "../net/line.js";

/**
 * @param {import("../kit/voice.js").Voice} voice
 * @param {import("../net/api.js").TableApi} api
 * @param {import("../net/api.js").Snapshot} snapshot
 */
export function groupButtons(voice, api, { group, member, host, yours, seats }) {
  const say = (/** @type {string} */ key) => voice.say(`page.group.${key}`);
  const founding = () => loadScript(() => import("../group/founding.js"));
  const found = async () => (await founding()).openFounding(voice, api, seats);
  const takeIn = async () => (await founding()).takeInGuests(voice, api, seats);
  const hasGuests = seats.some((seat) => !(seat.open || seat.bot || seat.member));
  return [
    !group && !line.isLocal && yours.length > 0 && button(say("make"), "crown", found),
    member && button(say("open"), "crown", `#/group/${group}`),
    member && host && hasGuests && button(say("take_in"), "invite", takeIn),
  ];
}

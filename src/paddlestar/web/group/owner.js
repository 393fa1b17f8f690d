/** For the server's owner: the latest backup, and a way back in for a group's organiser. */

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { makeSure } from "../kit/sheet.js";
import { request } from "../net/api.js";
import { message } from "../screens/rulebook.js";
import { handOver } from "./members.js";
import { aside, day, panel, prepare } from "./parts.js";

/** @typedef {{id: string, name: string, organisers: import("./wire.js").MemberView[]}} Listed */

/**
 * @param {import("../kit/voice.js").Voice} usual
 * @param {import("../net/server.js").Server} server
 */
export async function ownersPart(usual, server) {
  const [{ voice, say }, groups] = await Promise.all([prepare(usual), allGroups()]);
  const rows = groups.flatMap((page) =>
    page.organisers.map((member) => {
      const route = `owner/groups/${page.id}/members/${member.id}/link`;
      const renew = async () =>
        handOver({ page, voice, say, server }, member.name, await request(route, { body: {} }));
      const ask = () =>
        makeSure(voice, say("members.renew"), say("members.renew_means", member), renew);
      const words = [html("b", {}, page.name), html("small", {}, member.name)];
      return html(
        "li",
        {},
        html("span", {}, words),
        button(say("members.renew"), "chain", ask, "small"),
      );
    }),
  );
  const { time, fault } = server.backup ?? {};
  return [
    fault && message(say("owner.backup_failed", { fault }), "refusal"),
    time && aside(say("owner.backup", { day: day(voice, time) })),
    rows.length > 0 && panel(say("owner.groups"), html("ul", { class: "group-list" }, rows)),
  ];
}

/** @returns {Promise<Listed[]>} */
async function allGroups(start = 0) {
  const { groups, next } = await request(`owner/groups?start=${start}`);
  return next === null ? groups : [...groups, ...(await allGroups(next))];
}

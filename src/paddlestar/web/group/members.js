/** A group's members, its rule sets and its log. */

import { sheetAddress } from "../editor/link.js";
import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { makeSure, openSheet } from "../kit/sheet.js";
import { aside, askForName, day, panel, personalLink, showLink } from "./parts.js";

/**
 * @typedef {import("./parts.js").Visit} Visit
 * @typedef {import("./wire.js").MemberView} Member
 */

/** @param {Visit} visit */
export async function membersPart(visit) {
  const { api, page, voice, say, isOrganiser, refresh } = visit;
  const rows = page.members.filter(({ gone }) => !gone).map((member) => memberRow(visit, member));
  const words = {
    title: say("members.add"),
    how: say("members.add_how"),
    label: say("members.name"),
  };
  const add = () =>
    askForName(voice, words, async (name) => {
      await handOver(visit, name, await api.post("/members", { name }));
      await refresh();
    });
  const notes = page.notes.map(({ time, deed, by, about }) => {
    const sentence = say(`note.${deed}`, { by: by ?? say("note.owner"), about });
    return html("li", {}, html("span", {}, sentence, html("small", {}, day(voice, time))));
  });
  return [
    panel(
      say("tab.members"),
      html("ul", { class: "group-list" }, rows),
      isOrganiser && button(words.title, "invite", add),
    ),
    panel(say("rules.title"), await ruleSets(visit)),
    panel(say("members.log"), html("ol", { class: "group-list" }, notes)),
  ];
}

/**
 * @param {Visit} visit
 * @param {Member} member
 */
function memberRow(visit, member) {
  const { page, say, isOrganiser } = visit;
  const about = [
    member.organiser && say("members.organiser"),
    say(member.devices > 0 ? "members.devices" : "members.no_device", member),
  ];
  const name = html("b", {}, html("bdi", {}, member.name));
  const words = html("span", {}, name, html("small", {}, about.filter(Boolean).join(" · ")));
  const manage = button(
    say("members.manage", member),
    "sliders",
    () => openMember(visit, member),
    "round quiet",
  );
  return html("li", {}, words, isOrganiser && member.id !== page.you && manage);
}

/**
 * @param {Visit} visit
 * @param {Member} member
 */
function openMember(visit, member) {
  const { api, voice, say, refresh } = visit;
  const route = `/members/${member.id}`;
  /**
   * @param {string} key
   * @param {import("../kit/icons.js").IconName} iconName
   * @param {() => Promise<unknown>} deed
   */
  const grave = (key, iconName, deed) =>
    button(say(`members.${key}`), iconName, () => {
      sheet.close();
      makeSure(voice, say(`members.${key}`), say(`members.${key}_means`, member), () =>
        deed().then(refresh),
      );
    });
  const menu = html(
    "div",
    { class: "menu" },
    grave("renew", "chain", async () =>
      handOver(visit, member.name, await api.post(`${route}/link`)),
    ),
    !member.organiser && grave("promote", "crown", () => api.post(`${route}/organiser`)),
    grave("remove", "bin", () => api.delete(route)),
  );
  const sheet = openSheet(voice, member.name, menu, { style: "narrow" });
}

/**
 * @param {Pick<Visit, "voice" | "say" | "server"> & {page: {id: string}}} visit
 * @param {string} name
 * @param {import("./wire.js").Link} link
 */
export function handOver({ page, voice, say, server }, name, { secret }) {
  const link = personalLink(server, page.id, secret);
  return showLink(voice, say("members.link", { name }), say("members.link_how", { name }), link);
}

/** @param {Visit} visit */
async function ruleSets({ api, voice, say, refresh }) {
  const rows = (await api.ruleSets()).map((ruleSet) => {
    const forget = () =>
      makeSure(voice, say("rules.forget"), say("rules.forget_means", ruleSet), () =>
        api.delete(`/rule-sets/${ruleSet.id}`).then(refresh),
      );
    const name = html("a", { href: sheetAddress(ruleSet) }, html("bdi", {}, ruleSet.name));
    const words = html("span", {}, name, html("small", {}, voice.say(`${ruleSet.game}.name`)));
    return html("li", {}, words, button(say("rules.forget"), "bin", forget, "round quiet"));
  });
  return rows.length > 0 ? html("ul", { class: "group-list" }, rows) : aside(say("rules.none"));
}

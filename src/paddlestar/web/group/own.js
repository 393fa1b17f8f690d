/** A member's own name, link and devices. */

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { makeSure } from "../kit/sheet.js";
import { linkField } from "../together/links.js";
import { alertsPanel } from "./alerts.js";
import { aside, askForName, day, nameOf, panel, personalLink, showLink } from "./parts.js";
import { forgetGroup, keepGroup, keptGroup } from "./tokens.js";

/** @typedef {import("./parts.js").Visit} Visit */

/**
 * The link, unless another device has renewed it since this one learnt it.
 * @param {Visit} visit
 */
function ownLink({ page, server }) {
  const { secret, linksMade } = keptGroup(page.id);
  return secret && linksMade === page.links_made ? personalLink(server, page.id, secret) : null;
}

/**
 * A new link stays in sight until its owner has put it somewhere: a browser may forget it.
 * @param {Visit} visit
 */
export function linkToSave(visit) {
  const { page, voice, say } = visit;
  const link = ownLink(visit);
  if (!link || keptGroup(page.id).isSaved) return null;
  const done = () => {
    keepGroup(page.id, { isSaved: true });
    card.remove();
  };
  const title = say("own.save", { name: nameOf(visit, page.you) });
  const card = panel(
    title,
    html("p", {}, say("own.link_how")),
    linkField(voice, link),
    /\/\/(localhost|127\.)/.test(link) &&
      html("p", { class: "soft" }, voice.say("page.invite.shut")),
    html("div", { class: "menu" }, button(say("own.saved"), "yes", done), renameButton(visit)),
  );
  card.classList.add("to-save");
  return card;
}

/** @param {Visit} visit */
export async function ownPart(visit) {
  const { api, page, voice, say, refresh } = visit;
  const link = ownLink(visit);
  const renew = () =>
    makeSure(voice, say("own.renew"), say("own.renew_means"), () => api.renewLink().then(refresh));
  const toOther = () => link && showLink(voice, say("own.other"), say("own.other_how"), link);
  const isLast = page.members.filter(({ gone }) => !gone).length === 1;
  const leave = () =>
    makeSure(
      voice,
      say("own.leave"),
      say(isLast ? "own.leave_last" : "own.leave_means"),
      async () => {
        await api.delete(`/members/${page.you}`);
        forgetGroup(page.id);
        location.hash = "#/";
      },
    );
  const ways = [
    link && button(say("own.other"), "phone", toOther),
    button(say("own.renew"), "again", renew),
  ];
  return [
    panel(
      say("members.link", { name: nameOf(visit, page.you) }),
      aside(say(link ? "own.link_how" : "own.link_elsewhere")),
      link && linkField(voice, link),
      html("div", { class: "menu" }, ways),
    ),
    await alertsPanel(visit),
    panel(
      say("own.devices"),
      html(
        "ul",
        { class: "group-list" },
        page.devices.map((each) => deviceRow(visit, each)),
      ),
    ),
    html("div", { class: "menu" }, renameButton(visit), button(say("own.leave"), "back", leave, "quiet")),
  ];
}

/** @param {Visit} visit */
function renameButton(visit) {
  const { api, page, voice, say, refresh } = visit;
  const words = {
    title: say("own.rename"),
    how: say("own.rename_how"),
    label: say("members.name"),
    value: nameOf(visit, page.you),
  };
  const ask = () => askForName(voice, words, (name) => api.post("/name", { name }).then(refresh));
  return button(words.title, "quill", ask, "quiet");
}

/**
 * @param {Visit} visit
 * @param {import("./wire.js").DeviceView} device
 */
function deviceRow({ api, voice, say, refresh }, { id, label, seen, current, alerts }) {
  const shutOut = () =>
    makeSure(voice, say("own.shut_out"), say("own.shut_out_means"), () =>
      api.renewLink(id).then(refresh),
    );
  const about = [
    current ? say("own.this_device") : day(voice, seen),
    alerts && say("alerts.title"),
  ];
  const words = [
    html("b", {}, label || say("own.a_browser")),
    html("small", {}, about.filter(Boolean).join(" · ")),
  ];
  return html(
    "li",
    {},
    html("span", {}, words),
    !current && button(say("own.shut_out"), "close", shutOut, "small"),
  );
}

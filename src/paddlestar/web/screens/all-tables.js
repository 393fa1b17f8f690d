/** `#/tables`: every table on this server, for its owner. */

import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { request, TableApi } from "../net/api.js";
import { loadScript, loadStyles } from "../net/files.js";
import { FormErrors } from "./form-errors.js";
import { ruleSetName } from "./rulebook.js";

/**
 * @typedef {{id: string, game: string, preset: string, names: (string | null)[], started: boolean,
 *   over: boolean, changed: number}} Listed
 */

/** @param {import("../main.js").ScreenContext} context */
export async function open({ show, voice, server }) {
  const say = (/** @type {string} */ key) => voice.say(`page.owner.${key}`);
  const formErrors = new FormErrors(voice);
  const list = html("ul", { class: "all-tables", "data-empty": say("none") });
  const more = button(say("more"), "down", () => formErrors.attempt(addPage));
  let start = 0;

  async function addPage() {
    const { tables, next } = await request(`owner/tables?start=${start}`);
    list.append(...tables.map((/** @type {Listed} */ table) => row(voice, table, formErrors)));
    more.hidden = next === null;
    start = next;
  }

  const { ownersPart } = await loadScript(() => import("../group/owner.js"));
  const [groups] = await Promise.all([
    ownersPart(voice, server),
    addPage(),
    loadStyles("styles/lobby.css"),
  ]);
  const back = button(voice.say("page.home.back"), "back", "#/", "round");
  const head = html("div", { class: "page-head" }, back, html("h1", {}, say("tables")));
  show(html("main", { class: "page stack owners" }, head, groups, formErrors.element, list, more));
}

/**
 * @param {import("../kit/voice.js").Voice} voice
 * @param {Listed} table
 * @param {FormErrors} formErrors
 */
function row(voice, table, formErrors) {
  const { id, game, names, started, over, changed } = table;
  const state = over ? "owner.over" : started ? "home.waiting" : "home.not_started";
  const when = new Date(1000 * changed).toLocaleString(voice.language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const host = async () => {
    await new TableApi(id).becomeHost();
    location.hash = `#/table/${id}`;
  };
  const players = names.filter(Boolean).map((name, at) => [at > 0 && ", ", html("bdi", {}, name)]);
  return html(
    "li",
    {},
    html(
      "div",
      { class: "kept-words" },
      html("strong", {}, voice.say(`${game}.name`)),
      html("span", {}, players),
      html("span", { class: "soft" }, ruleSetName(voice, table)),
      html("span", { class: "soft" }, html("b", {}, voice.say(`page.${state}`)), ` · ${when}`),
    ),
    button(voice.say("page.owner.watch"), "eye", `#/table/${id}`, "small"),
    button(voice.say("page.owner.host"), "key", () => formErrors.attempt(host), "small"),
  );
}

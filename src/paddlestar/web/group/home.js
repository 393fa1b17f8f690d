/** This device's groups on the home page. */

import { recall } from "../device/storage.js";
import { html } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { Refusal } from "../net/api.js";
import { GroupApi } from "./api.js";
import { isYourTurn } from "./games.js";
import { prepare } from "./parts.js";

/** @param {import("../kit/voice.js").Voice} usual */
export async function keptGroups(usual) {
  // One that refuses is not forgotten: the server may have another database for a while.
  const unlessRefused = (/** @type {unknown} */ error) =>
    error instanceof Refusal ? [] : Promise.reject(error);
  const asked = Object.keys(recall("groups")).map((id) =>
    new GroupApi(id).page().catch(unlessRefused),
  );
  const [{ say }, ...found] = await Promise.all([prepare(usual), ...asked]);
  const rows = found.flat().map(({ id, name, tables }) => {
    const count = tables.filter(isYourTurn).length;
    const state = count > 0 ? say("games.waiting", { count }) : say("games.none_waiting");
    const words = html(
      "div",
      { class: "kept-words" },
      html("strong", {}, name),
      html("b", { class: count > 0 ? "due" : "soft" }, state),
    );
    const emblem = html("span", { class: "group-emblem" }, icon("crown"));
    return html("li", {}, html("a", { href: `#/group/${id}` }, emblem, words, icon("next")));
  });
  return rows.length > 0 && html("ul", { class: "kept" }, rows);
}

/** `#/group/<id>/<part>`: a group's page. */

import { html, refill } from "../kit/dom.js";
import { isSheetOpen } from "../kit/sheet.js";
import { isRefused } from "../net/api.js";
import { loadScript } from "../net/files.js";
import { GroupApi } from "./api.js";
import { gamesPart, isYourTurn } from "./games.js";
import { leaguePart } from "./league.js";
import { membersPart } from "./members.js";
import { linkToSave, ownPart } from "./own.js";
import { heading, prepare } from "./parts.js";

/** @typedef {import("./parts.js").Visit} Visit */

/** @type {Record<string, (visit: Visit) => Promise<Node[]> | Node[]>} */
const TABS = { games: gamesPart, league: leaguePart, members: membersPart, own: ownPart };
/** @type {Record<string, () => Promise<{form: (visit: Visit, path: string[]) => Promise<Node>}>>} */
const FORMS = { new: () => import("./next-game.js"), result: () => import("./typed-result.js") };
const BETWEEN_LOOKS = 15_000;

/** @param {import("../main.js").ScreenContext} context */
export async function open({ show, voice: usual, server, path: [id, part, ...rest], left }) {
  const api = new GroupApi(id);
  const stranger = (/** @type {unknown} */ error) =>
    isRefused(error, "not_a_member") ? null : Promise.reject(error);
  const [{ voice, say }, first] = await Promise.all([prepare(usual), api.page().catch(stranger)]);
  if (!first) return location.replace("#/me");
  const waiting = first.tables.find(isYourTurn);
  if (part === "turn") return location.replace(waiting ? `#/table/${waiting.id}` : `#/group/${id}`);

  const tab = Object.hasOwn(TABS, part) ? part : "games";
  const content = html("div", { class: "group-parts" });
  const visitTo = (/** @type {Visit["page"]} */ page) => {
    const isOrganiser = page.members.some((each) => each.id === page.you && each.organiser);
    return { api, page, voice, say, server, isOrganiser, refresh };
  };
  let shown = "";
  /** @param {Visit["page"]} page */
  async function draw(page) {
    shown = JSON.stringify(page);
    const visit = visitTo(page);
    refill(content, tab === "games" && linkToSave(visit), await TABS[tab](visit));
  }
  async function refresh() {
    await draw(await api.page());
  }

  if (Object.hasOwn(FORMS, part)) {
    const form = await (await loadScript(FORMS[part])).form(visitTo(first), rest);
    const head = heading(voice, say(`${part}.title`), `#/group/${id}`);
    return show(html("main", { class: "page group narrow" }, head, form));
  }
  if (first.links_made === 0) await api.renewLink();
  await draw({ ...first, links_made: first.links_made || 1 });
  const tabs = Object.keys(TABS).map((each) => {
    const look = { href: `#/group/${id}/${each}`, "aria-current": each === tab ? "page" : null };
    return html("a", look, say(`tab.${each}`));
  });
  const head = heading(voice, first.name, "#/");
  show(html("main", { class: "page group" }, head, html("nav", {}, tabs), content));

  const look = async () => {
    if (tab !== "games" || document.hidden || isSheetOpen()) return;
    const page = await api.page().catch(() => null); // the next look will do
    if (page && JSON.stringify(page) !== shown) await draw(page);
  };
  const timer = setInterval(look, BETWEEN_LOOKS);
  left.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", look, { signal: left });
}

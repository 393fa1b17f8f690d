/** `#/table/<id>`: a table's lobby, and then its game. */

import { loadBoard } from "../boards/load.js";
import { keptTable } from "../device/tables.js";
import { button } from "../kit/controls.js";
import { once } from "../kit/once.js";
import { persist, TableApi } from "../net/api.js";
import { loadScript, loadStyles } from "../net/files.js";
import { line } from "../net/line.js";
import { downloadButton } from "../table/menu.js";
import { Scene } from "../table/scene.js";
import { LiveTable, soleSeat } from "../table/live-table.js";

/**
 * @typedef {import("../main.js").ScreenContext} ScreenContext
 * @typedef {import("../together/overlay.js").TogetherOverlay} TogetherOverlay
 */

/** @param {ScreenContext} context */
export async function open(context) {
  const api = new TableApi(context.path[0]);
  // While Python starts. If this fails, the scene asks again.
  const { summary } = keptTable(api.id);
  if (summary) loadBoard(summary.game).catch(() => {});
  const watched = await api.snapshot();
  if (watched.group) {
    const { shareToken } = await loadScript(() => import("../group/tokens.js"));
    if (shareToken(watched)) return context.again();
  }
  const seat = soleSeat(watched);
  const isWhole = seat === undefined || !watched.started;
  // The rules are fetched second, since in a lobby they may change until the start.
  const [rules, snapshot] = await Promise.all([
    api.rules(),
    isWhole ? watched : api.snapshot(seat),
  ]);
  if (rules.game !== snapshot.game) return context.again(); // the host changed it just then
  if (!snapshot.started) {
    const { openLobby } = await loadScript(() => import("../lobby/lobby.js"));
    return openLobby(context, api, rules, snapshot);
  }
  const fetched = isSociable({ latest: snapshot }) ? fetchCompany() : undefined;
  const [past] = await Promise.all([api.events(0, snapshot.version), fetched]);
  const scene = await Scene.open(context, rules, snapshot.seats);
  const live = new LiveTable(scene, api, snapshot, past);
  const company = keepCompany(context, live, past, fetched);
  scene.menuItems = () => menuItems(live, company);
  live.onRematch = (id) => {
    api.carryTokenTo(id);
    // Back must not lead to a table that only passes people on.
    const isReplaced = live.latest.events.some(({ kind }) => kind === "replaced");
    location[isReplaced ? "replace" : "assign"](`#/table/${id}`);
  };
  if (snapshot.referee) {
    const { createReferee } = await loadScript(() => import("../referee/referee.js"));
    live.referee = await createReferee(scene, live);
  }
  live.begin();
}

async function fetchCompany() {
  const styles = loadStyles("styles/together.css");
  const [{ TogetherOverlay }] = await Promise.all([loadScript(() => import("../together/overlay.js")), styles]);
  return TogetherOverlay;
}

/**
 * A game on one screen has no use for chat, knocks or lamps, so they are fetched when it does.
 * Any other has them from its first frame, or a card that is opened at once would lack its buttons.
 * @param {ScreenContext} context
 * @param {LiveTable} live
 * @param {import("../boards/contract.js").GameEvent[]} past
 * @param {ReturnType<typeof fetchCompany>} [fetched]
 * @returns {() => Promise<TogetherOverlay>}
 */
function keepCompany(context, live, past, fetched) {
  /** @type {TogetherOverlay | undefined} */
  let gathered;
  const company = once(async () => {
    const TogetherOverlay = await (fetched ?? fetchCompany());
    return (gathered = new TogetherOverlay(context, live, past));
  });
  live.onNews = async () => {
    if (gathered || isSociable(live)) (await persist(company, context.left)).update();
  };
  live.onReconnected = () => gathered?.reconnected();
  live.onNews();
  return company;
}

/** @param {Pick<LiveTable, "latest"> & Partial<Pick<LiveTable, "presence">>} live */
function isSociable({ latest, presence }) {
  const { seats, yours, knocks, proposal, clock } = latest;
  const isElsewhere = seats.some(({ bot, away }, seat) => away || !(bot || yours.includes(seat)));
  return Boolean(isElsewhere || knocks.length > 0 || proposal || clock || presence?.spectators);
}

/**
 * @param {LiveTable} live
 * @param {() => Promise<TogetherOverlay>} company
 */
function menuItems(live, company) {
  const { scene, api } = live;
  const { host, yours, member, group } = live.latest;
  const say = (/** @type {string} */ key) => scene.voice.say(`page.${key}`);
  const through = (/** @type {"invite" | "listPeople" | "host"} */ deed) => async () =>
    (await company())[deed]();
  const mayInvite = !line.isLocal && (host || yours.length > 0);
  return [
    ...(live.referee?.menuItems() ?? []),
    button(say("people.title"), "people", through("listPeople")),
    member && button(say("group.open"), "crown", `#/group/${group}`),
    mayInvite && button(say("invite.title"), "invite", through("invite")),
    host && button(say("host.title"), "sliders", through("host")),
    button(say("replay.watch"), "play", `#/replay/${api.id}`),
    downloadButton(
      scene.voice,
      () => api.record(),
      (error) => live.notices.complain(error),
    ),
  ].filter((item) => item !== false);
}

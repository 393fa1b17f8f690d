/** `#/table/<id>`: a table's lobby, and then its game. */

import { button } from "../kit/controls.js";
import { once } from "../kit/once.js";
import { persist, TableApi } from "../net/api.js";
import { loadScript, loadStyles } from "../net/files.js";
import { downloadButton } from "../table/menu.js";
import { Scene } from "../table/scene.js";
import { Sitting, soleSeat } from "../table/sitting.js";

/**
 * @typedef {import("../main.js").Visit} Visit
 * @typedef {import("../together/company.js").Company} Company
 */

/** @param {Visit} visit */
export async function open(visit) {
  const api = new TableApi(visit.path[0]);
  const watched = await api.snapshot();
  const seat = soleSeat(watched);
  const isWhole = seat === undefined || !watched.started;
  // The rules are fetched second, since in a lobby they may change until the start.
  const [rules, snapshot] = await Promise.all([
    api.rules(),
    isWhole ? watched : api.snapshot(seat),
  ]);
  if (rules.game !== snapshot.game) return visit.again(); // the host changed it just then
  if (!snapshot.started) {
    const { openLobby } = await loadScript(() => import("../lobby/lobby.js"));
    return openLobby(visit, api, rules, snapshot);
  }
  const fetched = isSociable({ latest: snapshot }) ? fetchCompany() : undefined;
  const [past] = await Promise.all([api.events(0, snapshot.version), fetched]);
  const scene = await Scene.open(visit, rules, snapshot.seats);
  const sitting = new Sitting(scene, api, snapshot, past);
  const company = keepCompany(visit, sitting, past, fetched);
  scene.menuItems = () => menuItems(sitting, company);
  sitting.onRematch = (id) => {
    api.carryTokenTo(id);
    // Back must not lead to a table that only passes people on.
    const isReplaced = sitting.latest.events.some(({ kind }) => kind === "replaced");
    location[isReplaced ? "replace" : "assign"](`#/table/${id}`);
  };
  if (snapshot.referee) {
    const { createReferee } = await loadScript(() => import("../referee/referee.js"));
    sitting.referee = await createReferee(scene, sitting);
  }
  sitting.begin();
}

async function fetchCompany() {
  const styles = loadStyles("styles/together.css");
  const [{ Company }] = await Promise.all([loadScript(() => import("../together/company.js")), styles]);
  return Company;
}

/**
 * A game on one screen has no use for chat, knocks or lamps, so they are fetched when it does.
 * Any other has them from its first frame, or a card that is opened at once would lack its buttons.
 * @param {Visit} visit
 * @param {Sitting} sitting
 * @param {import("../boards/contract.js").GameEvent[]} past
 * @param {ReturnType<typeof fetchCompany>} [fetched]
 * @returns {() => Promise<Company>}
 */
function keepCompany(visit, sitting, past, fetched) {
  /** @type {Company | undefined} */
  let gathered;
  const company = once(async () => {
    const Company = await (fetched ?? fetchCompany());
    return (gathered = new Company(visit, sitting, past));
  });
  sitting.onNews = async () => {
    if (gathered || isSociable(sitting)) (await persist(company, visit.left)).update();
  };
  sitting.onReconnected = () => gathered?.reconnected();
  sitting.onNews();
  return company;
}

/** @param {Pick<Sitting, "latest"> & Partial<Pick<Sitting, "presence">>} sitting */
function isSociable({ latest, presence }) {
  const { seats, yours, knocks, proposal, clock } = latest;
  const isElsewhere = seats.some(({ bot, away }, seat) => away || !(bot || yours.includes(seat)));
  return Boolean(isElsewhere || knocks.length > 0 || proposal || clock || presence?.spectators);
}

/**
 * @param {Sitting} sitting
 * @param {() => Promise<Company>} company
 */
function menuItems(sitting, company) {
  const { scene, api } = sitting;
  const { host, yours } = sitting.latest;
  const say = (/** @type {string} */ key) => scene.voice.say(`page.${key}`);
  const through = (/** @type {"invite" | "listPeople" | "host"} */ deed) => async () =>
    (await company())[deed]();
  return [
    ...(sitting.referee?.menuItems() ?? []),
    button(say("people.title"), "people", through("listPeople")),
    (host || yours.length > 0) && button(say("invite.title"), "invite", through("invite")),
    host && button(say("host.title"), "sliders", through("host")),
    button(say("replay.watch"), "play", `#/replay/${api.id}`),
    downloadButton(
      scene.voice,
      () => api.record(),
      (error) => sitting.complain(error),
    ),
  ].filter((item) => item !== false);
}

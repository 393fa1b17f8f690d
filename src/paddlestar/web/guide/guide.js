/** `#/guide/<game>`: a short first game at a real table, with a guide who says what to do. */

import { recall, remember } from "../device/storage.js";
import { button } from "../kit/controls.js";
import { loadStyles } from "../kit/styles.js";
import { fetchRules, Refusal, request, TableApi } from "../net/api.js";
import { withPart } from "../net/texts.js";
import { Scene } from "../table/scene.js";
import { Sitting } from "../table/sitting.js";
import { LEARNER, Tutor } from "./tutor.js";

/** @typedef {import("./tutor.js").Course} Course */

/** @type {Record<string, () => Promise<{course: Course}>>} */
const COURSES = {
  niagara: () => import("./niagara.js"),
  star: () => import("./star.js"),
};

/** @param {import("../main.js").Visit} visit */
export async function open(visit) {
  const [game] = visit.path;
  if (!Object.hasOwn(COURSES, game)) return location.replace("#/");
  const [{ course }, voice] = await Promise.all([
    COURSES[game](),
    withPart(visit.voice, "guide"),
    loadStyles("guide/guide.css"),
  ]);
  const api = (await unfinished(game)) ?? (await layTable(game, course, voice));
  const [rules, snapshot, usual] = await Promise.all([
    api.rules(),
    api.snapshot(LEARNER),
    fetchRules({ game }),
  ]);
  const past = await api.events(0, snapshot.version);
  const scene = await Scene.open({ ...visit, voice }, rules, snapshot.seats);
  const tutor = new Tutor(scene, api, course, past);
  scene.watchers.push(tutor);
  scene.status.element.before(tutor.element);
  scene.board.epilogue = () => [tutor.say("farewell", usual.settings)];
  const restart = () => {
    remember("guide", { [game]: null });
    visit.again();
  };
  scene.menuItems = () => [button(scene.voice.say("guide.restart"), "again", restart)];

  const sitting = new Sitting(scene, api, snapshot, past);
  const forReal = `#/new/${game}/${rules.preset}`;
  sitting.again = () => button(scene.voice.say("guide.for_real"), "play", forReal, "primary large");
  sitting.onReceived = (latest) =>
    dealLuck(api, course, latest, rules.settings).catch((error) => sitting.complain(error));
  sitting.begin();
}

/**
 * The lesson's table is kept apart from this device's games, so that the home page never offers
 * it without its guide.
 * @param {string} game
 */
async function unfinished(game) {
  const kept = recall("guide")[game];
  if (!kept) return null;
  const api = Object.assign(new TableApi(kept.id), { token: kept.token });
  try {
    return (await api.snapshot(LEARNER)).over ? null : api;
  } catch (error) {
    if (error instanceof Refusal && error.status !== 0) return null;
    throw error;
  }
}

/**
 * @param {string} game
 * @param {Course} course
 * @param {import("../kit/voice.js").Voice} voice
 */
async function layTable(game, { table, rival, luck }, voice) {
  const seats = [
    { name: voice.say(`guide.${game}.learner`) },
    { name: voice.say("guide.rival"), bot: rival },
  ];
  const body = { ...table, seats, hints: true, referee: Boolean(luck) };
  const { id, token } = await request("tables", { body });
  remember("guide", { [game]: { id, token } });
  return Object.assign(new TableApi(id), { token });
}

/**
 * At a referee's table the host says what is rolled and turned. Here the course says it.
 * @param {TableApi} api
 * @param {Course} course
 * @param {import("../net/api.js").Snapshot} snapshot
 * @param {Record<string, any>} settings
 */
async function dealLuck(api, { luck }, { decision, view, to_move: toMove }, settings) {
  if (!luck || !decision || toMove.length > 0) return;
  const wished = luck(view, settings).find((wish) => decision.legal.includes(wish));
  await api.post("/moves", { seat: null, decision: decision.id, move: wished ?? decision.legal[0] });
}

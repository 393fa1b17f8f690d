/** `#/guide/<lesson>`: a short game at a real table, with a guide who says what to do. */

import { button } from "../kit/controls.js";
import { fetchRules, isRefused, persist, Refusal, request, TableApi } from "../net/api.js";
import { loadScript, loadStyles } from "../net/files.js";
import { withPart } from "../net/texts.js";
import { Scene } from "../table/scene.js";
import { LiveTable } from "../table/live-table.js";
import { bookmark, setBookmark } from "./bookmark.js";
import { LEARNER } from "./course.js";
import { Tutor, WELCOME } from "./tutor.js";

/**
 * @typedef {import("./course.js").Course} Course
 * @typedef {import("../main.js").ScreenContext} ScreenContext
 */

/** @type {Record<string, () => Promise<{course: import("./course.js").Course<any>}>>} */
const COURSES = {
  niagara: () => import("./niagara.js"),
  star: () => import("./star.js"),
  ss: () => import("./ss.js"),
};
/** The statuses for a table that has been deleted, or no longer knows this browser. */
const GONE = [401, 403, 404];

/** @param {ScreenContext} context */
export async function open(context) {
  const [lesson] = context.path;
  if (!Object.hasOwn(COURSES, lesson)) return location.replace("#/");
  const [{ course }, voice] = await Promise.all([
    loadScript(COURSES[lesson]),
    withPart(context.voice, "guide"),
    loadStyles("guide/guide.css"),
  ]);
  const names = [voice.say(`guide.${lesson}.learner`), voice.say("guide.rival")];
  const api = (await keptTable(lesson)) ?? (await layTable(lesson, course, names, context.left));
  context.left.throwIfAborted();
  history.replaceState({ isLessonOpen: true }, "");

  const [rules, snapshot] = await Promise.all([api.rules(), api.snapshot(LEARNER)]);
  const [past, usual] = await Promise.all([
    api.events(0, snapshot.version),
    fetchRules({ game: rules.game }),
  ]);
  // The table knows the names in the language that it was laid in.
  const seats = snapshot.seats.map((seat, index) => ({ ...seat, name: names[index] }));
  const scene = await Scene.open({ ...context, voice }, rules, seats);
  const tutor = new Tutor(scene, api, lesson, course);
  tutor.resume(past);
  scene.status.element.before(tutor.element);
  const { epilogue } = scene.board;
  scene.board.epilogue = (view, winners) => [
    ...(epilogue?.(view, winners) ?? []),
    tutor.say("farewell", usual.settings),
  ];
  const restart = () => {
    setBookmark(lesson, null);
    context.again();
  };
  scene.menuItems = () => [
    button(voice.say("page.log.title"), "list", () => scene.log.open()),
    button(voice.say("guide.restart"), "again", restart),
  ];

  const live = new LiveTable(scene, api, snapshot, past);
  const noticeEnd = () => {
    if (live.pacer.shown.over) tutor.element.dataset.meanwhile = voice.say("guide.over");
  };
  scene.watchers.push(tutor, { shown: noticeEnd });
  const forReal = `#/new/${rules.game}/${rules.preset}`;
  live.again = () => button(voice.say("guide.for_real"), "play", forReal, "primary large");
  live.onReceived = (latest) => {
    const deal = () => dealLuck(api, course, latest, rules.settings);
    live.notices.attempt(() => persist(deal, context.left, (loss) => live.notices.complain(loss)));
  };
  live.begin();
}

/**
 * A finished lesson is kept only for a page of the history that has shown it before. So a reload,
 * Back and a new language find its ending, and a link begins a new lesson.
 * @param {string} lesson
 */
async function keptTable(lesson) {
  const kept = bookmark(lesson);
  if (!kept) return null;
  const api = Object.assign(new TableApi(kept.id), { token: kept.token });
  try {
    const { over } = await api.snapshot(LEARNER);
    return over && !history.state?.isLessonOpen ? null : api;
  } catch (error) {
    const isGone = error instanceof Refusal && GONE.includes(error.status);
    if (isGone || isRefused(error, "table_damaged")) return null;
    throw error;
  }
}

/**
 * @param {string} lesson
 * @param {Course} course
 * @param {string[]} names
 * @param {AbortSignal} left
 */
async function layTable(lesson, { table, rival, luck }, names, left) {
  left.throwIfAborted();
  const seats = [{ name: names[0] }, { name: names[1], bot: rival }];
  const body = { ...table, seats, hints: true, referee: Boolean(luck) };
  const { id, token } = await request("tables", { body });
  left.throwIfAborted(); // a later visit may have laid its own by now
  setBookmark(lesson, { id, token, note: WELCOME });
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
  const move = luck(view, settings).find((wish) => decision.legal.includes(wish));
  await api.post("/moves", { seat: null, decision: decision.id, move: move ?? decision.legal[0] });
}

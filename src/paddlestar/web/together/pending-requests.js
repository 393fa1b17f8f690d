/** What waits for somebody's answer: a knock at the door, a take-back, a door that is shut. */

import { announce } from "../kit/announce.js";
import { button } from "../kit/controls.js";
import { html, refill } from "../kit/dom.js";
import { playerMark } from "../kit/players.js";
import { playSound } from "../kit/sound.js";
import { isShut, serverTime, share } from "../net/server.js";

/**
 * @typedef {import("./attendance.js").Attendance} Attendance
 * @typedef {{seat: number, words: string, answers: HTMLElement[]}} Ask
 */

const LONGEST_TIMER = 3600; // seconds; a clock may give weeks, which no timer can wait

/**
 * They lie over the board without stopping the game, as a sheet would.
 * @param {Attendance} attendance
 * @param {import("../table/log.js").Log} [log] At a game, to say what a take-back would undo.
 */
export function asks(attendance, log) {
  const element = html("div", { class: "asks" });
  const door = doorAsk(attendance, () => draw());
  const host = hostAsk(attendance, () => draw());
  /** @type {string[]} */
  let told = [];
  const draw = () => {
    const all = [...knockAsks(attendance), ...takeBackAsk(attendance, log), ...host(), ...door()];
    for (const { words, answers } of all.filter(({ words }) => !told.includes(words))) {
      announce(words);
      if (answers.length > 1) playSound("turn");
    }
    told = all.map(({ words }) => words);
    const cards = all.map(({ seat, words, answers }) => {
      const mark = playerMark(attendance.snapshot.seats[seat].colour);
      return html("div", { class: "ask" }, mark, html("p", {}, words), html("div", {}, answers));
    });
    refill(element, cards);
  };
  attendance.keepDrawn(element, draw);
  return element;
}

/**
 * @param {Attendance} attendance
 * @returns {Ask[]}
 */
function knockAsks(attendance) {
  const { voice, snapshot } = attendance;
  return snapshot.knocks.flatMap(({ id, seat, name, yours }) => {
    const values = { seat, name, number: id };
    const say = (/** @type {string} */ key) => voice.say(`page.ask.${key}`, values);
    const [asking, waiting] = name ? ["join", "joining"] : ["knock", "knocking"];
    if (!snapshot.host) return yours ? [{ seat, words: say(waiting), answers: [] }] : [];
    const answer = (/** @type {boolean} */ admit) => () => attendance.send(`/knocks/${id}`, { admit });
    const answers = [
      button(say("no"), "close", answer(false), "small"),
      button(say("admit"), "yes", answer(true), "small primary"),
    ];
    return [{ seat, words: say(asking), answers }];
  });
}

/**
 * @param {Attendance} attendance
 * @param {import("../table/log.js").Log} [log]
 * @returns {Ask[]}
 */
function takeBackAsk(attendance, log) {
  const { proposal } = attendance.snapshot;
  if (!proposal) return [];
  const { id, seat, waiting, events } = proposal;
  const move = events.map((event) => log?.sentence(event)).find(Boolean);
  const say = (/** @type {string} */ key) =>
    attendance.voice.say(`page.ask.${key}`, { ...proposal, move });
  const answer = (/** @type {number[]} */ seats, /** @type {boolean} */ agree) => () =>
    attendance.attempt(async () => {
      for (const each of seats) {
        await attendance.api.post("/proposals/answers", { id, seat: each, agree });
      }
    });
  const here = waiting.filter((each) => attendance.holds(each));
  if (here.length > 0) {
    const answers = [
      button(say("no"), "close", answer([here[0]], false), "small"),
      button(say("agree"), "yes", answer(here, true), "small primary"),
    ];
    return [{ seat, words: say(move ? "take_back_this" : "take_back"), answers }];
  }
  const withdraw = button(say("withdraw"), "close", answer([seat], false), "small");
  return [{ seat, words: say("waiting"), answers: attendance.holds(seat) ? [withdraw] : [] }];
}

/**
 * While the host is gone, any player may take the role, so that the table can go on.
 * @param {Attendance} attendance
 * @param {() => void} redraw
 * @returns {() => Ask[]}
 */
function hostAsk(attendance, redraw) {
  let timer = 0;
  /** @type {number | null | undefined} */
  let dismissed;
  attendance.left.addEventListener("abort", () => clearTimeout(timer));
  return () => {
    const { voice, snapshot, presence } = attendance;
    const [seat] = snapshot.yours;
    const from = presence?.host_gone_from;
    clearTimeout(timer);
    if (!from || from === dismissed || seat === undefined || snapshot.host) return [];
    const seconds = from - serverTime();
    if (seconds > 0) {
      timer = setTimeout(redraw, 1000 * Math.min(seconds + 1, LONGEST_TIMER));
      return [];
    }
    const dismiss = () => {
      dismissed = from;
      redraw();
    };
    const take = () => attendance.send("/host", { seat });
    const answers = [
      button(voice.say("page.ask.not_now"), "close", dismiss, "small"),
      button(voice.say("page.ask.be_host"), "crown", take, "small primary"),
    ];
    return [{ seat, words: voice.say("page.ask.host_gone"), answers }];
  };
}

/**
 * Sharing ends with the server, so after a restart its owner is the only one who can get in.
 * @param {Attendance} attendance
 * @param {() => void} redraw
 * @returns {() => Ask[]}
 */
function doorAsk(attendance, redraw) {
  let isDismissed = false;
  const dismiss = () => {
    isDismissed = true;
    redraw();
  };
  const open = () => attendance.attempt(async () => attendance.learn({ server: await share(true) }));
  return () => {
    const { voice, snapshot, server } = attendance;
    const seat = attendance.people.find((each) => attendance.whereabouts(each) === "gone");
    const isPlaying = snapshot.started && !snapshot.over;
    if (seat === undefined || !isPlaying || isDismissed || !isShut(server)) return [];
    const answers = [
      button(voice.say("page.ask.not_now"), "close", dismiss, "small"),
      button(voice.say("page.invite.open"), "invite", open, "small primary"),
    ];
    return [{ seat, words: voice.say("page.ask.shut_out", { seat }), answers }];
  };
}

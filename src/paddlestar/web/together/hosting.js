/** What the host decides for everyone: the clock, the chat and hints, and when to stop. */

import { button, toggle } from "../kit/controls.js";
import { html, refill } from "../kit/dom.js";
import { duration } from "../kit/duration.js";
import { closeSheets, makeSure, openSheet } from "../kit/sheet.js";
import { line } from "../net/line.js";
/** @typedef {import("./attendance.js").Attendance} Attendance */

const [HOUR, DAY] = [3600, 86_400];
const CLOCKS = [15, 30, 60, 120, 300, HOUR, DAY, 3 * DAY];
const BANKS = [600, 1800, HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY];

/** @param {Attendance} attendance */
export function openHosting(attendance) {
  const { voice, api } = attendance;
  const say = (/** @type {string} */ key) => voice.say(`page.host.${key}`);
  const { started, over } = attendance.snapshot;
  /**
   * @param {string} key
   * @param {import("../kit/icons.js").IconName} iconName
   * @param {() => unknown} deed
   */
  const grave = (key, iconName, deed) =>
    button(say(key), iconName, () => {
      closeSheets();
      makeSure(voice, say(key), say(`${key}_means`), () => attendance.attempt(deed));
    });
  const remove = async () => {
    await api.delete();
    location.hash = "#/";
  };
  const stops = html(
    "div",
    { class: "menu" },
    started && !over && grave("end", "flag", () => api.post("/end")),
    grave("delete", "bin", remove),
  );
  openSheet(voice, say("title"), [options(attendance), stops]);
}

/** @param {Attendance} attendance */
function options(attendance) {
  const say = (/** @type {string} */ key) => attendance.voice.say(`page.host.${key}`);
  const pause = (/** @type {boolean} */ paused) => change({ paused }, "/pause");
  const change = (/** @type {object} */ wish, route = "/options") =>
    attendance.attempt(() =>
      attendance.api.post(route, wish).catch((error) => {
        closeSheets(); // or it would hide the reason, and show an option that is not in force
        throw error;
      }),
    );
  const element = html("div", { class: "preferences" });
  attendance.keepDrawn(element, () => {
    const { snapshot, voice } = attendance;
    const { clock, chat, open_chat: openChat, hints, brisk, paused, started, over } = snapshot;
    refill(
      element,
      !line.isLocal && toggle(say("chat"), chat, (on) => change({ chat: on })),
      !line.isLocal && chat && toggle(say("open_chat"), openChat, (on) => change({ open_chat: on })),
      toggle(say("hints"), hints, (on) => change({ hints: on })),
      !line.isLocal && toggle(say("brisk"), brisk, (on) => change({ brisk: on })),
      clockField(voice, snapshot, change),
      html("p", { class: "soft fine" }, say("clock_means")),
      clock && started && !over && toggle(say("pause"), paused, pause),
    );
  });
  return element;
}

/**
 * A time for each move, or a bank of time for the whole game.
 * @param {import("../kit/voice.js").Voice} voice
 * @param {{clock: number | null, bank: boolean}} taken
 * @param {(wish: {clock: number | null, bank: boolean}) => void} onChange
 */
export function clockField(voice, { clock, bank }, onChange) {
  const say = (/** @type {string} */ key) => voice.say(`page.host.${key}`);
  const part = (/** @type {number[]} */ usual, /** @type {boolean} */ isBank) => {
    const taken = clock && isBank === bank ? [clock] : [];
    const times = [...new Set([...usual, ...taken])].sort((a, b) => a - b);
    const options = times.map((time) => {
      const words = duration(voice, time);
      const look = { value: isBank ? `${time} bank` : time, selected: taken.includes(time) };
      return html("option", look, isBank ? voice.say("page.host.in_all", { time: words }) : words);
    });
    return html("optgroup", { label: say(isBank ? "bank" : "each_move") }, options);
  };
  const onchange = () => {
    const [time, kind] = select.value.split(" ");
    onChange({ clock: Number(time) || null, bank: Boolean(kind) });
  };
  const none = html("option", { value: "" }, say("no_clock"));
  const select = html("select", { onchange }, none, part(CLOCKS, false), part(BANKS, true));
  return html("label", { class: "number" }, html("span", {}, say("clock")), select);
}

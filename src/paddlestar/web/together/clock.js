/** The turn clock: how long until a bot moves for whoever is to play. */

import { announce } from "../kit/announce.js";
import { fill, html } from "../kit/dom.js";
import { duration } from "../kit/duration.js";
import { icon } from "../kit/icons.js";
import { serverTime } from "../net/server.js";

const HURRY = 10;
const HOUR = 3600;

export class Clock {
  #digits = html("span", { class: "digits" });
  #timer = 0;

  /**
   * @param {import("./attendance.js").Attendance} attendance
   * @param {() => void} onHurry Somebody at this screen has little time left.
   */
  constructor(attendance, onHurry) {
    this.onHurry = onHurry;
    this.attendance = attendance;
    const label = attendance.voice.say("page.host.clock");
    const attributes = { class: "clock", role: "timer", "aria-label": label, hidden: true };
    this.element = html("div", attributes, icon("clock"), this.#digits);
    attendance.left.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Shows this screen's own time if it is running, and else the next to run out. */
  tick() {
    const { attendance, element } = this;
    const { deadlines } = attendance.snapshot;
    const own = deadlines.filter(({ seat }) => attendance.holds(seat));
    const times = (own.length > 0 ? own : deadlines).map(({ time }) => time);
    clearTimeout(this.#timer);
    const isPaused = attendance.snapshot.paused && !attendance.snapshot.over;
    element.hidden = times.length === 0 && !isPaused;
    if (isPaused) fill(this.#digits, attendance.voice.say("page.host.paused"));
    if (times.length === 0) return element.classList.remove("urgent");
    const exact = Math.max(0, Math.min(...times) - serverTime());
    const left = Math.ceil(exact);
    const isUrgent = own.length > 0 && left <= HURRY;
    if (isUrgent && !element.classList.contains("urgent")) {
      announce(attendance.voice.say("page.people.hurry", { seconds: left }));
    }
    if (isUrgent) this.onHurry();
    element.classList.toggle("urgent", isUrgent);
    const minutes = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    fill(this.#digits, left < HOUR ? minutes : duration(attendance.voice, left, "short"));
    if (left > 0) this.#timer = setTimeout(() => this.tick(), 1000 * (exact % 1 || 1));
  }
}

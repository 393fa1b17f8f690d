/** The editor's screen: the sheet, the tools, the fields and what is wrong with the map. */

import { write } from "../../../editor/controls.js";
import { undoButtons } from "../../../editor/undo.js";
import { button } from "../../../kit/controls.js";
import { fill, html } from "../../../kit/dom.js";
import { icon as sign } from "../../../kit/icons.js";
import { isSheetOpen } from "../../../kit/sheet.js";
import { Refusal } from "../../../net/api.js";
import { message } from "../../../screens/rulebook.js";
import { icon } from "../sprites.js";
import { askIfFair, finish } from "./finishing.js";
import { zoomButtons } from "./globe.js";
import { Hand } from "./hand.js";
import { panelFor } from "./panels.js";
import { Surface } from "./surface.js";

/** @type {[import("./hand.js").Tool, () => Element][]} */
const TOOLS = [
  ["coast", () => sign("quill")],
  ["places", () => sign("pin")],
  ["roads", () => icon("die")],
  ["sea_lanes", () => icon("boat")],
  ["flights", () => icon("plane")],
];

/**
 * @param {import("../../../kit/voice.js").Voice} voice
 * @param {import("./work.js").Work} work
 * @param {AbortSignal} left
 */
export function bench(voice, work, left) {
  const say = (/** @type {string} */ key, values = {}) => voice.say(`maps.${key}`, values);
  const surface = new Surface(work.map.size, `${say("sheet")} ${say("keys")}`);
  const hand = new Hand(voice, work, surface);
  if (work.map.land.length + work.map.places.length === 0) hand.tool = "coast";
  const tools = TOOLS.map(([tool, picture]) => {
    const look = { type: "button", class: "button", onclick: () => hand.take(tool) };
    return html("button", look, picture(), say(`tool.${tool}`));
  });
  const how = html("p", { class: "how" });
  const fields = html("div", { class: "fields" });
  const verdict = html("div", { class: "messages", role: "status" });
  const undo = undoButtons(voice, work.steps);

  const redraw = () => {
    const blamed = work.faults.flatMap(({ code, args }) =>
      code === "map_unreachable" && work.map.roads.length === 0 ? [] : (args.places ?? []),
    );
    surface.draw(work.map, work.answer, hand.chosen, blamed);
  };
  let shown = {};
  /** @type {{words: string, of: object} | undefined} It outlasts the check of that map. */
  let news;
  /** The fields are made anew unless the change was made in them, or was only the server's answer. */
  const refresh = (isChoice = false) => {
    const state = work.answer ? work.map : {};
    if (isChoice || (state !== shown && !fields.contains(document.activeElement))) {
      fill(fields, ...panelFor(hand));
    }
    shown = state;
    tools.forEach((tool, index) => (tool.ariaPressed = String(TOOLS[index][0] === hand.tool)));
    const isJoining = hand.place && hand.tool !== "places";
    if (isChoice || news?.of !== work.map) news = undefined;
    write(how, news?.words ?? (isJoining ? say("how.second", hand.place) : say(`how.${hand.tool}`)));
    screen.classList.toggle("has-choice", Object.keys(hand.chosen).length > 0);
    screen.dataset.checking = String(work.isChecking);
    if (!work.isChecking || work.faults.length > 0) judge(voice, work, verdict);
    undo.refresh();
    redraw();
  };
  work.onChange = () => refresh();
  hand.onChange = () => refresh(true);
  hand.onNewPlace = () => {
    const name = fields.querySelector("input");
    name?.focus({ preventScroll: true });
    name?.select();
  };
  surface.onZoom = redraw;
  undo.element.addEventListener("click", () => refresh(true));
  const resizing = new ResizeObserver(redraw);
  resizing.observe(surface.element);
  left.addEventListener("abort", () => resizing.disconnect());
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    if (isSheetOpen() || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    work.steps[event.shiftKey ? "redo" : "undo"]();
    refresh(true);
  };
  addEventListener("keydown", onKey, { signal: left });

  /** @type {(action: typeof finish) => () => Promise<void>} */
  const ifPlayable = (action) => async () => {
    if (await work.settled()) return action(voice, work);
    verdict.scrollIntoView({ block: "nearest" });
    verdict.animate({ opacity: [0.2, 1] }, 500);
  };
  const suggest = async () => {
    const count = await work.suggest();
    hand.choose({});
    news = { words: say(count ? "suggested" : "nothing_to_suggest", { count }), of: work.map };
    refresh();
  };
  const screen = html(
    "main",
    { class: "map-bench" },
    html(
      "header",
      {},
      button(say("back"), "back", "#/map/star", "round quiet"),
      html("h1", {}, say("title")),
      undo.element,
      button(say("finish.title"), "yes", ifPlayable(finish), "primary"),
    ),
    html("div", { class: "tools", role: "group", "aria-label": say("tool.title") }, tools),
    html(
      "div",
      { class: "sheet-room" },
      surface.element,
      zoomButtons(voice, (by) => surface.zoom(by)),
    ),
    html(
      "div",
      { class: "side" },
      how,
      fields,
      verdict,
      html(
        "div",
        { class: "menu" },
        button(say("suggest"), "bulb", suggest),
        button(voice.say("page.fair.title"), "scales", ifPlayable(askIfFair)),
      ),
    ),
  );
  refresh(true);
  return screen;
}

/**
 * @param {import("../../../kit/voice.js").Voice} voice
 * @param {import("./work.js").Work} work
 * @param {HTMLElement} verdict
 */
function judge(voice, { faults, map }, verdict) {
  const lines = faults.slice(0, 4).map(({ status, code, args }) => {
    const key = args.key && `“${voice.say(`maps.special.${args.key}`)}”`;
    return new Refusal(status, { code, args: { ...args, key } }).words(voice);
  });
  const fine = voice.say("maps.playable", { count: map.places.length });
  if ((lines.join("") || fine) === verdict.textContent) return;
  const warnings = lines.map((line) => message(line, "warning"));
  fill(verdict, lines.length > 0 ? warnings : html("p", { class: "playable" }, sign("yes"), fine));
}

/** Choosing a part of the world: what the frame shows becomes the sheet. */

import { button, choice } from "../../../kit/controls.js";
import { html, set } from "../../../kit/dom.js";
import { openSheet } from "../../../kit/sheet.js";
import { cut, loadCoasts, ringsOn } from "./coasts.js";
import { ARROWS, listenTo, ZOOM_KEYS } from "./touch.js";

/** @type {Record<string, number[]>} */
export const SIZES = { tall: [1000, 1300], square: [1150, 1150], wide: [1300, 950] };

/** @type {Record<string, import("./coasts.js").Outlook>} */
const REGIONS = {
  europe: { lon: 13, lat: 53, span: 40 },
  nordic: { lon: 17, lat: 63.3, span: 18.4 },
  finland: { lon: 25.6, lat: 65, span: 12 },
  britain: { lon: -4.4, lat: 54.6, span: 11.5 },
  mediterranean: { lon: 15, lat: 39, span: 36 },
  north_america: { lon: -98, lat: 42, span: 72 },
  south_america: { lon: -60, lat: -21, span: 74 },
  asia: { lon: 110, lat: 22, span: 76 },
  oceania: { lon: 146, lat: -27, span: 66 },
};
const SPANS = [2, 130];

/**
 * @param {import("../../../kit/voice.js").Voice} voice
 * @param {(sheet: {size: number[], land: string[], climate: string}) => void} onChosen
 */
export async function chooseFromWorld(voice, onChosen) {
  const coasts = await loadCoasts();
  const say = (/** @type {string} */ key) => voice.say(`maps.world.${key}`);
  let [outlook, size, frame] = [REGIONS.europe, SIZES.tall, 0];
  const canvas = html("canvas", { role: "application", tabindex: 0, "aria-label": say("how") });

  const paint = () => {
    [canvas.width, canvas.height] = size;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    for (const ring of ringsOn(coasts, outlook, size)) {
      ring.forEach(([x, y], index) => (index ? pen.lineTo(x, y) : pen.moveTo(x, y)));
    }
    pen.fillStyle = "#e3dc9a";
    pen.fill();
  };
  const look = ({ lon = outlook.lon, lat = outlook.lat, span = outlook.span }) => {
    const within = Math.min(SPANS[1], Math.max(SPANS[0], span));
    outlook = { lon, lat: Math.min(85, Math.max(-85, lat)), span: within };
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(paint);
  };
  const zoom = (/** @type {number} */ factor) => look({ span: outlook.span / factor });
  const pan = (/** @type {number[]} */ [across, down]) => {
    const { lon, lat, span } = outlook;
    const degrees = span / Math.max(canvas.clientWidth, canvas.clientHeight);
    const east = degrees / Math.max(0.2, Math.cos((lat * Math.PI) / 180));
    look({ lon: lon - across * east, lat: lat + down * degrees });
  };
  listenTo(canvas, { pan, zoom });
  canvas.addEventListener("keydown", (event) => {
    if (event.key in ARROWS) pan(ARROWS[event.key].map((way) => -24 * way));
    else if (event.key in ZOOM_KEYS) zoom(ZOOM_KEYS[event.key]);
    else return;
    event.preventDefault();
  });

  const regions = html(
    "select",
    { "aria-label": say("region"), onchange: () => look(REGIONS[regions.value]) },
    Object.keys(REGIONS).map((value) => html("option", { value }, say(value))),
  );
  const shapes = choice(
    say("shape"),
    Object.keys(SIZES).map((shape) => [shape, say(shape)]),
    "tall",
    (shape) => look((size = SIZES[shape]) && {}),
  );
  const take = () => {
    const north = Math.abs(outlook.lat);
    const climate = north > 57 ? "north" : north > 28 ? "temperate" : "tropical";
    sheet.close();
    onChosen({ size, land: cut(coasts, outlook, size), climate });
  };
  const content = [
    html("div", { class: "globe-tools" }, regions, zoomButtons(voice, zoom)),
    html("div", { class: "globe" }, canvas),
    html("p", { class: "soft" }, say("how"), " ", say("credit")),
    shapes,
    button(say("take"), "yes", take, "primary large"),
  ];
  const sheet = openSheet(voice, voice.say("maps.begin.world"), content, { style: "broad" });
  paint();
}

/**
 * @param {import("../../../kit/voice.js").Voice} voice
 * @param {(factor: number) => void} zoom
 */
export function zoomButtons(voice, zoom) {
  const buttons = /** @type {const} */ ([
    ["zoom_in", "+", 1.3],
    ["zoom_out", "−", 1 / 1.3],
  ]).map(([key, sign, factor]) => {
    const look = { type: "button", class: "button round", "aria-label": voice.say(`maps.${key}`) };
    return set(html("button", look, sign), { "data-repeats": true, onclick: () => zoom(factor) });
  });
  return html("div", { class: "zoomers" }, buttons);
}

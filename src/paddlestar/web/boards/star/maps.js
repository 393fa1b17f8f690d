/** `#/map/star`: the ways to begin a map, and those begun. `#/map/star/<id>` draws on one. */

import { forgetMap, keepMap, keptMaps } from "../../editor/maps.js";
import { button } from "../../kit/controls.js";
import { html, svg } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { makeSure } from "../../kit/sheet.js";
import { fetchShelf } from "../../net/api.js";
import { loadStyles } from "../../net/files.js";
import { withPart } from "../../net/texts.js";
import { dress } from "../load.js";
import { bench } from "./mapmaker/bench.js";
import { blank } from "./mapmaker/edits.js";
import { chooseFromWorld, SIZES } from "./mapmaker/globe.js";
import { copyOf, Work } from "./mapmaker/work.js";

export { loadSprites as prepare } from "./sprites.js";

/** @typedef {import("./mapmaker/edits.js").Drawn} Drawn */

const game = "star";

/** @param {import("../../main.js").ScreenContext} context */
export async function open({ show, voice: usualVoice, path, left, again }) {
  const [voice] = await Promise.all([
    withPart(usualVoice, "editor").then((known) => withPart(known, "maps")),
    loadStyles("editor/editor.css").then(() => loadStyles("boards/star/mapmaker/mapmaker.css")),
    dress(game),
  ]);
  const [id, kept] = keptMaps(game).find(([each]) => each === path[1]) ?? [];
  if (!id || !kept) return show(await gallery(voice, again));
  const work = new Work(id, {
    ...kept,
    drawn: kept.drawn.size ? kept.drawn : await copyOf(kept.drawn),
  });
  left.addEventListener("abort", () => work.close());
  show(bench(voice, work, left));
}

/**
 * @param {import("../../kit/voice.js").Voice} voice
 * @param {() => void} again
 */
async function gallery(voice, again) {
  const say = (/** @type {string} */ key, values = {}) => voice.say(`maps.${key}`, values);
  const begin = (/** @type {Drawn} */ drawn) =>
    (location.hash = `#/map/${game}/${keepMap({ game, drawn })}`);
  /** @type {(name: import("../../kit/icons.js").IconName, title: string, about: string, onclick: () => unknown) => HTMLElement} */
  const way = (name, title, about, onclick) =>
    html(
      "button",
      { type: "button", class: "action", onclick },
      icon(name),
      html("span", {}, title, html("small", {}, about)),
    );
  const fromWorld = () =>
    chooseFromWorld(voice, (sheet) => begin(blank({ ...sheet, credit: "Natural Earth" })));
  const size = innerWidth > innerHeight ? SIZES.wide : SIZES.tall;
  const box = (await fetchShelf()).games.find(({ name }) => name === game);
  const shipped = (box?.settings.find(({ kind }) => kind === "map")?.choices ?? []).map((name) =>
    way("book", voice.say(`star.map.${name}.name`), say("begin.copy"), async () =>
      begin(await copyOf(name)),
    ),
  );
  const own = keptMaps(game).map(([id, { drawn }]) => {
    const name = drawn.name || say("finish.unnamed");
    const forget = () => {
      forgetMap(id);
      again();
    };
    const ask = () => makeSure(voice, say("forget"), say("forget_means", { name }), forget);
    const words = html(
      "span",
      {},
      html("bdi", {}, name),
      html("small", {}, say("count", { count: drawn.places.length })),
    );
    return html(
      "li",
      {},
      html("a", { class: "action", href: `#/map/${game}/${id}` }, thumbnail(drawn), words),
      button(say("copy", { name }), "plus", () => begin(drawn), "round quiet"),
      button(`${say("forget")}: ${name}`, "bin", ask, "round quiet"),
    );
  });
  return html(
    "main",
    { class: "page map-gallery" },
    html(
      "header",
      {},
      button(voice.say("page.home.back"), "back", "#/", "round quiet"),
      html("h1", {}, say("title")),
    ),
    html("p", { class: "soft" }, say("about")),
    own.length > 0 && [html("h2", {}, say("yours")), html("ul", {}, own)],
    html("h2", {}, say("begin.title")),
    html(
      "div",
      { class: "ways" },
      way("search", say("begin.world"), say("begin.world_about"), fromWorld),
      way("quill", say("begin.draw"), say("begin.draw_about"), () => begin(blank({ size }))),
      shipped,
    ),
  );
}

/** @param {Drawn} drawn */
function thumbnail({ size = SIZES.square, land, places }) {
  return svg(
    "svg",
    {
      class: "thumbnail",
      viewBox: `0 0 ${size.join(" ")}`,
      preserveAspectRatio: "xMidYMid slice",
      "aria-hidden": true,
    },
    svg("path", { d: land.map((shore) => `M${shore}z`).join("") }),
    places.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: size[0] / 45 })),
  );
}

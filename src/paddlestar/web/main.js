/** Shows the screen that the address names. */

import { loadOwnScreen } from "./boards/load.js";
import { keepOwnerKey } from "./device/keys.js";
import { onPreference, preferences } from "./device/preferences.js";
import { arrive } from "./kit/announce.js";
import { fill } from "./kit/dom.js";
import { closeSheets } from "./kit/sheet.js";
import { hush } from "./kit/speech.js";
import { guardTaps } from "./kit/taps.js";
import { fetchShelf } from "./net/api.js";
import { loadScript } from "./net/files.js";
import { line } from "./net/line.js";
import { fetchServer } from "./net/server.js";
import { loadVoice } from "./net/texts.js";
import { troubleScreen, troubleSheet } from "./screens/error-screen.js";

/**
 * @typedef {object} ScreenContext One showing of a screen. A change of language starts another.
 * @property {(screen: HTMLElement) => void} show Until then the last screen stays, so that
 *   nothing flashes.
 * @property {import("./kit/voice.js").Voice} voice
 * @property {string[]} path What follows the screen's name in the address.
 * @property {AbortSignal} left Fires when the screen is left, which may be while it loads.
 * @property {() => void} again Opens the same screen afresh.
 * @property {import("./net/server.js").Server} server
 */

/** @type {Record<string, () => Promise<{open: (context: ScreenContext) => Promise<void>}>>} */
const SCREENS = {
  home: () => import("./screens/home.js"),
  new: () => import("./screens/setup.js"),
  rules: () => import("./screens/rules.js"),
  table: () => import("./screens/play.js"),
  screen: () => import("./screens/big-screen.js"),
  join: () => import("./screens/join.js"),
  claim: () => import("./screens/claim.js"),
  tables: () => import("./screens/all-tables.js"),
  guide: () => import("./guide/guide.js"),
  replay: () => import("./screens/replay.js"),
  map: () => loadScreen("maps"),
  print: () => loadScreen("print"),
  ...(!line.isLocal && {
    group: () => import("./group/group.js"),
    me: () => import("./group/door.js"),
  }),
};

/** @param {"maps" | "print"} part Of the game that the address names. */
async function loadScreen(part) {
  const game = location.hash.split("/")[2];
  const { games } = await fetchShelf();
  const box = games.find(({ name, settings }) => name === game && settings.some(({ kind }) => kind === "map"));
  return box ? loadOwnScreen(game, part) : SCREENS.home();
}

const root = /** @type {HTMLElement} */ (document.getElementById("screen"));
let leaving = new AbortController();
/** @type {import("./kit/voice.js").Voice | undefined} */
let voice;

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const left = leaving.signal;
  keepOwnerKey();
  const [name, ...path] = location.hash.split("/").slice(1);
  const load = Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS.home;
  const show = (/** @type {HTMLElement} */ screen) => {
    if (left.aborted) return;
    fill(root, screen).inert = false;
    scrollTo(0, 0);
    arrive(screen);
  };
  const again = () => left.aborted || route();
  closeSheets();
  hush();
  root.inert = true;
  try {
    const speaking = loadVoice(preferences.language);
    const [asking, loading] = [fetchServer(), loadScript(load)];
    await Promise.allSettled([speaking, asking, loading]); // then the first fault is the clearest
    voice = await speaking;
    const [server, screen] = [await asking, await loading];
    if (left.aborted) return;
    document.documentElement.lang = voice.language;
    await screen.open({ show, voice, path, left, server, again });
  } catch (error) {
    if (!left.aborted) show(troubleScreen(error, { left, again, voice }));
  }
}

function applyTheme() {
  document.documentElement.dataset.theme = preferences.theme;
}

addEventListener("hashchange", route);
addEventListener("unhandledrejection", (event) => troubleSheet(event, voice));
onPreference("language", route);
onPreference("theme", applyTheme);
applyTheme();
guardTaps();
// It only replaces the browser's error page, so the page does without it where it is refused.
if (!line.isLocal) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
route();

/** Shows the screen that the address names. */

import { onPreference, preferences } from "./device/preferences.js";
import { fill } from "./kit/dom.js";
import { closeSheets } from "./kit/sheet.js";
import { loadVoice } from "./net/texts.js";
import { troubleScreen } from "./screens/trouble.js";

/**
 * @typedef {object} Visit One showing of a screen. A change of language starts another.
 * @property {HTMLElement} root
 * @property {import("./kit/voice.js").Voice} voice
 * @property {string[]} path What follows the screen's name in the address.
 * @property {AbortSignal} left Fires when the screen is left, which may be while it loads.
 */

/** @type {Record<string, () => Promise<{open: (visit: Visit) => Promise<void>}>>} */
const SCREENS = {
  home: () => import("./screens/home.js"),
  new: () => import("./screens/setup.js"),
  rules: () => import("./screens/rules.js"),
  table: () => import("./screens/play.js"),
  replay: () => import("./screens/replay.js"),
};

let visit = new AbortController();

async function route() {
  visit.abort();
  visit = new AbortController();
  const left = visit.signal;
  const [name, ...path] = location.hash.split("/").slice(1);
  const load = Object.hasOwn(SCREENS, name) ? SCREENS[name] : SCREENS.home;
  const root = document.createElement("div");
  let voice;
  closeSheets();
  try {
    const loading = load();
    voice = await loadVoice(preferences.language);
    const screen = await loading;
    if (left.aborted) return;
    document.documentElement.lang = voice.language;
    show(root);
    await screen.open({ root, voice, path, left });
  } catch (error) {
    if (!left.aborted) show(troubleScreen(error, voice));
  }
}

/** @param {HTMLElement} screen */
function show(screen) {
  fill(/** @type {HTMLElement} */ (document.getElementById("screen")), screen);
  scrollTo(0, 0);
}

function applyTheme() {
  document.documentElement.dataset.theme = preferences.theme;
}

addEventListener("hashchange", route);
onPreference("language", route);
onPreference("theme", applyTheme);
applyTheme();
route();

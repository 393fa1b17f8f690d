/** All that is not needed in every turn, behind one button. */

import { onPreference, prefer, preferences } from "../device/preferences.js";
import { button } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { datedName, download } from "../kit/download.js";
import { icon } from "../kit/icons.js";
import { openSheet } from "../kit/sheet.js";
import { preferenceFields } from "../screens/preferences.js";
import { openRulebook } from "../screens/rulebook.js";

/** @param {import("./scene.js").Scene} scene */
export function openMenu(scene) {
  const { voice, rules } = scene;
  const items = html(
    "div",
    { class: "menu" },
    button(voice.say("page.rules.title"), "book", () => openRulebook(voice, rules)),
    button(voice.say("page.table.position"), "eye", () => scene.describe()),
    scene.menuItems(),
    button(voice.say("page.home.back"), "home", "#/"),
  );
  const switches = preferenceFields(voice);
  switches.prepend(scene.menuSwitches() ?? "");
  const sheet = openSheet(voice, voice.say("page.table.menu"), [items, switches]);
  // Capturing, so that the menu has closed before what was chosen opens.
  items.addEventListener("click", () => sheet.close(), true);
}

/**
 * The menu's switch again, for a screen with room for it.
 * @param {import("./scene.js").Scene} scene
 */
export function soundButton({ voice, left }) {
  const flip = () => prefer("sound", !preferences.sound);
  const control = button(voice.say("page.preferences.sound"), "sound", flip, "round quiet mute");
  const draw = () => {
    control.firstElementChild?.replaceWith(icon(preferences.sound ? "sound" : "silence"));
    control.ariaChecked = String(preferences.sound);
  };
  control.role = "switch";
  onPreference("sound", draw, left);
  draw();
  return control;
}

/**
 * @param {import("../kit/voice.js").Voice} voice
 * @param {() => Promise<{game: string}>} fetchRecord
 * @param {(error: unknown) => void} onError
 */
export function downloadButton(voice, fetchRecord, onError) {
  const save = async () => {
    const record = await fetchRecord();
    download(new Blob([JSON.stringify(record)]), datedName(record.game));
  };
  return button(voice.say("page.table.download"), "download", () => save().catch(onError));
}

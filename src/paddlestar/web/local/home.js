/** What the home page has only in the browser edition. */

import { keptTables } from "../device/tables.js";
import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { datedName, download } from "../kit/download.js";
import { icon } from "../kit/icons.js";
import { openSheet } from "../kit/sheet.js";
import { loadScript } from "../net/files.js";
import { withPart } from "../net/texts.js";
import { askToPersist, offline, whileBusy } from "./offline.js";

/** @typedef {import("../kit/voice.js").Voice} Voice */

const loadBackup = () => loadScript(() => import("./backup.js"));
/** @type {Record<typeof offline.state, import("../kit/icons.js").IconName>} */
const SIGNS = { preparing: "clock", ready: "yes", unable: "warning" };

/**
 * @param {Voice} usual
 * @param {AbortSignal} left
 */
export async function homeParts(usual, left) {
  const [voice, isKept] = await Promise.all([
    withPart(usual, "local"),
    navigator.storage?.persisted?.(),
  ]);
  const top = html("p", { class: "soft offline-state", role: "status" });
  const draw = () => {
    top.dataset.state = offline.state;
    fill(top, icon(SIGNS[offline.state]), voice.say(`local.offline.${offline.state}`));
  };
  offline.addEventListener("change", draw, { signal: left });
  draw();
  const save = async () =>
    download(await (await loadBackup()).makeBackup(), datedName("paddlestar"));
  const buttons = [
    button(voice.say("local.save"), "download", save, "quiet"),
    button(voice.say("local.restore"), "folder", () => chooseBackup(voice), "quiet"),
  ];
  const isAtRisk = !isKept && keptTables().length > 0;
  const footer = [
    isAtRisk && html("div", { class: "message warning" }, voice.say("local.may_be_cleared")),
    html("div", { class: "row" }, buttons),
    html("p", {}, voice.say("local.several_devices")),
  ];
  return { top, footer };
}

/** @param {Voice} voice */
function chooseBackup(voice) {
  const chooser = html("input", { type: "file", accept: ".json,application/json" });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const counts = await whileBusy(async () => (await loadBackup()).restore(file));
    askToPersist();
    const words = html("p", { role: "status" }, voice.say("local.restored", counts));
    const sheet = openSheet(voice, voice.say("local.restore"), words, { style: "narrow" });
    sheet.addEventListener("close", () => location.reload()); // Python may have the older logs
  });
  chooser.click();
}

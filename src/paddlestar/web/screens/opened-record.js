/** A record from a file, on its way from the home page to the replay. */

import { html } from "../kit/dom.js";

/** @type {File | undefined} */
let opened;

export function chooseRecord() {
  const chooser = html("input", { type: "file", accept: ".json,application/json" });
  chooser.addEventListener("change", () => {
    opened = chooser.files?.[0];
    if (opened) location.hash = "#/replay";
  });
  chooser.click();
}

export function openedRecord() {
  return opened;
}

/** Choosing another game for the same people. */

import { loadCover } from "../boards/load.js";
import { html } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { fetchShelf } from "../net/api.js";
import { loadStyles } from "../net/files.js";
import { ruleSetName } from "../screens/rulebook.js";

/**
 * @param {import("../kit/voice.js").Voice} voice
 * @param {number} players A game with no room for them all is dimmed.
 * @param {(box: import("../net/api.js").Box, preset: string) => unknown} onChosen
 * @param {HTMLElement} [more]
 */
export async function chooseGame(voice, players, onChosen, more) {
  const [{ games }] = await Promise.all([fetchShelf(), loadStyles("styles/together.css")]);
  const shown = games.filter((box) => box.own_board);
  const cards = shown.flatMap((box) =>
    Object.keys(box.presets).map(async (preset) => {
      const disabled = players > box.most_players;
      const edition = ruleSetName(voice, { game: box.name, preset });
      return html(
        "button",
        { type: "button", class: "button", disabled, onclick: () => onChosen(box, preset) },
        await loadCover(box.name, preset),
        html("span", {}, voice.say(`${box.name}.name`)),
        html("small", {}, disabled ? voice.say("page.home.players", box) : edition),
      );
    }),
  );
  const shelf = html("div", { class: "games" }, await Promise.all(cards), more);
  const sheet = openSheet(voice, voice.say("page.lobby.other_game"), shelf);
  shelf.addEventListener("click", ({ target }) => target === shelf || sheet.close(), true);
  return sheet;
}

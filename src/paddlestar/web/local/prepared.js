/** The answers that `scripts/site` has written as files, so that a first screen needs no Python. */

import { same } from "../editor/rule-set.js";
import { fetchShelf } from "../net/api.js";

const SERVER = { build: "", owner: false, password: false, shared: false, public_url: null };

/**
 * @param {string} address What follows `api/`.
 * @param {Uint8Array} data
 * @returns {Promise<Response | undefined>}
 */
export async function prepared(address, data) {
  if (address === "server") {
    return new Response(JSON.stringify({ ...SERVER, urls: [], time: Date.now() / 1000 }));
  }
  if (address === "games") return file("games");
  if (address.startsWith("texts/")) return file(address.replace(/\/|\?part=/g, "-"));
  if (address !== "rules") return;
  const { game, preset, players, ...rest } = JSON.parse(new TextDecoder().decode(data));
  const settings = rest.settings ?? {};
  const box = (await fetchShelf()).games.find(({ name }) => name === game);
  const name = preset ?? box?.default_preset;
  if (!box || !Object.hasOwn(box.presets, name)) return;
  const usual = box.presets[name];
  const isUsual = Object.entries(settings).every(([key, value]) => same(value, usual[key]));
  // A number that comes without its switch turns its rule on.
  const isWhole = [0, box.settings.length].includes(Object.keys(settings).length);
  const isMisfit = players < box.fewest_players || players > box.most_players;
  if (isUsual && isWhole && !isMisfit) return file(`rules-${game}-${name}`);
}

/** @param {string} name */
function file(name) {
  return fetch(`answers/${name}.json`);
}

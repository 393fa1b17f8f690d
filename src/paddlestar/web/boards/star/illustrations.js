/** The pictures beside the rules' names in the rulebook. */

import { picture } from "../../kit/dom.js";
import { icon, sprite } from "./sprites.js";

export { loadSprites as prepare } from "./sprites.js";

/** @type {Record<string, string>} */
const DRAWINGS = {
  setting_out: "home",
  head_start: "coin",
  turns: "die",
  travel: "boat",
  flights: "plane",
  tokens: "star ruby emerald topaz robber horseshoe",
  slave_coast: "hourglass",
  captors: "camp pirates",
  cape_town: "coin",
  deck_passage: "mop",
  homecoming: "star home",
  special_abilities: "bolt",
  bandit: "bandit",
  sailor: "sailor",
  livingstone: "livingstone",
  baron: "baron",
  local: "local",
  tintti: "tintti",
  whale: "whale",
  gulls: "gulls",
  casino: "casino",
  mecca: "mecca",
  victoria_railway: "train",
  french_railway: "french-train",
  kristina_cruises: "liner",
  ss_tasa_arvo: "steamer",
  mozambique_aid: "aid",
  calculator_die: "die",
  lucky_rolls: "die coin",
  mixed_travel: "boat",
  island_passage: "boat",
  mounts: "ostrich horse",
  heavy_star: "star",
  bombs: "bomb",
  robber_collector: "robber",
  rockefeller: "coin",
  bank_crisis: "broken-bank",
};

/** These are drawn for the map, and are larger than an icon. */
const LARGE = ["camp", "pirates", "whale", "gulls", "mecca", "liner", "steamer", "ostrich", "horse"];

/** @param {string} rule */
export function illustrations(rule) {
  const names = DRAWINGS[rule]?.split(" ") ?? [];
  return names.map((name) =>
    LARGE.includes(name) ? picture("-32 -32 64 64", sprite(name)) : icon(name),
  );
}

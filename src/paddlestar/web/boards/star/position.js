/** The position as the server sends it, and in words for those who cannot see the map. */

/**
 * @typedef {import("./types.js").Player} Player
 * @typedef {import("./types.js").View} View
 * @typedef {{picture: string, words: string, count?: number, rule?: string, mood?: string}} Sign
 */

/**
 * What there is to say of a player beyond their money, the most important first.
 * @param {import("../../kit/voice.js").Voice} voice
 * @param {Player} player
 * @returns {Sign[]}
 */
export function signs(voice, player) {
  const say = (/** @type {string} */ key) => voice.say(`board.star.sign.${key}`, player);
  const { horseshoes, skip, mount } = player;
  const homeward = !player.won && player.late_horseshoe;
  /** @type {(Sign | false)[]} */
  const all = [
    player.won && { picture: "crown", words: say("won"), mood: "good" },
    player.star && { picture: "star", words: say("star"), mood: "good" },
    homeward && { picture: "home", words: say("late_horseshoe"), mood: "good" },
    skip > 0 && { picture: "hourglass", words: say("skip"), count: skip, mood: "bad" },
    player.held && { picture: "lock", words: say("held"), mood: "bad" },
    player.on_deck && { picture: "mop", words: say("on_deck") },
    horseshoes > 0 && { picture: "horseshoe", words: say("horseshoes"), count: horseshoes },
    ...(player.things ?? []).map(
      ({ name, picture, count }) => count > 0 && { picture, words: `${voice.say(name)} × ${count}`, count },
    ),
    mount ? { picture: mount, words: say(mount) } : false,
    player.pilgrim && { picture: "hands", words: say("pilgrim") },
  ];
  return all.filter((sign) => sign !== false);
}

/**
 * @param {import("../../kit/voice.js").Voice} voice
 * @param {Player} player
 */
export function waits(voice, player) {
  return Object.entries(player.waits)
    .filter(([verb, turns]) => turns > 0 && voice.knows(`board.star.wait.${verb}`))
    .map(([verb, turns]) => ({ verb, words: voice.say(`board.star.wait.${verb}`, { turns }) }));
}

/**
 * @param {import("./map/atlas.js").Atlas} atlas
 * @param {View} view
 */
export function describe(atlas, view) {
  const { voice } = atlas;
  /** @type {(key: string, values?: object) => string} */
  const say = (key, values = view) => voice.say(`board.star.position.${key}`, values);
  const players = view.players.map((player, seat) => {
    const where = player.at && atlas.name(player.at);
    const character = player.character && voice.say(`star.${player.character}.name`);
    const remarks = [...signs(voice, player), ...waits(voice, player)].map(({ words }) => words);
    const first = say(where ? "player" : "not_set_out", { ...player, seat, where });
    return [first, character, ...remarks].filter(Boolean).join(". ").concat(".");
  });
  const left = Object.entries(view.tokens_left).filter(([, count]) => count > 0);
  const kinds = left.map(([token, count]) => say("kind", { name: tokenName(voice, token), count }));
  return [
    say("round"),
    ...players,
    left.length > 0 && say("face_down", { cities: view.face_down.map((id) => atlas.name(id)) }),
    left.length > 0 && say("tokens", { kinds }),
    view.cape_town_prize > 0 && say("prize"),
    view.bank !== undefined && say("bank"),
    view.crisis && say("crisis"),
  ].filter((sentence) => sentence !== false);
}

/**
 * @param {import("../../kit/voice.js").Voice} voice
 * @param {string} token
 */
export function tokenName(voice, token) {
  return voice.say(`star.token.${token}.name`);
}

/** Fills in a text's blanks. It is the twin of texts/voice.py, which describes them. */

const BLANK = /\{(\w+)(?::([\w.*-]+)|\|([^|{}]*)\|([^|{}]*))?\}/g;

/** @typedef {Record<string, any>} Values */

/** Speaks one language about one table's players. */
export class Voice {
  /**
   * @param {string} language
   * @param {Record<string, string>} catalogue
   * @param {string[]} [names]
   */
  constructor(language, catalogue, names = []) {
    this.language = language;
    this.catalogue = catalogue;
    this.names = names;
  }

  /** @param {string[]} names */
  about(names) {
    return new Voice(this.language, this.catalogue, names);
  }

  /** @param {string} key */
  knows(key) {
    return Object.hasOwn(this.catalogue, key);
  }

  /**
   * The text `key`, filled in. A text that is missing reads as its key.
   * @param {string} key
   * @param {Values} [values]
   * @returns {string}
   */
  say(key, values = {}) {
    const template = this.knows(key) ? this.catalogue[key] : key;
    return template.replace(BLANK, (_, name, style, one, other) => {
      if (!(name in values)) throw new Error(`The text ${key} needs a value for ${name}`);
      const value = values[name];
      if (one === undefined) {
        return this.list([value].flat().map((item) => this.#word(item, style, values)));
      }
      const count = Array.isArray(value) ? value.length : value;
      return (Number(count) === 1 ? one : other).replaceAll("#", count);
    });
  }

  /**
   * An event's sentence: in its rule's own words if it has them. Empty if it needs none.
   * @param {string} game
   * @param {{kind: string, rule: string}} event
   */
  narrate(game, event) {
    if (event.rule === "table") return this.say(`table.event.${event.kind}`, event);
    const own = `${game}.${event.rule}.event.${event.kind}`;
    return this.say(this.knows(own) ? own : `${game}.event.${event.kind}`, event);
  }

  /** @param {number} seat */
  player(seat) {
    return this.names[seat] ?? this.say("common.player", { number: seat + 1 });
  }

  /** @param {number} pounds */
  money(pounds) {
    const digits = String(pounds).replace(/\B(?=(\d{3})+$)/g, this.say("common.thousands"));
    return this.say("common.money", { digits });
  }

  /** @param {string[]} words */
  list(words) {
    if (words.length < 2) return words.join("");
    return this.say("common.and", { most: words.slice(0, -1).join(", "), last: words.at(-1) });
  }

  /**
   * @param {any} value
   * @param {string | undefined} style
   * @param {Values} values
   */
  #word(value, style, values) {
    switch (style) {
      case undefined:
        return String(value);
      case "player":
        return this.player(value);
      case "money":
        return this.money(value);
      case "text":
        return this.say(value, values);
      default:
        return this.say(style.split("*").join(value), values);
    }
  }
}

/** Fills in a text's blanks. It is the twin of texts/voice.py, which describes them. */

const BLANK = /\{(\w+)(?::([\w.*-]+)|\|([^|{}]*)\|([^|{}]*))?\}/g;
/** How a rule set's own words hold the signs that a text would take for blanks. */
const HELD = /[\ufdd0-\ufdd3]/g;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @typedef {Record<string, any>} Values */

/** Speaks one language about one table's players. */
export class Voice {
  /**
   * @param {string} language
   * @param {Record<string, string>} catalogue
   * @param {(string | null)[]} [names] A seat with none is called by its number.
   */
  constructor(language, catalogue, names = []) {
    this.language = language;
    this.catalogue = catalogue;
    this.names = names;
  }

  /** @param {(string | null)[]} names */
  about(names) {
    return new Voice(this.language, this.catalogue, names);
  }

  /**
   * A rule set may have its own words for things.
   * @param {{texts?: Record<string, Record<string, string>>}} rules
   */
  under({ texts }) {
    const own = texts?.[this.language];
    return own ? new Voice(this.language, { ...this.catalogue, ...own }, this.names) : this;
  }

  /** @param {Record<string, string>} texts Any that it has already, such as a rule set's, stay. */
  knowing(texts) {
    return new Voice(this.language, { ...texts, ...this.catalogue }, this.names);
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
    const filled = template.replace(BLANK, (_, name, style, one, other) => {
      if (!(name in values)) throw new Error(`The text ${key} needs a value for ${name}`);
      const value = values[name];
      if (one === undefined) {
        return this.list([value].flat().map((item) => this.#word(item, style, values)));
      }
      const count = Array.isArray(value) ? value.length : value;
      return (Number(count) === 1 ? one : other).replaceAll("#", count);
    });
    return filled.replace(HELD, (held) => "{}|#"[held.charCodeAt(0) - 0xfdd0]);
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

  /**
   * Not by `Intl`, whose first use stalls a phone for a tenth of a second.
   * @param {number} number
   * @param {number} places
   */
  decimal(number, places) {
    return number.toFixed(places).replace(".", this.say("common.decimal"));
  }

  /** @param {number} share From 0 to 1. */
  percent(share) {
    return this.say("common.percent", { number: Math.round(100 * share) });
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
        return isolated(String(value));
      case "player":
        return isolated(this.player(value));
      case "money":
        return this.money(value);
      case "tenths":
        return this.decimal(value / 10, value % 10 ? 1 : 0);
      case "text":
        return this.say(value, values);
      default:
        return this.say(style.split("*").join(value), values);
    }
  }
}

/**
 * Keeps a name that runs from right to left from turning the sentence around it.
 * @param {string} word
 */
function isolated(word) {
  return RIGHT_TO_LEFT.test(word) ? `\u2068${word}\u2069` : word;
}

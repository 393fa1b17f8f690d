/** "Is this fair?": bots play these rules many times, and the answer grows while this watches. */

import { button } from "../kit/controls.js";
import { fill, html } from "../kit/dom.js";
import { openSheet } from "../kit/sheet.js";
import { FormErrors } from "../screens/form-errors.js";
import { write } from "./controls.js";
import { cureWords } from "./cure.js";
import { findings } from "./findings.js";
import { carryOut } from "./study.js";

const MOST_GAMES = 20000;

/** @param {import("./draft.js").Draft} draft */
export function openFairness(draft) {
  return new Fairness(draft).ask({});
}

class Fairness {
  #closed = new AbortController();
  #isAsking = false;
  #drawn = "";

  /** @param {import("./draft.js").Draft} draft */
  constructor(draft) {
    const { voice } = draft;
    this.draft = draft;
    this.voice = voice;
    this.question = draft.question();
    this.formErrors = new FormErrors(voice);
    this.words = html("p", { role: "status" }, voice.say("page.fair.about", this.question));
    this.count = html("p", { class: "soft" });
    this.bar = html("progress", { max: 1, value: 0, "aria-label": voice.say("page.fair.progress") });
    this.progress = html("div", { class: "under-way" }, this.bar, this.count);
    this.followUps = html("div", { class: "follow-ups" });
    this.cure = html("div", { class: "cure" });
    this.body = html("div", { class: "stack" });
    const { words, progress, cure, followUps, formErrors, body } = this;
    const content = [words, progress, cure, followUps, formErrors.element, body];
    this.sheet = openSheet(voice, voice.say("page.fair.title"), content, { style: "fairness" });
    this.sheet.addEventListener("close", () => this.#closed.abort());
  }

  /** @param {{games?: number, cure?: boolean}} wish */
  async ask(wish) {
    if (this.#isAsking) return;
    this.#isAsking = true;
    const { voice, count, bar, progress } = this;
    this.#offer([]);
    progress.hidden = false;
    const isDone = await this.formErrors.attempt(async () => {
      const { result } = await carryOut({ ...this.question, ...wish }, this.#closed.signal, {
        onProgress: (now) => {
          bar.value = now.progress;
          write(count, voice.say(`page.fair.${now.state === "queued" ? "queued" : now.stage}`, now));
          if (now.so_far) this.#show(now.so_far, false);
        },
        onLoss: (error) => write(count, error.words(voice)),
      });
      if (result) return this.#show(result, true);
      this.#say({ key: "page.fair.failed", values: {}, tone: "unsure" });
      this.#offer([this.#again(wish)]);
    });
    if (!isDone) this.#offer([this.#again(wish)]);
    progress.hidden = true;
    this.#isAsking = false;
  }

  /**
   * @param {import("./findings.js").Result} result
   * @param {boolean} isFinal
   */
  #show(result, isFinal) {
    const { voice, draft } = this;
    const { verdict, cure, games } = result;
    const state = `${games} ${cure?.changes.length} ${isFinal}`;
    if (state === this.#drawn && !isFinal) return;
    this.#drawn = state;
    if (isFinal || verdict.tone !== "unsure") this.#say(verdict);
    fill(this.body, findings(voice, result, isFinal));
    fill(this.cure, cure && cureWords(draft, cure));
    const say = (/** @type {string} */ key) => voice.say(`page.fair.${key}`);
    const seek = () => this.ask({ cure: true });
    const goOn = () => this.ask({ games: Math.min(2 * games, MOST_GAMES) });
    this.#offer([
      cure?.changes.length && button(say("apply"), "yes", () => this.#apply(cure), "primary"),
      isFinal && !cure && result.can_be_fairer && button(say("fairer"), "scales", seek, "primary"),
      isFinal && !cure && games < MOST_GAMES && button(say("more"), "again", goOn),
    ]);
  }

  /** @param {import("./findings.js").Saying} verdict */
  #say({ key, values, tone }) {
    write(this.words, this.voice.say(key, values));
    this.words.className = `verdict ${tone}`;
  }

  /** @param {(HTMLElement | false | 0 | undefined)[]} buttons */
  #offer(buttons) {
    if (this.followUps.contains(document.activeElement)) this.followUps.parentElement?.focus();
    fill(
      this.followUps,
      buttons.filter((each) => each instanceof HTMLElement),
    );
  }

  /** @param {{games?: number, cure?: boolean}} wish */
  #again(wish) {
    return button(this.voice.say("page.fair.again"), "again", () => this.ask(wish));
  }

  /** @param {import("./cure.js").Cure} cure */
  #apply({ changes }) {
    this.draft.setAll(Object.fromEntries(changes.map(({ setting, now }) => [setting, now])));
    this.sheet.close();
  }
}

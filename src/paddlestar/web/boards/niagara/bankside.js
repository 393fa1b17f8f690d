/** What stands on the bank: the weather gauge, the lifebuoy and the card now being played. */

import { drawing, fill, patch, svg } from "../../kit/dom.js";
import { playerColour, playerShape } from "../../kit/players.js";
import { BUOY } from "./art/things.js";
import { CLOUD, NEEDLE, dial, needleAngle, signed, sky } from "./art/weather.js";
import { GAUGE, LIFEBUOY, SHOWN_CARD } from "./layout.js";
import { standing } from "./scene.js";

export class Bankside {
  #needle = drawing(NEEDLE);
  #reading = svg("g");
  #holder = svg("g", { transform: "scale(1.5)" });
  #card = svg("g");
  #table;

  /** @param {SVGGElement} layer @param {import("./types.js").Table} table */
  constructor(layer, table) {
    this.#table = table;
    const shadow = svg("circle", { cx: 4, cy: 5, r: 45, fill: "#04201455" });
    const inside = svg("circle", { r: 30, class: "face" });
    layer.append(
      standing(GAUGE, dial(table.board.weather), this.#reading, this.#needle),
      standing(LIFEBUOY, shadow, inside, drawing(BUOY, { transform: "scale(2.5)" }), this.#holder),
      standing(SHOWN_CARD, this.#card),
    );
  }

  /** @param {import("./types.js").View} view */
  show(view) {
    this.#setWeather(view.weather);
    this.#setHolder(view.lifebuoy);
    this.#setCard(view.turn);
  }

  /** @param {number} weather */
  moveWeather(weather) {
    const from = this.#needle.style.transform;
    this.#setWeather(weather);
    const swing = { transform: [from, this.#needle.style.transform] };
    const easing = "cubic-bezier(0.3, 1.6, 0.5, 1)";
    return this.#table.motion.animate(this.#needle, swing, 700, { easing });
  }

  /** @param {number} seat */
  passLifebuoy(seat) {
    this.#setHolder(seat);
    this.#setCard(null);
    return this.#table.motion.animate(this.#holder, { scale: [0, 1.5, 1] }, 350);
  }

  /** @param {{seat: number, card: string}} turn */
  async turnCard(turn) {
    this.#setCard(turn);
    await this.#table.motion.animate(this.#card, { scale: ["0 1.3", "1.3", "1"] }, 450);
  }

  /** @param {number} weather */
  #setWeather(weather) {
    this.#needle.style.transform = `rotate(${needleAngle(weather, this.#table.board.weather)}deg)`;
    patch(
      this.#reading,
      drawing(sky(weather), { transform: "translate(0 -10) scale(1.45)" }),
      svg("text", { class: "reading", y: 34 }, signed(weather)),
    );
  }

  /** @param {number} seat */
  #setHolder(seat) {
    patch(this.#holder, playerShape(this.#table.seats[seat].colour));
  }

  /** @param {{seat: number, card: string} | null} turn */
  #setCard(turn) {
    if (!turn) return void fill(this.#card);
    const { colour } = this.#table.seats[turn.seat];
    const outline = { x: -37, y: -49, width: 74, height: 98, rx: 11 };
    const face =
      turn.card === "cloud"
        ? drawing(CLOUD, { transform: "translate(0 6) scale(1.5)" })
        : svg("text", { class: "card-number", y: 8 }, turn.card);
    const card = svg(
      "g",
      { transform: "rotate(-5)" },
      svg("rect", { ...outline, fill: "#04201455", transform: "translate(4 5)" }),
      svg("rect", { ...outline, class: "face", stroke: playerColour(colour), "stroke-width": 7 }),
      svg("g", { transform: "translate(-18 -31) scale(.95)" }, playerShape(colour)),
      face,
    );
    patch(this.#card, card);
  }
}

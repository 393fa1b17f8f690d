/** One group's routes, with this device's token. */

import { request } from "../net/api.js";
import { keepGroup, keptGroup } from "./tokens.js";

export class GroupApi {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** @returns {Promise<import("./wire.js").GroupPage>} */
  page() {
    return this.get("");
  }

  /** @returns {Promise<import("./wire.js").RuleSetView[]>} */
  async ruleSets() {
    return (await this.get("/rule-sets")).rule_sets;
  }

  /** @param {string} result */
  record(result) {
    return this.get(`/results/${encodeURIComponent(result)}`);
  }

  /**
   * Opens a personal link on this device.
   * @param {string} secret
   * @param {boolean} [maySwitch] Even if the device is another member's.
   */
  async enter(secret, maySwitch = false) {
    const { token, links_made: linksMade } = await this.post("/devices", {
      secret,
      switch: maySwitch,
    });
    keepGroup(this.id, { token, secret, linksMade, isSaved: true });
  }

  /** @param {string} [device] One to shut out as well. */
  async renewLink(device) {
    const renewed = await (device ? this.delete(`/devices/${device}`) : this.post("/link"));
    keepGroup(this.id, { secret: renewed.secret, linksMade: renewed.links_made, isSaved: false });
  }

  /**
   * @param {string} route
   * @param {"json" | "blob"} [as]
   */
  get(route, as) {
    return this.#request(route, { as });
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  post(route, body = {}) {
    return this.#request(route, { body });
  }

  /** @param {string} route */
  delete(route) {
    return this.#request(route, { method: "DELETE" });
  }

  /**
   * @param {string} route
   * @param {import("../net/api.js").Options} options
   */
  #request(route, options) {
    const { token } = keptGroup(this.id);
    return request(`groups/${encodeURIComponent(this.id)}${route}`, { ...options, token });
  }
}

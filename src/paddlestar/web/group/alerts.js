/** Asking for turn alerts on this device. */

import { toggle } from "../kit/controls.js";
import { html } from "../kit/dom.js";
import { refusal } from "../net/api.js";
import { FormErrors } from "../screens/form-errors.js";
import { aside, panel } from "./parts.js";

/** @typedef {import("./parts.js").Visit} Visit */

const USUAL_QUIET = [22, 8];

/** @param {Visit} visit */
export async function alertsPanel(visit) {
  const { api, page, voice, say, refresh } = visit;
  const { key, on, quiet } = page.alerts;
  const why = obstacle(key);
  if (why || !key)
    return panel(
      say("alerts.title"),
      why === "home_screen" ? homeScreen(visit) : aside(say(`alerts.${why}`)),
    );

  const formErrors = new FormErrors(voice);
  const worker = await navigator.serviceWorker.getRegistration();
  // A browser can drop its subscription by itself, and the switch must not then say yes.
  const isOn = on && Boolean(await worker?.pushManager.getSubscription());
  /** @param {number[] | null} hours */
  const subscribe = async (hours) => {
    const { endpoint, keys } = await subscription(key);
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    await api.post("/alerts", { endpoint, ...keys, language: voice.language, zone, quiet: hours });
  };
  /** @param {() => Promise<unknown>} action */
  const change = async (action) => {
    if (await formErrors.attempt(action)) await refresh();
    else for (const box of main.querySelectorAll("input")) box.checked = isOn;
  };
  const main = toggle(say("alerts.on"), isOn, (wanted) =>
    change(() => (wanted ? subscribe(USUAL_QUIET) : api.delete("/alerts"))),
  );
  const setQuiet = (/** @type {number[] | null} */ hours) => change(() => subscribe(hours));
  return panel(
    say("alerts.title"),
    aside(say("alerts.how")),
    main,
    isOn &&
      toggle(say("alerts.quiet"), quiet !== null, (wanted) =>
        setQuiet(wanted ? USUAL_QUIET : null),
      ),
    isOn && quiet && [0, 1].map((end) => hourField(visit, quiet, end, setQuiet)),
    formErrors.element,
  );
}

/** @param {string | null} key */
function obstacle(key) {
  if (!isSecureContext) return "no_https";
  if (!key) return "not_on";
  if ("PushManager" in window && "serviceWorker" in navigator) return null;
  // Only Safari on an iPhone or an iPad has `standalone`, and there alerts need the Home Screen.
  return "standalone" in navigator && !navigator.standalone ? "home_screen" : "no_support";
}

/** @param {Visit} visit */
function homeScreen({ say }) {
  const buttons = { join: "page.join.title", have: "page.group.have_link" };
  const steps = ["copy", "add", "paste", "switch"].map((step) =>
    html("li", {}, say(`alerts.step.${step}`, buttons)),
  );
  return [html("p", {}, say("alerts.home_screen")), html("ol", { class: "steps" }, steps)];
}

/**
 * @param {Visit} visit
 * @param {number[]} quiet
 * @param {number} end Which of the two it sets.
 * @param {(quiet: number[]) => void} onChange
 */
function hourField({ voice, say }, quiet, end, onChange) {
  const hours = Array.from({ length: 24 }, (_, value) => {
    const words = new Date(2001, 0, 1, value).toLocaleTimeString(voice.language, {
      timeStyle: "short",
    });
    return html("option", { value, selected: value === quiet[end] }, words);
  });
  const onchange = () =>
    onChange(quiet.map((hour, at) => (at === end ? Number(select.value) : hour)));
  const select = html("select", { onchange }, hours);
  return html("label", { class: "number" }, say(end ? "alerts.until" : "alerts.from"), select);
}

/**
 * Permission is asked for first, since Safari gives it only straight after a tap.
 * @param {string} key The server's. A subscription that was made for another is given up.
 */
async function subscription(key) {
  // eslint-disable-next-line compat/compat -- `obstacle` has found it
  const permission = await Notification.requestPermission();
  if (permission !== "granted") throw await refusal(403, { code: "alerts_blocked" });
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscribe = () =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  try {
    const made = await subscribe().catch(async (error) => {
      const old = error.name === "InvalidStateError" && (await pushManager.getSubscription());
      return old ? old.unsubscribe().then(subscribe) : Promise.reject(error);
    });
    return made.toJSON();
  } catch {
    throw await refusal(503, { code: "alerts_failed" });
  }
}

/** A table's socket, kept open: it notices a dead line and dials again by itself. */

import { line } from "./line.js";
import { reloadIfUpgraded } from "./server.js";

const SILENCE = 8000; // the server pings every three seconds
const FIRST_RETRY = 300;
const SLOWEST_RETRY = 4000;

/**
 * @param {import("./api.js").TableApi} api
 * @param {object} listener
 * @param {number | undefined} listener.seat Whose secrets to receive, if anyone's.
 * @param {(snapshot: import("./api.js").Snapshot) => void} listener.onSnapshot
 * @param {(presence: import("./api.js").Presence) => void} [listener.onPresence]
 * @param {(connected: boolean) => void} listener.onLine
 * @param {() => void} listener.onRefused The table is gone, or the token no longer holds the seat.
 * @param {AbortSignal} listener.until
 * @returns {void}
 */
export function follow(api, listener) {
  if (line.follow) return line.follow(api, listener);
  const { seat, onSnapshot, onPresence, onLine, onRefused, until } = listener;
  const address = new URL(`api/${api.path}/live`, document.baseURI);
  address.protocol = address.protocol.replace("http", "ws");
  let retry = FIRST_RETRY;
  let timer = 0;
  let connected = true; // the table has just been fetched
  /** @type {WebSocket | undefined} */
  let socket;

  function dial() {
    hangUp();
    const wire = (socket = new WebSocket(address));
    const greeting = { token: api.token, seat, heartbeat: true, presence: true };
    wire.onopen = () => wire.send(JSON.stringify(greeting));
    wire.onclose = ({ code }) => (code >= 4401 && code <= 4404 ? refused() : lost());
    wire.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      heard();
      if (message.type === "ping") pong();
      if (message.type === "presence") onPresence?.(message);
      if (message.type === "snapshot" && !reloadIfUpgraded(message.build)) onSnapshot(message);
    };
    timer = setTimeout(lost, SILENCE);
  }

  /** Someone whose page is hidden gets their turn alert. */
  function pong() {
    socket?.send(JSON.stringify({ type: "pong", hidden: document.hidden }));
  }

  function heard() {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE);
    retry = FIRST_RETRY;
    if (!connected) onLine((connected = true));
  }

  function lost() {
    hangUp();
    onLine((connected = false));
    timer = setTimeout(dial, retry);
    retry = Math.min(2 * retry, SLOWEST_RETRY);
  }

  function refused() {
    hangUp();
    onRefused();
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    const wire = socket;
    wire.onclose = wire.onmessage = null;
    // Browsers log an error for a socket that is closed before it has opened.
    if (wire.readyState === WebSocket.CONNECTING) wire.onopen = () => wire.close();
    else wire.close();
    socket = undefined;
  }

  if (until.aborted) return;
  until.addEventListener("abort", hangUp);
  const hurry = () => connected || document.hidden || dial();
  addEventListener("offline", () => socket && lost(), { signal: until });
  addEventListener("online", hurry, { signal: until });
  document.addEventListener("visibilitychange", hurry, { signal: until });
  dial();
}

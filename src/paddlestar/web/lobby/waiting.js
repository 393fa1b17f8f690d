/** Following a table until it starts. */

import { closeSheets } from "../kit/sheet.js";
import { follow } from "../net/live.js";

/**
 * Gives a way to pass on a snapshot that has come by another way than the socket.
 * @param {import("../together/party.js").Party} party
 * @param {object} listener
 * @param {() => void} listener.onChange The seats or the rules may be new.
 * @param {(connected: boolean) => void} listener.onLine
 */
export function awaitStart(party, { onChange, onLine }) {
  const onSnapshot = (/** @type {import("../net/api.js").Snapshot} */ snapshot) => {
    if (snapshot.version <= party.snapshot.version) return;
    if (snapshot.started || snapshot.host !== party.snapshot.host) return party.again();
    if (snapshot.yours.length < party.snapshot.yours.length) closeSheets(); // about a lost seat
    party.learn({ snapshot });
    onChange();
  };
  follow(party.api, {
    seat: undefined, // the seats' numbers may change
    onSnapshot,
    onPresence: (presence) => party.learn({ presence }),
    onLine,
    onRefused: party.again,
    until: party.left,
  });
  return onSnapshot;
}

/** Following a table until it starts. */

import { closeSheets } from "../kit/sheet.js";
import { follow } from "../net/live.js";

/**
 * Gives a way to pass on a snapshot that has come by another way than the socket.
 * @param {import("../together/attendance.js").Attendance} attendance
 * @param {object} listener
 * @param {() => void} listener.onChange The seats or the rules may be new.
 * @param {(connected: boolean) => void} listener.onLine
 */
export function awaitStart(attendance, { onChange, onLine }) {
  const onSnapshot = (/** @type {import("../net/api.js").Snapshot} */ snapshot) => {
    if (snapshot.version <= attendance.snapshot.version) return;
    const { host, member } = attendance.snapshot;
    const hasNewRole = snapshot.host !== host || snapshot.member !== member;
    if (snapshot.started || hasNewRole) return attendance.again();
    if (snapshot.yours.length < attendance.snapshot.yours.length) closeSheets(); // about a lost seat
    attendance.learn({ snapshot });
    onChange();
  };
  follow(attendance.api, {
    seat: undefined, // the seats' numbers may change
    onSnapshot,
    onPresence: (presence) => attendance.learn({ presence }),
    onLine,
    onRefused: attendance.again,
    until: attendance.left,
  });
  return onSnapshot;
}

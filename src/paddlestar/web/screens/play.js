/** `#/table/<id>`: a game in progress. */

import { button } from "../kit/controls.js";
import { TableApi } from "../net/api.js";
import { downloadButton } from "../table/menu.js";
import { Scene } from "../table/scene.js";
import { Sitting, soleSeat } from "../table/sitting.js";

/** @param {import("../main.js").Visit} visit */
export async function open(visit) {
  const api = new TableApi(visit.path[0]);
  const [rules, watched] = await Promise.all([api.rules(), api.snapshot()]);
  const seat = soleSeat(watched);
  const snapshot = seat === undefined ? watched : await api.snapshot(seat);
  const past = await api.events(0, snapshot.version);
  const scene = await Scene.open(visit, rules, snapshot.seats);

  const sitting = new Sitting(scene, api, snapshot, past);
  scene.menuItems = () => [
    ...(sitting.referee?.menuItems() ?? []),
    button(scene.voice.say("page.replay.watch"), "play", `#/replay/${api.id}`),
    downloadButton(
      scene.voice,
      () => api.record(),
      (error) => sitting.complain(error),
    ),
  ];
  sitting.begin();
}

/** `#/claim/<id>/<seat>/<pass>`: a seat moves to this device. */

import { isRefused, TableApi } from "../net/api.js";

/** @param {import("../main.js").ScreenContext} context */
export async function open({ path: [id, seat, pass] }) {
  const api = new TableApi(id);
  try {
    await api.join(`/seats/${Number(seat)}/claims`, { pass });
  } catch (error) {
    const isHereAlready = async () => (await api.snapshot()).yours.includes(Number(seat));
    if (!isRefused(error, "bad_pass") || !(await isHereAlready())) throw error;
  }
  location.replace(`#/table/${id}`);
}

/** The shell's small line drawings, on a grid of 24. */

import { picture, svg } from "./dom.js";

const PATHS = {
  back: "M19 12H5M11 6l-6 6 6 6",
  book: "M12 6.5C10 4.8 7 4.3 3.5 4.5v14c3.5-.2 6.5.3 8.5 2 2-1.7 5-2.2 8.5-2v-14C17 4.3 14 4.8 12 6.5v14",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4h2M9 13v2M15 13v2",
  bulb: "M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7zM10 20h4",
  chat: "M6 4.5h12a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3h-6L7 21v-4.5H6a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3z",
  clock: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 7.5V12l3 2",
  close: "M6 6l12 12M18 6 6 18",
  crown: "M3.5 8 8 12l4-7 4 7 4.5-4-2 11h-13z",
  down: "M6 9l6 6 6-6",
  flag: "M5.5 21V4h13l-3 4.5 3 4.5h-13",
  invite: "M10 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM2.5 20.5c1-7 14-7 15 0M19.5 7v6M16.5 10h6",
  key: "M8 11a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM11.5 12.5 20 4M16.5 7.5l3 3",
  chain: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  people:
    "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20c1-6.5 12-6.5 13 0M16 5.5a3.3 3.3 0 0 1 0 6M18 15.5c2 .7 3.2 2.2 3.5 4.5",
  phone: "M8.5 3h7a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2",
  quill: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  television: "M3 5h18v12H3zM8 20.5h8",
  unplugged: "M3 9.5a14 14 0 0 1 18 0M6.5 13.5a8.5 8.5 0 0 1 11 0M12 18v.1M4 3.5l16 17",
  up: "M6 15l6-6 6 6",
  yes: "M4.5 12.5 10 18 19.5 6.5",
  bin: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13",
  download: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  eye: "M2.5 12C5 7.5 8 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.5 6.5-9.5 6.5s-7-2-9.5-6.5zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  folder: "M3.5 19V5.5H9l2 2.5h9.5v11z",
  home: "M3.5 11.5 12 4l8.5 7.5M6 10v10h4v-6h4v6h4V10",
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  menu: "M4 6.5h16M4 12h16M4 17.5h16",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1-7 14-7 15 0",
  play: "M7 4.5v15L19.5 12z",
  pin: "M12 21c-4.5-5-6.5-8-6.5-11.5a6.5 6.5 0 0 1 13 0C18.5 13 16.5 16 12 21zM12 9.5v.1",
  plus: "M12 5v14M5 12h14",
  printer: "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
  scales:
    "M12 4v16M8 20h8M5.5 7h13M2.5 14l3-7 3 7c-1.5 2-4.5 2-6 0zM15.5 14l3-7 3 7c-1.5 2-4.5 2-6 0z",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20",
  previous: "M15 5l-7 7 7 7",
  again: "M19.5 13A7.5 7.5 0 1 1 17 6.5L20 9M20 4v5h-5",
  skip: "M4 6v12l8-6zM13 6v12l8-6z",
  sliders:
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  silence: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  warning: "M12 4 21 20H3zM12 10v4M12 17v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return picture("0 0 24 24", svg("path", { d: PATHS[name] }), { class: "picture icon" });
}

/** The reactions' pictures. They are drawn, so that every device shows the same. */

import { picture } from "../kit/dom.js";

const HEAD = '<circle cx="16" cy="16" r="14" fill="#f7c948"/>';
const HAND =
  "M11 29c-4-1-6-5-7-10-.4-2 2-3 3-1l2 3V9c0-2 3-2 3 0V7c0-2 3-2 3 0v1c0-2 3-2 3 0v3c0-2 3-2 3 0v11c0 6-5 8-10 7z";

const FACES = {
  applause: `<path d="${HAND}" fill="#e9a93a" transform="translate(7 0) rotate(14 16 28)"/>
    <path d="${HAND}M12 9v7M15 8v8M18 11v5" fill="#f7c948" transform="rotate(-8 16 28)"/>`,
  laugh: `${HEAD}<path d="M8 13q3-4 6 0M18 13q3-4 6 0" fill="none"/>
    <path d="M8.5 17.5h15c-1 10.5-14 10.5-15 0z" fill="#fffaf0"/>`,
  wow: `${HEAD}<path d="M8.5 9q2-2 4.5-1M23.5 9q-2-2-4.5-1" fill="none"/>
    <path d="M11.5 13v.1M20.5 13v.1" stroke-width="3.6"/>
    <ellipse cx="16" cy="22" rx="3" ry="4" fill="#7d2413"/>`,
  ouch: `${HEAD}<path d="M9 10l4.5 3L9 15.5M23 10l-4.5 3 4.5 2.5M9.5 23l3.2-2.5L16 23l3.3-2.5 3.2 2.5" fill="none"/>`,
  thinking: `${HEAD}<path d="M8.5 10.5h5M18.5 8.5q3-2.5 5.5 0M12 23l8-2" fill="none"/>
    <path d="M12.5 14.5v.1M21.5 13.5v.1" stroke-width="3.4"/>`,
  heart: '<path d="M16 28C-4 15 6-2 16 9 26-2 36 15 16 28z" fill="#de3f32"/>',
};

export const REACTIONS = Object.keys(FACES);

/** @param {string} reaction */
export function face(reaction) {
  const art = FACES[/** @type {keyof typeof FACES} */ (reaction)] ?? HEAD;
  return picture("0 0 32 32", art, { class: "picture reaction-face" });
}

import { h } from "./dom.js";

const STROKES = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14.5 5l-7 7 7 7",
  talk: "M7 4.5h10a4 4 0 0 1 4 4v4a4 4 0 0 1-4 4h-5l-5 4v-4a4 4 0 0 1-4-4v-4a4 4 0 0 1 4-4zM8 10.5h.01M12 10.5h.01M16 10.5h.01",
  sound: "M4 9.5v5h3.5l5 4v-13l-5 4zM16 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12",
  muted: "M4 9.5v5h3.5l5 4v-13l-5 4zM16.5 9.5l5 5M21.5 9.5l-5 5",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  send: "M12 19V5M6 11l6-6 6 6",
  bracket: "M3 5h6v6H3M3 19h12V8H9M15 13.5h6",
  crown: "M4.5 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1.5 11z",
  bot: "M8 8h8a3.5 3.5 0 0 1 3.5 3.5v4A3.5 3.5 0 0 1 16 19H8a3.5 3.5 0 0 1-3.5-3.5v-4A3.5 3.5 0 0 1 8 8zM12 8V4.5M9 12.5v2M15 12.5v2",
  eye: "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
};

/** @typedef {keyof typeof STROKES} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: STROKES[name] }));

// The 52 faces, drawn as SVG on a card of 100 by 140.

/** Each about the origin, in a box of 100. @type {Record<string, string>} */
export const SUIT_SHAPES = {
  c: "M-5 8A22 22 0 1 1-17-9A23 23 0 1 1 17-9A22 22 0 1 1 5 8C5 30 9 41 19 50H-19C-9 41-5 30-5 8Z",
  d: "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
  h: "M0 48C-12 26-47 6-47-21C-47-50-8-55 0-24C8-55 47-50 47-21C47 6 12 26 0 48Z",
  s: "M0-51C12-29 45-12 45 12C45 36 14 40 4 21C5 35 9 43 18 50H-18C-9 43-5 35-4 21C-14 40-45 36-45 12C-45-12-12-29 0-51Z",
};

/** Strokes in a box of 16 by 24, so that they look the same whatever fonts a phone has. @type {Record<string, string>} */
const RANK_SHAPES = {
  A: "M0 24L8 0l8 24M3 17h10",
  2: "M1 6C1-2 15-2 15 6.5C15 12 5 17 1 24h14.5",
  3: "M2 0h12.5L7 9.5C18 9 18 24 7.5 24Q2.5 24 .5 20",
  4: "M12 24V0L0 17h16.5",
  5: "M14 0H3L2 11C18 4 20 24 7.5 24Q3 24 1 20.5",
  6: "M12 0Q1 3 1 16.5a7.2 7.5 0 1 0 14.4 0a7.2 7.5 0 0 0-14.4 0",
  7: "M.5 0h15Q7 12 6 24",
  8: "M8 11a6 5.5 0 1 1 .01 0a7.2 6.5 0 1 1-.02 0",
  9: "M4 24Q15 21 15 7.5a7.2 7.5 0 1 0-14.4 0a7.2 7.5 0 0 0 14.4 0",
  10: "M-1.5 0v24M5.5 7c0-9.3 12-9.3 12 0v10c0 9.3-12 9.3-12 0z",
  J: "M7 0h6v17C13 26 1 26 1 18",
  Q: "M.5 8c0-10.7 15-10.7 15 0v8c0 10.7-15 10.7-15 0zM9 17l8 8.5",
  K: "M1.5 0v24M15 0L2 14.5M7 10l8.5 14",
};

/** Pairs of pips by their heights, then the single ones down the middle. @type {Record<string, number[][]>} */
const PIPS = {
  2: [[], [38, 102]],
  3: [[], [32, 70, 108]],
  4: [[30, 110], []],
  5: [[30, 110], [70]],
  6: [[30, 70, 110], []],
  7: [[30, 70, 110], [50]],
  8: [
    [30, 70, 110],
    [50, 90],
  ],
  9: [[25, 53, 87, 115], [70]],
  10: [
    [24, 56, 84, 116],
    [40, 100],
  ],
};

const [RED, BLACK, GOLD, NAVY, SKIN, PAPER] = ["#cf1f35", "#1b1d29", "#efb63b", "#27498c", "#fbdcb9", "#fffdf7"];

/** @type {(d: string, fill: string) => string} */
const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
/** @type {(d: string, colour: string, width: number) => string} */
const stroke = (d, colour, width) => `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
/** @type {(suit: string, x: number, y: number, size: number, turn?: number) => string} */
const pip = (suit, x, y, size, turn = 0) =>
  `<path transform="translate(${x} ${y}) scale(${size / 100}) rotate(${turn})" d="${SUIT_SHAPES[suit]}"/>`;
/** @param {string} half */
const bothWaysUp = (half) => `${half}<g transform="rotate(180 50 70)">${half}</g>`;

const HEAD = shape("M-10 25h20v11c0 15-20 15-20 0z", SKIN);
const EYES = stroke("M-4.5 33v1M4.5 33v1", BLACK, 2.3);

/** A bust about x = 0, above its robe. @type {Record<string, (robe: string, trim: string) => string>} */
const COURTS = {
  J: (robe, trim) =>
    shape("M-13 24h26c0 8 4 14 1 19h-28c-3-5 1-11 1-19z", "#b8702a") +
    shape("M-12 50l4-6h16l4 6-6 7-6-5-6 5z", PAPER) +
    HEAD +
    EYES +
    stroke("M-3 41q4 2 7-1.5", RED, 1.4) +
    shape("M4 20C7 10 16 8 25 10C21 17 14 21 4 20z", GOLD) +
    shape("M-13 26C-24 17-8 11 3 14c10 2 14 6 10 12z", robe) +
    stroke("M-12 26h24", trim, 3.6),
  Q: (robe) =>
    shape(
      "M-11 22h22c7 10 3 17 8 26c2 7-7 9-12 5h-14c-5 4-14 2-12-5c5-9 1-16 8-26z",
      robe === RED ? "#c9792a" : "#4a2c22",
    ) +
    shape("M-4 44h8l5 9q-9 10-18 0z", SKIN) +
    HEAD +
    EYES +
    shape("M-3.5 41q3.5-2 7 0q-3.5 4-7 0z", RED) +
    stroke("M-7 54q7 7 14 0", GOLD, 2) +
    shape("M-11 27l-4-12 8 5 7-9 7 9 8-5-4 12q-11-4-22 0z", GOLD) +
    stroke("M-15 14v.1M0 11v.1M15 14v.1M0 20.5v.1", robe, 3.6),
  K: (robe) =>
    shape("M-12 24h24c1 8 6 14 3 21h-30c-3-7 2-13 3-21z", "#9aa0ad") +
    shape("M-22 55l10-8h24l10 8-22 9z", PAPER) +
    HEAD +
    EYES +
    shape("M-11 36q4 4 11 1.5q7 2.5 11-1.5c1 11-5 17-11 21c-6-4-12-10-11-21z", "#9aa0ad") +
    stroke("M-2.5 43h5", BLACK, 1.4) +
    shape("M-12 27l-3-16 8 7 7-8 7 8 8-7-3 16z", GOLD) +
    stroke("M-6.5 23v.1M0 23v.1M6.5 23v.1", robe, 3),
};

/** @param {string} rank @param {string} suit @param {boolean} red */
function court(rank, suit, red) {
  const [robe, trim] = red ? [RED, NAVY] : [NAVY, RED];
  const panel = shape(
    "M37 6H89q5 0 5 5V69q0 5-5 5H68V129q0 5-5 5H11q-5 0-5-5V71q0-5 5-5H32V11q0-5 5-5z",
    red ? "#fdecd2" : "#e7edf6",
  );
  const body =
    shape("M32 71C33 57 42 52 53 49H71C82 52 90 58 91 74H62z", robe) + stroke("M44 56l6 14M80 56l-3 16", GOLD, 2.5);
  const half = `<g transform="translate(62)">${COURTS[rank](robe, trim)}</g><g fill="${PAPER}">${pip(suit, 63, 68.5, 8)}</g>`;
  return panel + bothWaysUp(body) + bothWaysUp(half);
}

/** @param {string} rank @param {string} suit @param {boolean} red */
function middle(rank, suit, red) {
  if (rank in COURTS) return court(rank, suit, red);
  if (rank === "A") return pip(suit, 50, 70, 46);
  const [pairs, singles] = PIPS[rank];
  const size = pairs.length ? 18 : 25;
  const at = (/** @type {number} */ x) => (/** @type {number} */ y) => pip(suit, x, y, size, y > 70 ? 180 : 0);
  return [...pairs.map(at(39.5)), ...pairs.map(at(60.5)), ...singles.map(at(50))].join("");
}

/** @type {Map<string, string>} */
const drawn = new Map();

/** As an image's address, so that the browser paints each face once. @param {string} card */
export function face(card) {
  if (!drawn.has(card)) {
    const [rank, suit] = [card.slice(0, -1), card.slice(-1)];
    const ink = "dh".includes(suit) ? RED : BLACK;
    const index = `<g transform="translate(8.5 9)">${stroke(RANK_SHAPES[rank], ink, 4.4)}</g>${pip(suit, 16.5, 49, 20)}`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" fill="${ink}" stroke-linecap="round" stroke-linejoin="round">${middle(rank, suit, ink === RED)}${bothWaysUp(index)}</svg>`;
    drawn.set(card, `data:image/svg+xml,${encodeURIComponent(svg)}`);
  }
  return drawn.get(card);
}

import { h } from "./dom.js";
import { number } from "./words.js";

const COLOURS = [500, 100, 50, 10];
const TALLEST = 7;

/** @param {number} amount */
export const chipColour = (amount) => `chip-${COLOURS.find((value) => value <= amount) ?? 10}`;

/** A bet, as the fewest chips that make it. @param {number} amount */
export function stack(amount) {
  const chips = [];
  let left = amount;
  for (const value of COLOURS) {
    for (; left >= value && chips.length < TALLEST; left -= value) chips.push(value);
  }
  return h(
    "span.stack",
    {},
    h(
      "span.chips",
      {},
      chips.map((value, at) => h("i.chip", { key: `${at} ${value}`, class: chipColour(value), vars: { at } })),
    ),
    amount > 0 && h("span.amount", {}, number(amount)),
  );
}

/** @import { Props } from "./dom.js" */
/** @import { StreetView } from "./types.js" */
import { h } from "./dom.js";
import { face, SUIT_SHAPES } from "./faces.js";
import { state } from "./state.js";
import { _ } from "./words.js";

export const SUITS = ["c", "d", "h", "s"];

/** @param {string} suit */
export const suitName = (suit) => ({ c: _("Clubs"), d: _("Diamonds"), h: _("Hearts"), s: _("Spades") })[suit] ?? "";

/** @param {string} card */
export function cardName(card) {
  const sign = card.slice(0, -1);
  const rank = { A: _("Ace"), J: _("Jack"), Q: _("Queen"), K: _("King") }[sign] ?? sign;
  return _("{rank} of {suit}", { rank, suit: suitName(card.slice(-1)) });
}

/** With its power, where the table's powers are its own. @param {string} name */
export function markedName(name) {
  const mark = markOf(name);
  return mark ? _("{card} ({power})", { card: cardName(name), power: mark.label }) : cardName(name);
}

/** @param {string} name */
const markOf = (name) => /** @type {StreetView | null} */ (state.view)?.marks?.[name];

/** A button, if it has an `onclick`. @param {string} name @param {Props} props */
export function card(name, props = {}) {
  const mark = markOf(name);
  const kind = props.onclick ? { type: "button" } : { role: "img" };
  return h(
    props.onclick ? "button.card" : "span.card",
    { key: name, "data-card": name, "aria-label": markedName(name), ...kind, ...props },
    h("img", { src: face(name), alt: "", draggable: "false" }),
    mark && h("span.mark", { class: mark.power.startsWith("fire") && "hot", "aria-hidden": true }, mark.sign),
  );
}

/** @param {Props} props */
export const cardBack = (props = {}) => h("span.card.back", props);

/** @param {string} suit */
export const suitSign = (suit) =>
  h(
    "svg.suit",
    { class: "dh".includes(suit) && "red", viewBox: "-54 -54 108 108", "aria-hidden": true },
    h("path", { d: SUIT_SHAPES[suit] }),
  );

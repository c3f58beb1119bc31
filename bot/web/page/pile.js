// The middle of the felt: the deck, the pile, the suit, the direction of play and the fire.
/** @import { Run } from "./run.js" */
import { card, cardBack, cardName, suitName, suitSign } from "./cards.js";
import { pending, send } from "./commands.js";
import { h } from "./dom.js";
import { arrive } from "./replay.js";
import { _, number } from "./words.js";

const ARROWS = "M-28-36.5A46 46 0 0 1 24-39.2m-7 1l7-1-2.6-6.6M28 36.5A46 46 0 0 1-24 39.2m7-1l-7 1 2.6 6.6";
const FLAME = "M20 0C23 14 38 22 38 40a18 19 0 0 1-36 0c0-8 4-13 8-18c1 5 2 7 5 8C13 18 14 8 20 0z";
const FULL_BLAZE = 12;

/** @param {Run} run */
export function middle({ view, cards, sent }) {
  const laid = sent ? cards : [];
  const pile = [...view.pile.filter((name) => !laid.includes(name)), ...laid];
  const draw = !cards.length && view.choices.find(({ kind }) => kind === "draw");
  const top = pile[pile.length - 1];
  const suit = sent ? top.slice(-1) : view.suit;
  const direction = view.direction > 0 ? _("Play goes clockwise") : _("Play goes anticlockwise");
  return h(
    "div.middle",
    { vars: { heat: Math.min(1, view.fire / FULL_BLAZE) } },
    h(
      "svg.direction",
      { viewBox: "-50 -50 100 100", class: view.direction < 0 && "reversed", role: "img", "aria-label": direction },
      h("path", { d: ARROWS }),
    ),
    h(
      "div.deck",
      {
        role: "img",
        "aria-label": _("Deck: {count}", { count: view.deck }),
        class: !view.deck && "empty",
        onclick: !draw ? null : () => pending().length || send(draw.line),
      },
      cardBack(),
      h("span.count", {}, number(view.deck)),
    ),
    h(
      "div.pile",
      { role: "img", "aria-label": _("Top card: {card}", { card: cardName(top) }) },
      view.fire > 0 && flames(),
      pile.map((name) =>
        card(name, { role: null, "aria-label": null, vars: scatter(name), enter: (node) => arrive(node, name) }),
      ),
    ),
    h(
      "span.active-suit",
      {
        key: suit,
        class: suit !== top.slice(-1) && "named",
        role: "img",
        "aria-label": _("Suit: {suit}", { suit: suitName(suit) }),
      },
      suitSign(suit),
    ),
    view.fire > 0 && h("p.fire", { key: view.fire }, _("Pick up {fire}", { fire: view.fire })),
  );
}

/** Each card always lands at its own angle. @param {string} name */
function scatter(name) {
  const seed = [...name].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 7);
  return { r: `${(seed % 23) - 11}deg`, x: `${(seed % 7) - 3}%`, y: `${(seed % 5) - 2}%` };
}

function flames() {
  const flame = (/** @type {number} */ place) =>
    h(
      "svg",
      { viewBox: "0 0 40 60", vars: { place, rise: 1 - Math.abs(place) * 0.2 } },
      h("path", { d: FLAME }),
      h("path.core", { d: FLAME }),
    );
  return h("span.flames", {}, [-2, 2, -1, 1, 0].map(flame));
}

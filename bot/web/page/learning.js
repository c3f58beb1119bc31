// For someone who has never played: the tutorial's lessons, and a short guide that needs no seat of its own.
/** @import { Lesson } from "./types.js" */
import { button } from "./buttons.js";
import { card } from "./cards.js";
import { send } from "./commands.js";
import { h } from "./dom.js";
import { openSheet } from "./sheet.js";
import { _ } from "./words.js";

/** @param {Lesson} shown */
export function lesson({ title, tip }) {
  return h(
    "section.lesson",
    { "aria-label": _("Lesson") },
    h("h2", {}, title),
    button({ label: _("Skip the tutorial"), style: "small" }, () => send("/leave")),
    h("p", {}, tip),
  );
}

export const guideButton = (style = "") =>
  button({ label: _("How to play"), style }, () => openSheet({ kind: "own", title: _("How to play"), draw: guide }));

function guide() {
  const points = [
    ["7c 7h", _("Match"), _("Lose all your cards to win. A card goes on its own suit or rank. Can't go? Draw 1.")],
    ["5h 6h 6s", _("Run"), _("One turn can go on: same suit one up or down, or same rank.")],
    [
      "2s Js Jh",
      _("Fire"),
      _("A 2 means pick up 2, and a black Jack 5. Pass it on with another, or wipe it with a red Jack."),
    ],
    [
      "Ac 8d Ks",
      _("Power cards"),
      _("An Ace names the suit, an 8 skips and a King reverses. Cover a Queen with her suit."),
    ],
    ["4c", _("Last Card"), _("Call it the turn before you go out, or you draw 1 instead.")],
  ];
  const point = (/** @type {string[]} */ [cards, title, text]) =>
    h(
      "li",
      {},
      h(
        "span.example",
        { "aria-hidden": true },
        cards.split(" ").map((name) => card(name)),
      ),
      h("p", {}, h("strong", {}, title), " ", text),
    );
  return [
    h("ul.guide", {}, points.map(point)),
    h("p.notice", {}, _("That's the usual game. A table may have house rules.")),
    button({ label: _("This room's rules") }, () => send("/rules", { title: _("Rules") })),
  ];
}

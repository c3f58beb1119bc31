// A tournament's stages, each table of which can be looked at.
/** @import { BracketView, Heat, View } from "./types.js" */
import { button, choiceButton } from "./buttons.js";
import { dock, gameChoices, waitingFor } from "./dock.js";
import { classes, find, h } from "./dom.js";
import { icon } from "./icons.js";
import { confetti, spotOf } from "./motion.js";
import { avatar, felt } from "./seats.js";
import { visit } from "./session.js";
import { play } from "./sound.js";
import { state } from "./state.js";
import { rich } from "./text.js";
import { announce } from "./toast.js";
import { _ } from "./words.js";

/** @param {View | null} view @returns {view is BracketView} */
export const isBracket = (view) => view !== null && "bracket" in view && view.bracket !== null;

/** @param {View | null} before @param {BracketView} view */
export function followBracket(before, view) {
  if (view.champion === null || !before || (isBracket(before) && before.champion !== null)) return;
  announce(crowned(view, view.champion));
  confetti(spotOf(find(".felt")));
  play("win");
}

/** @param {BracketView} view @param {number} champion */
const crowned = (view, champion) => _("{name} is the champion", { name: view.seats[champion].name });

/** @param {BracketView} view */
export function bracket(view) {
  return [
    felt(
      "tournament",
      h(
        "div.bracket",
        { key: `${view.champion}`, role: "group", "aria-label": _("Bracket"), tabindex: 0, enter: scrollToTheAction },
        view.champion !== null &&
          h("h2.champion", {}, icon("crown"), h("span", {}, rich(crowned(view, view.champion)))),
        h(
          "div.stages",
          {},
          view.bracket.map((heats) =>
            h(
              "div.stage",
              {},
              heats.map((each) => heat(view, each)),
            ),
          ),
        ),
      ),
    ),
    dock(
      view,
      [view.pot > 0 && h("p.notice", {}, _("Pot: {chips}", { chips: view.pot })), waitingFor(view)],
      gameChoices(view).map((choice) => choiceButton(choice)),
    ),
  ];
}

/** @param {HTMLElement} node */
function scrollToTheAction(node) {
  const heat = find(".live:has(.you)", node) ?? find(".live", node);
  if (heat)
    node.scrollTop = heat.getBoundingClientRect().top - node.getBoundingClientRect().top - node.clientHeight / 3;
}

/** @param {BracketView} view @param {Heat} heat */
function heat(view, { code, title, seats, winner, done }) {
  const own = code === state.own?.code;
  const entrant = (/** @type {number} */ at) =>
    h(
      "li",
      { class: classes({ winner: at === winner, beaten: done && at !== winner, you: at === view.you }) },
      avatar(view.seats[at], at),
      h("bdi", {}, view.seats[at].name),
      at === winner && h("span", { role: "img", "aria-label": _("Winner") }, icon("crown")),
    );
  const label = own ? _("Your table") : done ? _("Result") : _("Watch");
  return h(
    "section.heat",
    { "aria-label": title, class: classes({ live: code && !done, undrawn: !seats.length }) },
    h(
      "div.heat-head",
      {},
      h("h2", {}, title),
      code &&
        button({ label, style: done ? "small" : "small primary" }, () => visit(code), {
          "aria-label": `${label}: ${title}`,
        }),
    ),
    seats.length ? h("ul", {}, seats.map(entrant)) : h("p", {}, _("Waiting for the winners")),
  );
}

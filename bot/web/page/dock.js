// What is under the thumb, below the felt.
/** @import { Child } from "./dom.js" */
/** @import { View } from "./types.js" */
import { nudge } from "./away.js";
import { choiceButton } from "./buttons.js";
import { secondsUntil } from "./clock.js";
import { h } from "./dom.js";
import { waysOn } from "./endings.js";
import { howToJoin } from "./invite.js";
import { state } from "./state.js";
import { reactions, talkButton } from "./talk.js";
import { rich } from "./text.js";
import { _ } from "./words.js";

/** @param {View} view @param {Child} content @param {Child} actions */
export function dock(view, content, actions) {
  const isIdle = Array.isArray(actions) && !actions.length && view.menu.length > 0;
  return h(
    "section.dock",
    { "aria-label": _("Controls"), tabindex: -1, "data-home": "" },
    asks(view),
    nudge(view),
    content,
    view.phase === "closed" && state.view === state.own
      ? h("div.actions", {}, waysOn())
      : view.me
        ? h("div.actions", {}, isIdle ? reactions() : actions, talkButton(view))
        : howToJoin(view),
  );
}

/** The game's own choices, for its dock to lay out. @param {View} view */
export const gameChoices = (view) => view.choices.filter(({ kind }) => kind !== "door");

/** Who waits to be let in. It is above the game's buttons, so that those don't move. @param {View} view */
function asks(view) {
  const offered = view.choices.filter(({ kind }) => kind === "door");
  return (
    offered.length > 0 &&
    h(
      "div.ask.door",
      { role: "group", "aria-label": _("Waiting to be let in") },
      h("p", {}, _("Waiting to be let in")),
      offered.map((choice) => choiceButton(choice, { style: `small ${choice.style}` })),
    )
  );
}

/** Why nothing is happening, or how soon something will. @param {View} view */
export function waitingFor(view) {
  const seconds = view.next_at && view.phase === "between" && Math.ceil(secondsUntil(view.next_at));
  const text = seconds ? _("Next deal in {seconds} s", { seconds }) : view.notice;
  return text && h("p.notice", {}, rich(text));
}

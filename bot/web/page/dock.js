// What is under the thumb, below the felt.
/** @import { Child } from "./dom.js" */
/** @import { View } from "./types.js" */
import { secondsUntil } from "./clock.js";
import { h } from "./dom.js";
import { howToJoin } from "./invite.js";
import { reactions, talkButton } from "./talk.js";
import { rich } from "./text.js";
import { _ } from "./words.js";

/** @param {View} view @param {Child} content @param {Child} actions */
export function dock(view, content, actions) {
  const isIdle = Array.isArray(actions) && !actions.length && view.menu.length > 0;
  return h(
    "section.dock",
    { "aria-label": _("Controls"), tabindex: -1, "data-home": "" },
    content,
    view.me ? h("div.actions", {}, isIdle ? reactions() : actions, talkButton(view)) : howToJoin(view),
  );
}

/** Why nothing is happening, or how soon something will. @param {View} view */
export function waitingFor(view) {
  const seconds = view.next_at && view.phase === "between" && Math.ceil(secondsUntil(view.next_at));
  const text = seconds ? _("Next deal in {seconds} s", { seconds }) : view.notice;
  return text && h("p.notice", {}, rich(text));
}

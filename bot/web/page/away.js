// Guests whose page is closed or hidden. No chat tells them of their turn, so the table does.
/** @import { View } from "./types.js" */
import { button } from "./buttons.js";
import { secondsUntil } from "./clock.js";
import { h } from "./dom.js";
import { absolute, share, waysToShare } from "./share_sheet.js";
import { openSheet } from "./sheet.js";
import { rich } from "./text.js";
import { _ } from "./words.js";

/** @param {View} view @param {number} at */
export function isAway(view, at) {
  const from = view.seats[at].away_at;
  return at !== view.you && from !== null && secondsUntil(from) === 0;
}

/** Offers to fetch the guests who are away while the table waits for them. @param {View} view */
export function nudge(view) {
  const names = view.seats.filter((seat, at) => seat.clock && isAway(view, at)).map((seat) => seat.name);
  if (!names.length || !view.invite || view.paused) return null;
  const name = names.join(", ");
  const shared = { text: _("{name}, it's your go", { name }), url: absolute(view.invite) };
  const draw = () => h("div.invite", {}, h("p.message", {}, rich(shared.text)), waysToShare(shared, _("Copy")));
  const open = () => {
    openSheet({ kind: "own", title: _("Nudge"), draw });
    share(shared);
  };
  return h(
    "div.ask",
    {},
    h("p", {}, rich(_("Away: {name}", { name }))),
    button({ label: _("Nudge"), style: "primary small" }, open),
  );
}

// The ways on from a table that is over.
import { button } from "./buttons.js";
import { send } from "./commands.js";
import { h } from "./dom.js";
import { isGuest, state } from "./state.js";
import { initData } from "./telegram.js";
import { _ } from "./words.js";

/** Home is for all but those who are known to play from a chat, where they would be strangers. */
export function homeLink() {
  const hasChat = initData || (state.own?.me && !isGuest());
  return !hasChat && h("a.button", { href: "home" }, _("Home"));
}

export function waysOn() {
  const opens = (/** @type {string} */ label, /** @type {string} */ line, style = "") =>
    button({ label, style }, () => send(line, { title: label, byCookie: true }));
  return [
    isGuest() && [opens(_("Host a table"), "/host", "primary"), opens(_("Play the computer"), "/opponents")],
    homeLink(),
  ];
}

// How to join this table, and how to pass that on.
/** @import { View } from "./types.js" */
import { button } from "./buttons.js";
import { h } from "./dom.js";
import { toast } from "./toast.js";
import { _ } from "./words.js";

/** @param {View} view */
export const roomCode = (view) =>
  h(
    "p.code",
    { role: "img", "aria-label": _("Room code {code}", { code: view.room }) },
    [...view.room].map((letter) => h("span", {}, letter)),
  );

/** @param {View} view */
export function joinLinks(view) {
  return view.join.map(({ label, url }) =>
    h(
      "a.button.primary",
      { href: url, target: "_blank", rel: "noopener noreferrer" },
      _("Join on {platform}", { platform: label }),
    ),
  );
}

/** For a watcher. @param {View} view */
export function howToJoin(view) {
  return (
    view.free > 0 &&
    h(
      "section.how-to-join",
      { "aria-label": _("How to join") },
      h("p", {}, _("Want in? Send the bot /join {code}", { code: view.room })),
      h("div.row", {}, joinLinks(view)),
    )
  );
}

/** @param {View} view */
export function invite(view) {
  const text = [
    _("Cards? Send the bot this code: {code}", { code: view.room }),
    ...view.join.map(({ label, url }) => `${label}: ${url}`),
    ...(view.watch ? [_("Just watching? {url}", { url: view.watch })] : []),
  ].join("\n");
  return h(
    "div.invite",
    {},
    roomCode(view),
    h("p.message", {}, text),
    h(
      "div.row",
      {},
      "share" in navigator &&
        button({ label: _("Share"), style: "primary" }, () => navigator.share({ text }).catch(() => {})),
      button({ label: _("Copy the invite") }, () => copy(text)),
    ),
    view.watch &&
      h(
        "div.row",
        {},
        button({ label: _("Copy the watch link") }, () => copy(view.watch ?? "")),
      ),
  );
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast(_("Copied."));
  } catch {
    toast(_("This browser won't copy it. Select the text and copy that."));
  }
}

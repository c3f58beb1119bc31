// How to join this table, and how to pass that on.
/** @import { View } from "./types.js" */
import { insist } from "./api.js";
import { button } from "./buttons.js";
import { send } from "./commands.js";
import { h } from "./dom.js";
import { absolute, copy, share, waysToShare } from "./share_sheet.js";
import { openSheet } from "./sheet.js";
import { redraw, state } from "./state.js";
import { _ } from "./words.js";

/** @param {View} view */
export const roomCode = (view) =>
  h(
    "p.code",
    { role: "img", "aria-label": _("Room code {code}", { code: view.room }) },
    [...view.room].map((letter) => h("span", {}, letter)),
  );

/** For a watcher. @param {View} view */
export function howToJoin(view) {
  /** @param {View["join"][0]} way */
  const inChat = ({ label, url }) =>
    h(
      "a.button",
      { href: url, target: "_blank", rel: "noopener noreferrer" },
      _("Join on {platform}", { platform: label }),
    );
  return (
    view.free > 0 &&
    h(
      "section.how-to-join",
      { "aria-label": _("How to join") },
      h("p", {}, _("Want in? The code is {code}", { code: view.room })),
      h(
        "div.row",
        {},
        h("a.button.primary", { href: `home?code=${view.room}` }, _("Join here")),
        view.join.map(inChat),
      ),
    )
  );
}

/** The last QR code that came, and the invite that it holds. */
let qr = { invite: "", image: "" };

/** @param {string} link */
const invitation = (link) => ({ text: _("Cards? Take a seat:"), url: absolute(link) });

/** One tap opens the phone's share sheet, with the other ways behind it. */
export function openInvite() {
  const link = state.own?.invite;
  if (!link) return void send("/invite", { title: _("Invite") });
  openSheet({ kind: "invite", title: _("Invite") });
  share(invitation(link));
}

/** @param {View} view */
export function invite({ invite: link, watch }) {
  if (!link) return null;
  return h(
    "div.invite",
    { key: link, enter: () => fetchQr(link) },
    h("div.qr", {}, qr.invite === link && h("img", { src: qr.image, alt: _("QR code of the invite") })),
    h("p.notice", {}, _("Friends scan this or tap the link, give a name, and they're in.")),
    waysToShare(invitation(link), _("Copy the invite")),
    watch && watchButton(watch),
  );
}

/** @param {string} link */
export const watchButton = (link) => button({ label: _("Copy the watch link") }, () => copy(absolute(link)));

/** @param {string} link */
async function fetchQr(link) {
  if (qr.invite === link) return;
  // Without it, the other ways still work.
  const answer = await insist("qr").catch(() => null);
  if (answer) qr = { invite: link, image: answer.image };
  redraw();
}

// The sheet that slides over the table: the menu, talk, the invite, or the bot's answer to a command.
/** @import { Message, View } from "./types.js" */
/** @import { Sheet } from "./sheet.js" */
import { button, iconButton } from "./buttons.js";
import { send } from "./commands.js";
import { find, h, render } from "./dom.js";
import { invite } from "./invite.js";
import { keyList } from "./keyboard.js";
import { menu, reportForm, saveForm } from "./menu.js";
import { closeSheet, openSheet, sheet } from "./sheet.js";
import { isMyTurn, redraw } from "./state.js";
import { talk } from "./talk.js";
import { rich } from "./text.js";
import { _ } from "./words.js";

const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
const MARKS = new Map([
  ["bold", "strong"],
  ["mono", "code"],
]);
/** @type {Sheet | null} */
let shown = null;

dialog.addEventListener("close", redraw);
dialog.addEventListener("click", ({ target }) => target === dialog && closeSheet());

/** @param {View | null} view */
export function drawSheet(view) {
  // The browser closes it on Escape or Back, and may say so only after the next redraw.
  if (sheet && sheet === shown && !dialog.open) closeSheet();
  shown = sheet;
  if (!sheet || !(view || sheet.kind === "replies")) {
    dialog.close();
    return render(dialog, null);
  }
  render(dialog, [
    h(
      "div.sheet-head",
      {},
      h("h2", { id: "sheet-title" }, rich(sheet.title)),
      view && isMyTurn(view) && button({ label: _("Your turn"), style: "primary small" }, closeSheet),
      iconButton("close", _("Close"), closeSheet),
    ),
    h(
      "div.sheet-body",
      {
        key: sheet.title,
        tabindex: 0,
        role: "group",
        "aria-labelledby": "sheet-title",
        "data-home": "",
      },
      body(sheet, view),
    ),
    h("div.toasts", { role: "status", unmanaged: true }),
    h("div.announcer.unseen", { "aria-live": "polite", unmanaged: true }),
  ]);
  if (!dialog.open) dialog.showModal();
}

/** An answer may come after the table has gone. @param {Sheet} sheet @param {View | null} view */
function body({ kind, title, replies = [], draw = () => null }, view) {
  if (kind === "replies" || !view) return replies.map((reply) => message(reply, title));
  return { menu, talk, invite, report: reportForm, save: saveForm, keys: keyList, own: draw }[kind](view);
}

/** @param {Message} message @param {string} title */
function message({ spans, buttons }, title) {
  /** @param {Message["buttons"][0][0]} key */
  const draw = ({ label, style, line = "", url, by_cookie: byCookie }) =>
    url
      ? h("a.button", { href: url, target: "_blank", rel: "noopener noreferrer" }, label)
      : button({ label, style }, () =>
          line === "/saverules" ? openSheet({ kind: "save", title: label }) : send(line, { title, byCookie }),
        );
  return [
    h(
      "p.message",
      {},
      spans.map(({ text, kind }) => h(MARKS.get(kind) ?? "span", {}, rich(text))),
    ),
    buttons.map((row) => h("div.row", {}, row.map(draw))),
  ];
}

/** @import { View } from "./types.js" */
import { button, choiceButton } from "./buttons.js";
import { send } from "./commands.js";
import { h } from "./dom.js";
import { homeLink, inviteLink } from "./endings.js";
import { openInvite, watchButton } from "./invite.js";
import { guideButton } from "./learning.js";
import { openSheet } from "./sheet.js";
import { rich } from "./text.js";
import { _ } from "./words.js";

/** @param {View} view */
export function menu(view) {
  const openReport = () => openSheet({ kind: "report", title: _("Report a bug") });
  const openKeys = () => openSheet({ kind: "keys", title: _("Keyboard") });
  const entries = (/** @type {boolean} */ leaves) =>
    view.menu.filter(({ line }) => (line === "/leave") === leaves).map((choice) => choiceButton(choice));
  return [
    terms(view),
    h(
      "div.menu",
      {},
      inviteLink(),
      entries(false),
      view.menu.length > 0 && view.game !== "classic" && guideButton(),
      view.invite ? button({ label: _("Invite") }, openInvite) : view.watch && watchButton(view.watch),
      view.menu.length > 0 && [
        button({ label: _("Report a bug") }, openReport),
        button({ label: _("Keyboard"), style: "for-keyboards" }, openKeys),
      ],
      homeLink(),
      entries(true),
    ),
  ];
}

/** @param {View} view */
export const terms = (view) =>
  h(
    "div.terms",
    {},
    view.terms.map((line) => h("p", {}, rich(line))),
  );

export function saveForm() {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send(`/saverules ${new FormData(event.target).get("name")}`, { title: _("Save and share") });
  };
  return h(
    "form.report",
    { onsubmit },
    h("label", { for: "name" }, _("What do you call these rules?")),
    h("input", { id: "name", name: "name", maxlength: 24, dir: "auto", enter: (node) => node.focus() }),
    h("button.button.primary", {}, _("Save")),
  );
}

export function reportForm() {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    send(`/report ${new FormData(event.target).get("words")}`, { title: _("Report a bug") });
  };
  return h(
    "form.report",
    { onsubmit },
    h("label", { for: "report" }, _("What went wrong? The round and its talk are sent with your words.")),
    h("textarea", { id: "report", name: "words", rows: 4, required: true, dir: "auto", enter: (node) => node.focus() }),
    h("button.button.primary", {}, _("Send")),
  );
}

// Classic Blackjack's controls: chips between deals, and decisions during them.
/** @import { Choice, ClassicView } from "./types.js" */
import { button, choiceButton } from "./buttons.js";
import { chipColour } from "./chips.js";
import { secondsUntil } from "./clock.js";
import { pending, send } from "./commands.js";
import { dock, gameChoices } from "./dock.js";
import { h } from "./dom.js";
import { openInvite } from "./invite.js";
import { countdown } from "./seats.js";
import { play } from "./sound.js";
import { isMyTurn } from "./state.js";
import { _, number } from "./words.js";

const SHORTCUTS = new Map([
  ["/hit", "H"],
  ["/stand", "S"],
  ["/double", "D"],
  ["/split", "P"],
]);

/** What has been tapped, and is not yet in the view. @param {ClassicView} view */
export const pendingChips = (view) =>
  pending().reduce((sum, line) => sum + (view.choices.find((choice) => choice.line === line)?.amount ?? 0), 0);

/** @param {ClassicView} view */
export function betting(view) {
  const chips = view.choices.filter(({ kind }) => kind === "chip");
  const buttons = gameChoices(view).filter(({ kind }) => kind !== "chip");
  const styled = buttons.filter(({ style }) => style);
  const main = styled.length ? styled : buttons.filter(({ line }) => ["/bet same", "/resume"].includes(line));
  const rest = buttons.filter((choice) => !main.includes(choice));
  const idle =
    view.you !== null &&
    view.phase !== "closed" &&
    !main.length &&
    button(
      {
        label: view.phase === "playing" ? _("Waiting for the others.") : _("Tap a chip to bet"),
        style: "main",
        off: true,
      },
      () => {},
    );
  return dock(
    view,
    [
      status(view),
      view.you !== null && [
        h("div.rack", { role: "group", "aria-label": _("Chips") }, chips.map(chip)),
        h(
          "div.row.extras",
          {},
          rest.map((choice) => choose(choice, "small")),
          // Classic has no lobby to invite from.
          view.invite &&
            view.seats.length === 1 &&
            !view.round &&
            button({ label: _("Invite"), style: "small" }, openInvite),
        ),
      ],
    ],
    idle || main.map((choice) => choose(choice, `main ${choice.kind === "decision" ? choice.style : "primary"}`)),
  );
}

/** @param {ClassicView} view */
function status(view) {
  const words = view.paused ? _("Paused") : view.notice || view.question;
  const seconds = view.next_at && Math.ceil(secondsUntil(view.next_at));
  return h(
    "div.status",
    { class: isMyTurn(view) && "mine" },
    words && h("h2", {}, words),
    view.you !== null && countdown(view.seats[view.you]),
    seconds ? h("p.advice", {}, _("Next deal in {seconds} s", { seconds })) : null,
  );
}

/** The felt shows what a bet did, so its answer is not repeated. @param {Choice} choice @param {string} style */
function choose(choice, style) {
  const { line, kind } = choice;
  if (kind !== "decision" && !/^\/(bet|deal)\b/.test(line)) return choiceButton(choice, { style });
  const look = { label: choice.label, style, shortcut: SHORTCUTS.get(line), off: pending().includes(line) };
  return button(look, () => send(line, { quiet: true }), { key: line });
}

/** @param {Choice} choice @param {number} at */
function chip({ line, amount = 0 }, at) {
  const onclick = () => {
    play("chip");
    send(line, { quiet: true });
  };
  return h(
    "button.chip",
    {
      key: line,
      type: "button",
      class: chipColour(amount),
      "aria-label": _("Bet {chips}", { chips: amount }),
      "aria-keyshortcuts": at + 1,
      onclick,
    },
    number(amount),
  );
}

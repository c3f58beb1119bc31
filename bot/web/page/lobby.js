// A table, or a tournament, before the first deal.
/** @import { View } from "./types.js" */
import { choiceButton } from "./buttons.js";
import { dock, gameChoices, waitingFor } from "./dock.js";
import { h } from "./dom.js";
import { roomCode } from "./invite.js";
import { guideButton } from "./learning.js";
import { terms } from "./menu.js";
import { felt, MOST_ROUND_THE_FELT, seat, seatsRound } from "./seats.js";
import { rich } from "./text.js";
import { _ } from "./words.js";

/** @param {View} view */
export function lobby(view) {
  const crowd = view.game === "tournament" || view.seats.length > MOST_ROUND_THE_FELT;
  const sign = h("div.sign", {}, h("p", { "aria-hidden": true }, _("Room code")), roomCode(view));
  const host = view.seats.find((each) => each.host);
  const choices = gameChoices(view);
  const isAlone = view.seats.length === 1;
  const main = choices.filter(({ line, style }) => (isAlone ? line === "/invite" : style));
  const rest = choices.filter((choice) => !main.includes(choice));
  const mayLearn = view.me && !view.me.host && view.game !== "classic";
  return [
    crowd
      ? felt(
          "lobby crowded",
          sign,
          h(
            "ul.crowd",
            { "aria-label": _("Seats"), tabindex: 0 },
            view.seats.map((_each, at) => seat(view, at)),
          ),
        )
      : felt("lobby", view.seats.length > 0 && seatsRound(view), sign),
    dock(
      view,
      [
        mayLearn && h("div.ask", {}, h("p", {}, _("New to the game?")), guideButton("small primary")),
        terms(view),
        waitingFor(view),
        main.length > 0 &&
          h(
            "div.row",
            {},
            rest.map((choice) => choiceButton(choice, { style: "" })),
          ),
        host &&
          !view.me?.host &&
          view.phase === "lobby" &&
          h("p.notice", {}, rich(_("{host} deals when everyone's here.", { host: host.name }))),
      ],
      main.length
        ? main.map((choice) => choiceButton(choice, { style: "main primary" }))
        : rest.map((choice) => choiceButton(choice)),
    ),
  ];
}

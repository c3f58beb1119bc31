// Classic Blackjack's felt: the dealer at the far side, the others between, and the viewer's boxes nearest.
/** @import { Box, ClassicSeat, ClassicView, Hand, View } from "./types.js" */
import { betting, pendingChips } from "./betting.js";
import { card, cardBack, cardName } from "./cards.js";
import { stack } from "./chips.js";
import { classes, find, h } from "./dom.js";
import { confetti, FLIGHT, flyIn, isStill, splash, spotOf } from "./motion.js";
import { avatar, felt } from "./seats.js";
import { play } from "./sound.js";
import { isMyTurn, isSameDeal } from "./state.js";
import { bubble } from "./talk.js";
import { announce } from "./toast.js";
import { _, number, signed } from "./words.js";

const DEAL_GAP = 170;
const DEALER_GAP = 450;
/** Whether the viewer saw these cards come, and how many each hand had before. */
let dealing = { watched: false, fresh: false, dealerHad: 0 };
/** How long the dealer's cards take to come. The outcome is held back for as long. */
let suspense = 0;

/** @param {View | null} view @returns {view is ClassicView} */
export const isClassic = (view) => view?.game === "classic";

/** @param {View | null} before @param {ClassicView} view */
export function followClassic(before, view) {
  const earlier = isClassic(before) && isSameDeal(before, view) ? before : null;
  dealing = { watched: isClassic(before), fresh: !earlier, dealerHad: earlier?.dealer?.cards.length ?? 0 };
  const mine = view.you === null ? null : view.seats[view.you];
  if (!view.dealer || (earlier && earlier.stamp === view.stamp)) return;
  if (view.phase === "playing") {
    if (mine)
      announce([_("Dealer"), spoken(view.dealer), mine.name, ...mine.boxes.map(spoken), view.question].join(". "));
  } else if (dealing.watched && (!earlier || earlier.phase === "playing")) {
    suspense = isStill() ? 0 : dealerDelay(view.dealer.cards.length - 1) + FLIGHT;
    announce([_("Dealer"), spoken(view.dealer), mine && outcome(mine.net)].filter(Boolean).join(". "));
    if (mine) setTimeout(() => settle(mine), suspense);
  }
}

/** @param {Hand} hand */
const spoken = ({ cards, total }) => [...cards.map(cardName), total].join(", ");

/** @param {number} at */
const dealerDelay = (at) => (dealing.fresh ? 2 * DEAL_GAP : 200) + Math.max(0, at - dealing.dealerHad) * DEALER_GAP;

/** @param {number | null} net */
function outcome(net) {
  if (net === null) return "";
  if (net === 0) return _("You broke even");
  return net > 0 ? _("You won {chips}", { chips: net }) : _("You lost {chips}", { chips: -net });
}

/** @param {ClassicSeat} seat */
function settle({ net, boxes }) {
  if (!net) return;
  play(net > 0 ? "win" : "no");
  if (net < 0) return;
  const blackjack = boxes.some(({ fate }) => fate === "blackjack");
  splash(blackjack ? _("Blackjack!") : signed(net));
  if (blackjack) confetti(spotOf(find(".felt")));
}

/** @param {ClassicSeat} seat */
const boxCount = ({ boxes, bets }) => Math.max(bets.length, boxes.length, 1);

/** @param {ClassicView} view */
export function classic(view) {
  const places = view.seats.map((_each, at) => at);
  const others = places.filter((at) => at !== view.you);
  const theirBoxes = others.reduce((sum, at) => sum + boxCount(view.seats[at]), 0);
  return [
    felt(
      classes({
        classic: true,
        "my-turn": isMyTurn(view),
        paused: view.paused,
        alone: !others.length,
        busy: theirBoxes > 3,
        packed: theirBoxes > 9,
        watched: view.you === null,
      }),
      h("span.shoe", {}, cardBack()),
      h(
        "div.dealer",
        { role: "group", "aria-label": _("Dealer"), vars: { suspense: `${suspense}ms` } },
        view.dealer
          ? dealerHand(view, view.dealer)
          : h("span.cards", {}, h("span.card.outline"), h("span.card.outline")),
      ),
      h("p.print", {}, view.pays),
      h(
        "ul.players",
        { "aria-label": _("Seats"), tabindex: theirBoxes > 9 && 0, vars: { suspense: `${suspense}ms` } },
        [...others, ...places.filter((at) => at === view.you)].map((at) => player(view, at)),
      ),
    ),
    betting(view),
  ];
}

/** @param {ClassicView} view @param {Hand} dealer */
function dealerHand(view, dealer) {
  const over = view.phase !== "playing";
  return [
    h(
      "span.cards",
      { key: view.round },
      dealt(dealer.cards, dealerDelay),
      dealer.cards.length === 1 && cardBack({ enter: (node) => fromShoe(node, 3 * DEAL_GAP) }),
    ),
    over && h("span.total.late", { key: view.round, class: dealer.fate }, dealer.total),
  ];
}

/** @param {string[]} cards @param {(at: number) => number} delay */
const dealt = (cards, delay) =>
  cards.map((name, at) => card(name, { key: `${at} ${name}`, enter: (node) => fromShoe(node, delay(at)) }));

/** @param {HTMLElement} node @param {number} delay */
function fromShoe(node, delay) {
  if (!dealing.watched) return;
  flyIn(node, spotOf(find(".shoe .card")), delay);
  if (node.closest(".dealer, .mine")) setTimeout(() => play("card"), delay + FLIGHT / 2);
}

/** @param {ClassicView} view @param {number} at */
function player(view, at) {
  /** @type {ClassicSeat} */
  const seat = view.seats[at];
  const mine = at === view.you;
  const ready = seat.ready && view.phase !== "playing";
  const unsent = mine ? pendingChips(view) : 0;
  const bets = seat.bets.length ? seat.bets : [0];
  // The last round's cards stay until the next bet.
  const isBetting = view.phase !== "playing" && (seat.bets.length > 0 || unsent > 0);
  const spot = (/** @type {number} */ bet, /** @type {number} */ place) => {
    const amount = bet + (place === bets.length - 1 ? unsent : 0);
    return h("span.spot", { role: "img", "aria-label": _("Bet: {chips}", { chips: amount }) }, stack(amount));
  };
  return h(
    "li.player",
    { key: seat.name, class: mine && "mine", "data-seat": at, vars: { boxes: boxCount(seat) } },
    h("div.boxes", {}, isBetting || !seat.boxes.length ? bets.map(spot) : seat.boxes.map((each) => box(view, each))),
    h(
      "div.who",
      {},
      avatar(seat, at),
      h(
        "span.plate",
        { class: ready && "ready" },
        ready && h("span", { role: "img", "aria-label": _("Ready") }, "✓"),
        h("bdi", {}, seat.name),
        h("span.balance", { class: seat.net !== null && "late" }, number(seat.chips)),
      ),
      h(
        "span.badges",
        {},
        seat.badges.map((badge) => h("span.badge", {}, badge)),
      ),
      bubble(at),
    ),
  );
}

/** @param {ClassicView} view @param {Box} box */
function box(view, { cards, total, fate, bet, net, active }) {
  return h(
    "div.box",
    { key: view.round, class: classes({ active, bust: fate === "bust" }), "aria-current": active },
    h(
      "span.cards",
      {},
      dealt(cards, (at) => (dealing.fresh ? 1 + at * DEAL_GAP : 0)),
    ),
    h("span.total", { class: fate }, total),
    net === null
      ? stack(bet)
      : h("span.net.late", { class: classes({ up: net > 0, down: net < 0 }) }, net ? signed(net) : _("push")),
  );
}

"""The buttons under a hand."""

from collections.abc import Sequence

from bot.games.street.letters import to_type
from bot.games.street.notation import SUIT_WORDS, pack_run
from bot.games.street.screens.outcome import Outcome, outcome
from bot.games.street.state import StreetTable, state_of
from bot.messages import Rows, Style
from bot.support.i18n import N_, _, ngettext
from bot.ui.actions import Choice
from bot.ui.parts import Viewer, button, card_text, cards_text, dotted, grid, paged, rows, sentences
from engine import street
from engine.cards import SUITS, Card
from engine.street import Power, Run, View

OPENER = "opener"  # the kind of a button that lays one card and keeps the turn open
WHOLE_TURNS = 3
LONGEST_RUN = 38  # what fits in a button's data
_CARDS_SPELLED_OUT = 5
_HALF_A_ROW = 17  # characters, on a phone
GO_OUT_STEPS = 300
_SUIT_LABELS = {"c": N_("♣ Clubs"), "d": N_("♦ Diamonds"), "h": N_("♥ Hearts"), "s": N_("♠ Spades")}


def step_of(table: StreetTable, view: View) -> str:
    """Name the moment that a move's button belongs to."""
    return (
        f"{table.dealt.number}.{view.turns}.{view.laid}"
        + ("n" if view.naming else "")
        + ("d" if view.has_drawn else "")
    )


def last_card(table: StreetTable) -> Choice:
    return button(_("Last card"), "last", table, step=str(table.dealt.number), kind="last")


def run_button(
    table: StreetTable,
    view: View,
    label: str,
    cards: Sequence[Card],
    *,
    last: bool = False,
    more: bool = False,
    suit: str | None = None,
    style: Style | None = None,
) -> Choice:
    """Make the button that lays these cards. With `more`, it keeps the turn open."""
    line = f"run {pack_run(cards, last=last, more=more, suit=suit)}"
    typed = sentences(to_type(*cards) + ("..." if more else ""), suit and SUIT_WORDS[suit], last and "last")
    return button(
        label,
        line,
        table,
        step=step_of(table, view),
        style=(Style.SUCCESS if last else Style.PRIMARY) if style is None else style,
        typed=typed,
        page_line=f"/play {typed}",
        kind=OPENER if more else "run",
        cards=[card.name for card in cards],
    )


def suit_button(table: StreetTable, view: View, suit: str) -> Choice:
    return button(
        _(_SUIT_LABELS[suit]),
        f"suit {suit}",
        table,
        step=step_of(table, view),
        typed=SUIT_WORDS[suit],
        kind="suit",
        suit=suit,
    )


def choices(table: StreetTable, viewer: Viewer, view: View) -> Rows:
    """Make the buttons for the seat on turn."""
    offer = Offer(table, view)
    if view.naming or view.closed:
        cards: Rows = ()
    elif table.setup.hints:
        cards = offer.hinted()
    else:
        cards = grid([offer.opener(card, card_text(card)) for card in ((view.drawn,) if view.drawn else view.hand)], 6)
    hint = hint_button(table) if offers_a_hint(table, view) and viewer.editable else None
    return paged(cards, rows(*offer.endings(), [hint]), viewer, "hand", table)


def hint_button(table: StreetTable) -> Choice:
    return button(_("Hint"), "hint", table, kind="hint")


def offers_a_hint(table: StreetTable, view: View) -> bool:
    return table.is_against_the_computer and table.setup.hints and bool(view.playable)


class Offer:
    def __init__(self, table: StreetTable, view: View) -> None:
        self.table, self.view, self.step, self.state = table, view, step_of(table, view), state_of(table)
        self.called, self.powers = view.called[view.turn], view.rules.powers
        # Where a call can come with the last cards, the button that goes out makes it.
        self.may_go_out = view.covered or view.rules.call_as_you_go

    def hinted(self) -> Rows:
        every = [run for run in street.runs(self.view) if len(run.cards) <= LONGEST_RUN]
        goes_on = {run.cards[0] for run in every if len(run.cards) > 1}
        whole = self.best_few(every)
        whole += [run for run in every if len(run.cards) == 1 and run.cards[0] not in goes_on and run not in whole]
        openers = [
            self.opener(card, _("{card} + more…", card=card_text(card)))
            for card in self.view.playable
            if card in goes_on
        ]
        return _flow([each for run in whole for each in self.whole_turn(run)]) + grid(openers, 3)

    def best_few(self, every: Sequence[Run]) -> list[Run]:
        """Pick the best run to each last card and fire, putting first the ones that do different things."""
        by_last: dict[tuple[Card, int, int], Run] = {}
        for run in sorted(every, key=self.merit, reverse=True):
            by_last.setdefault((run.cards[-1], run.fire, run.carried), run)
        by_effect: dict[str, Run] = {}
        for run in by_last.values():
            if self.powers.of(run.cards[-1]) is not Power.COVER:
                by_effect.setdefault(self.outcome(run.cards).does, run)
        few = list(dict.fromkeys([*by_effect.values(), *by_last.values()]))[:WHOLE_TURNS]
        return sorted(few, key=self.merit, reverse=True)

    def merit(self, run: Run) -> float:
        power = self.powers.of(run.cards[-1])
        if run.finishes and self.may_go_out:
            return 1000
        costs_one = power is Power.COVER or len(run.cards) == len(self.view.hand)
        wilds = sum(self.powers.of(card) is Power.WILD for card in run.cards)
        turns_play = power in (Power.SKIP, Power.REVERSE)
        return len(run.cards) - 1.5 * costs_one - 0.6 * wilds + 0.3 * self.fire_added(run) + 0.4 * turns_play

    def fire_added(self, run: Run) -> int:
        own = self.powers.fire[run.cards[-1].index]
        return own and own + run.carried

    def whole_turn(self, run: Run) -> list[Choice]:
        cards = run.cards
        spelled = cards_text(cards)
        if len(cards) > _CARDS_SPELLED_OUT:
            spelled = ngettext(
                "{first} → {last} ({n} card)",
                "{first} → {last} ({n} cards)",
                len(cards),
                first=cards_text(cards[:2]),
                last=card_text(cards[-1]),
            )
        calls = run.finishes and self.may_go_out and not self.view.covered
        does, cost = self.outcome(cards, calls=calls)
        offers = [run_button(self.table, self.view, dotted(spelled, does), cards, last=calls)]
        if self.worth_calling([card for card in self.view.hand if card not in cards]):
            label = dotted(_("{cards} + Last card", cards=spelled), cost)
            offers.append(run_button(self.table, self.view, label, cards, last=True))
        return offers

    def worth_calling(self, hand: Sequence[Card]) -> bool:
        is_due = not (self.called or self.view.rules.call_as_you_go)
        return is_due and street.could_go_out(hand, self.view.rules, GO_OUT_STEPS)

    def outcome(self, cards: Sequence[Card], *, calls: bool = False) -> Outcome:
        return outcome(self.table, self.state, cards, calls=calls)

    def opener(self, card: Card, label: str) -> Choice:
        return run_button(self.table, self.view, label, [card], more=True, style=Style.PLAIN)

    def endings(self) -> Rows:
        view = self.view
        call = None if self.called or not view.hand else last_card(self.table)
        if view.needs_suit:
            return rows(*grid([suit_button(self.table, view, suit) for suit in SUITS], 2), [call])
        if view.drawn:
            return rows([button(_("Keep it"), "end", self.table, step=self.step, typed="end", kind="end"), call])
        if not view.laid:
            label, style = (
                (_("Pick up {fire}", fire=view.fire), Style.DANGER) if view.fire else (_("Draw 1"), Style.PLAIN)
            )
            return rows(
                [button(label, "draw", self.table, step=self.step, style=style, typed="draw", kind="draw"), call]
            )
        hints = self.table.setup.hints
        does, cost = self.outcome(()) if hints and not view.closed else ("", "")
        end = button(dotted(_("End turn"), does), "end", self.table, step=self.step, typed="end", kind="end")
        if call and not view.rules.call_as_you_go and (view.closed or not hints or self.worth_calling(view.hand)):
            label = _("Call Last card") if view.closed else dotted(_("End turn + Last card"), cost)
            call = button(
                label, "end last", self.table, step=self.step, style=Style.SUCCESS, typed="end last", kind="end"
            )
        return rows([end, call])


def _flow(offers: Sequence[Choice]) -> Rows:
    """Lay buttons out two to a row where both labels fit."""
    laid: list[list[Choice]] = []
    for each in offers:
        if laid and len(laid[-1]) == 1 and max(len(laid[-1][0].label), len(each.label)) <= _HALF_A_ROW:
            laid[-1].append(each)
        else:
            laid.append([each])
    return rows(*laid)

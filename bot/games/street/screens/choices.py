"""The buttons under a hand: the few turns worth making, and every other move one tap away."""

from collections.abc import Sequence
from functools import cached_property

from bot.games.street.letters import to_type
from bot.games.street.notation import SUIT_WORDS, pack_run
from bot.games.street.screens.outcome import Outcome, outcome
from bot.games.street.state import StreetTable, state_of
from bot.messages import Rows, Style
from bot.support.i18n import N_, _, ngettext
from bot.support.text import length
from bot.ui.actions import Choice, choices_in
from bot.ui.parts import Viewer, button, card_text, cards_text, dotted, grid, paged, rows, sentences
from engine import street
from engine.cards import SUITS, Card
from engine.street import Power, Run, View

WHOLE_TURNS = 3
_OTHER_TURNS = 6  # behind Other moves
_FEW_BUTTONS = 4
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
        kind="opener" if more else "run",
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
    """Make the buttons for the seat on turn. With hints, the first page has only the best of them."""
    offer = Offer(table, view)
    hint = hint_button(table) if offers_a_hint(table, view) and viewer.editable else None
    endings = rows(*offer.endings(), [hint])
    if view.naming or view.closed:
        return endings
    if not table.setup.hints:
        cards = [offer.opener(card, card_text(card)) for card in ((view.drawn,) if view.drawn else view.hand)]
        return paged(grid(cards, 6), endings, viewer, "hand", table)
    if viewer.page > 1:
        return paged(offer.every_move(), endings, viewer, "hand", table, first=2)
    if not viewer.max_buttons:
        return _best(offer, WHOLE_TURNS, _FEW_BUTTONS) + rows([hint])
    return _without_a_list(offer, viewer) or _best(offer, viewer.max_choices - 3, viewer.max_choices)


def _best(offer: "Offer", most_turns: int, room: int, longest_label: int = 0) -> Rows:
    """Offer the best turns and the way to end this one. Last Card gets a button if there is `room` to spare."""
    runs = offer.best(most_turns)
    turns = [offer.whole_turn(run, last=offer.leaves_a_finish(run), longest_label=longest_label) for run in runs]
    endings = choices_in(offer.endings())
    has_more = len(runs) < len(offer.runs) or any(map(offer.leaves_a_finish, runs))
    if has_more or len(turns) + len(endings) > room:
        endings = [each for each in endings if each.kind != "last"]
    return _flow(turns) + _flow([*endings, button(_("Other moves"), "hand 2", offer.table)] if has_more else endings)


def _without_a_list(offer: "Offer", viewer: Viewer) -> Rows:
    """Offer every turn worth making in the few buttons that the channel shows at once, or return no rows."""
    room, longest = viewer.max_buttons, viewer.max_label
    offered = choices_in(_best(offer, room, room, longest))
    if len(offered) > room and offered[-1].command.name == "hand":
        offered = [each for each in offered if each.kind != "draw"]  # with a choice of turns, few would draw
    fits = len(offered) <= room and all(length(each.label) <= longest for each in offered)
    return rows(offered) if fits else ()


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

    @cached_property
    def runs(self) -> list[Run]:
        return [run for run in street.runs(self.view) if len(run.cards) <= LONGEST_RUN]

    @cached_property
    def ranked(self) -> list[Run]:
        """List the best run to each last card and fire, the best first."""
        by_last: dict[tuple[Card, int, int], Run] = {}
        for run in sorted(self.runs, key=self.merit, reverse=True):
            by_last.setdefault((run.cards[-1], run.fire, run.carried), run)
        return list(by_last.values())

    @cached_property
    def worth_making(self) -> dict[Run, Outcome]:
        """Map the ranked runs to what they do, without those that a better one makes pointless."""
        kept: dict[Run, Outcome] = {}
        for run in self.ranked:
            result = self.outcome(run.cards)
            if not any(_is_pointless(run, result, *better) for better in kept.items()):
                kept[run] = result
        return kept

    def best(self, most: int) -> list[Run]:
        """Pick the turns to suggest, preferring ones that do different things."""
        by_effect: dict[str, Run] = {}
        for run, result in self.worth_making.items():
            if self.powers.of(run.cards[-1]) is not Power.COVER:
                by_effect.setdefault(result.does, run)
        few = list(dict.fromkeys([*by_effect.values(), *self.worth_making]))[:most]
        return sorted(few, key=self.merit, reverse=True)

    @cached_property
    def starters(self) -> set[Card]:
        """Return the cards that a longer run can begin with."""
        return {run.cards[0] for run in self.runs if len(run.cards) > 1}

    def with_lone_cards(self, runs: Sequence[Run]) -> list[Run]:
        """Add to these runs each playable card that no other can follow."""
        lone = (run for run in self.runs if run.cards[0] not in self.starters)
        return list(dict.fromkeys([*runs, *lone]))

    def on_page(self) -> list[Choice]:
        """Make the live table's suggestions. Any other run is built there by tapping cards."""
        offers = []
        for run in self.with_lone_cards(self.best(WHOLE_TURNS)):
            offers.append(self.whole_turn(run))
            if self.leaves_a_finish(run):
                offers.append(self.whole_turn(run, last=True))
        return offers

    def every_move(self) -> Rows:
        """Make buttons from which any legal turn can be built. None of them calls Last Card for the next turn."""
        whole = [self.whole_turn(run) for run in self.with_lone_cards(self.ranked[:_OTHER_TURNS])]
        cards = (card for card in self.view.playable if card in self.starters)
        return _flow(whole) + grid([self.opener(card, _("{card} + more…", card=card_text(card))) for card in cards], 3)

    def merit(self, run: Run) -> float:
        power = self.powers.of(run.cards[-1])
        if run.finishes and self.may_go_out:
            return 1000
        costs_one = power is Power.COVER or len(run.cards) == len(self.view.hand)
        wilds = sum(self.powers.of(card) is Power.WILD for card in run.cards)
        turns_play = power in (Power.SKIP, Power.REVERSE)
        worth = len(run.cards) - 1.5 * costs_one - 0.6 * wilds + 0.3 * self.fire_added(run) + 0.4 * turns_play
        # Of two orders of the same cards, the better ends in the suit that the player still holds more of.
        return worth + 0.001 * sum(card.suit == run.cards[-1].suit for card in self.left_after(run))

    def left_after(self, run: Run) -> list[Card]:
        return [card for card in self.view.hand if card not in run.cards]

    def leaves_a_finish(self, run: Run) -> bool:
        """Say whether Last Card should be called with this run, because the next turn could go out."""
        return self.worth_calling(self.left_after(run))

    def fire_added(self, run: Run) -> int:
        own = self.powers.fire[run.cards[-1].index]
        return own and own + run.carried

    def whole_turn(self, run: Run, *, last: bool = False, longest_label: int = 0) -> Choice:
        """Make a run's button. A label that is too long leaves out what the run does, but never what it costs."""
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
        known = None if calls else self.worth_making.get(run)
        does, cost = known or self.outcome(cards, calls=calls)
        if last:
            spelled = _("{cards} + Last card", cards=spelled)
        label = dotted(spelled, does)
        if longest_label and length(label) > longest_label:
            label = dotted(_("{cards} + Last card", cards=spelled) if calls and not last else spelled, cost)
        return run_button(self.table, self.view, label, cards, last=calls or last)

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


def _is_pointless(run: Run, result: Outcome, better: Run, better_result: Outcome) -> bool:
    """Say whether a run lays only cards that a better one does, and has no effect of its own to be chosen for."""
    if not set(run.cards) <= set(better.cards):
        return False
    is_just_shorter = len(run.cards) < len(better.cards) and not result.does
    return is_just_shorter or bool(result.cost) or result.does == better_result.does


def _flow(offers: Sequence[Choice]) -> Rows:
    """Lay buttons out two to a row where both labels fit."""
    laid: list[list[Choice]] = []
    for each in offers:
        if laid and len(laid[-1]) == 1 and max(len(laid[-1][0].label), len(each.label)) <= _HALF_A_ROW:
            laid[-1].append(each)
        else:
            laid.append([each])
    return rows(*laid)

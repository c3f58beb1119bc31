"""What a turn would do, in a few words. The engine plays it out, so a label can't disagree with the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.street.state import StreetTable
from bot.support.i18n import _, ngettext
from bot.support.text import shorten
from bot.ui.parts import listed
from engine import street
from engine.cards import Card
from engine.street import Action, Event, Move, State
from engine.street import events as e

_NAME_LENGTH = 8


class Outcome(NamedTuple):
    does: str  # all of it, the cost included
    cost: str


def outcome(table: StreetTable, state: State, cards: Sequence[Card], *, calls: bool = False) -> Outcome:
    """Describe laying these cards and ending the turn, for the seat on turn."""
    seat = state.turn
    events: list[Event] = []
    for move in [*([Move(seat, Action.LAST)] if calls else []), *(Move(seat, Action.PLAY, card) for card in cards)]:
        state, happened = street.apply(state, move)
        events += happened
    laid = street.view(state, seat)
    events += street.apply(state, Move(seat, Action.END))[1]

    if not laid.hand and any(isinstance(event, e.Waiting | e.Safe) for event in events):
        return Outcome(_("Last card, go out!") if calls else _("go out!"), "")
    draws = any(isinstance(event, e.Drew) and event.seat == seat for event in events)
    cost = _("draw 1") if draws else ""
    wipe = _("wipe") if any(isinstance(event, e.Wiped) for event in events) else ""
    next_name = shorten(table.at_seat(laid.seats_after(seat)[0]).name, _NAME_LENGTH)
    effect = _("pick a suit") if laid.needs_suit else _effect(events, seat, next_name)
    return Outcome(listed(each for each in (wipe, effect, cost) if each), cost)


def _effect(events: Sequence[Event], seat: int, next_name: str) -> str:
    if lit := next((event for event in events if isinstance(event, e.Lit)), None):
        return f"{next_name} +{lit.fire}"
    if e.TurnBegan(seat) in events:
        return _("go again")
    if skipped := sum(isinstance(event, e.Skipped) for event in events):
        return _("skip {name}", name=next_name) if skipped == 1 else ngettext("skip {n}", "skip {n}", skipped)
    return _("reverse") if e.Reversed(seat) in events else ""

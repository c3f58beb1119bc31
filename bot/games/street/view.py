"""Street Blackjack on the live table. It gets no further into the state than the chat's screens do."""

from collections.abc import Sequence

from bot.games.street.moments import is_legal
from bot.games.street.screens import powers as words
from bot.games.street.screens.board import hold_up
from bot.games.street.screens.choices import OPENER, Offer, hint_button, last_card, offers_a_hint
from bot.games.street.screens.hand import advice
from bot.games.street.screens.outcome import outcome
from bot.games.street.screens.result import next_steps, summary
from bot.games.street.screens.round_view import RoundView, heading, round_view
from bot.games.street.state import StreetTable, state_of
from bot.support.i18n import ngettext, number
from bot.support.text import render
from bot.table.model import Phase
from bot.ui import view_parts
from bot.ui.actions import Choice, choices_in
from bot.ui.parts import Viewer
from bot.ui.view_parts import Data
from engine import street
from engine.cards import Card, spell
from engine.street import Action, Event, Move, Power, Powers, Status, View
from engine.street import events as e

_TURNS = 8  # a whole lap of six, for a page that has skipped views
_PILE = 10
_TYPES: dict[type, str] = {
    e.TurnBegan: "turn_began", e.Played: "played", e.Drew: "drew", e.Lit: "lit", e.Wiped: "wiped",
    e.Reversed: "reversed", e.Skipped: "skipped", e.Named: "named", e.Called: "called", e.WrongMove: "wrong_move",
    e.TimedOut: "timed_out", e.Waiting: "waiting", e.Safe: "safe", e.Forfeited: "forfeited", e.Reshuffled: "reshuffled",
}  # fmt: skip


def view(table: StreetTable, viewer: Viewer) -> Data:
    seen = round_view(table, viewer.member, _TURNS)
    own, playing = seen.view, table.phase is Phase.PLAYING
    can_lay = playing and _can_lay(table, own)
    return {
        "title": render(heading(table)),
        "seats": [_seat(table, seen, seat) for seat in range(len(seen.players))],
        "you": own.seat,
        "turn": own.turn if playing else None,
        "top": own.top.name,
        "hand": _names(own.hand),
        "choices": _choices(table, own) if viewer.member else [],
        "notice": render(hold_up(table)),
        "suit": own.suit,
        "fire": own.fire,
        "direction": own.direction,
        "deck": own.deck_size,
        "pile": _names(own.pile[-_PILE:]),
        "marks": _marks(own.rules.powers, [*own.hand, own.top]),
        "drawn": own.drawn and own.drawn.name,
        "can_lay": can_lay,
        "fits": _names(own.playable if can_lay else ()) if table.setup.hints else None,
        "advice": advice(own),
        "events": _events(seen),
        "story": [{"turn": line.turn, "text": line.text, "big": line.big} for line in seen.news],
        "result": _result(table) if own.over else None,
    }


def preview(table: StreetTable, seat: int, names: Sequence[str]) -> Data | None:
    state = state_of(table)
    own = street.view(state, seat)
    held = {card.name: card for card in own.hand}
    if not _can_lay(table, own) or len(set(names) & set(held)) != len(names):
        return None
    cards = [held[name] for name in names]
    found: Data = {
        "legal": None,
        "fits": None,
        "does": "",
        "needs_suit": bool(cards) and own.rules.powers.of(cards[-1]) is Power.WILD,
        "line": f"/play {spell(cards)}",
        "may_call": not own.called[seat],
    }
    if not table.setup.hints:
        return found
    if not is_legal(state, cards):
        return found | {"legal": False, "fits": []}
    does = outcome(table, state, cards).does if cards else ""
    for card in cards:
        state, _ = street.apply(state, Move(seat, Action.PLAY, card))
    # Laying a last card can draw one, which the player hasn't seen yet.
    fits = [card for card in street.view(state, seat).playable if card in own.hand and card not in cards]
    return found | {"legal": True, "fits": _names(fits), "does": does}


def _can_lay(table: StreetTable, own: View) -> bool:
    return own.my_turn and not (own.over or own.naming or own.closed or table.paused)


def _names(cards: Sequence[Card]) -> list[str]:
    return [card.name for card in cards]


def _marks(powers: Powers, cards: Sequence[Card]) -> Data:
    found, marks = {}, words.marks(powers, cards)
    for marked in (each for each in cards if each.name in marks):
        sign = number(fire, signed=True) if (fire := powers.fire[marked.index]) else words.SIGNS[powers.of(marked)]
        found[marked.name] = {"power": marks[marked.name], "sign": sign, "label": words.does(powers, marked)}
    return found


def _seat(table: StreetTable, seen: RoundView, seat: int) -> Data:
    count = seen.view.counts[seat]
    holds = "" if seat in seen.view.forfeited else ngettext("{n} card", "{n} cards", count)
    shared = view_parts.seat(table, seen.players[seat], cards=count, badges=seen.badges(seat), holds=holds)
    return shared | {"status": seen.view.status[seat].value, "last_card": seen.on_last_card(seat)}


def _choices(table: StreetTable, own: View) -> list[Choice]:
    if table.phase is not Phase.PLAYING:
        return choices_in([next_steps(table)])
    if table.paused or own.seat is None:
        return []
    if not own.my_turn:
        may_call = own.status[own.seat] is Status.PLAYING and not own.called[own.seat]
        return [last_card(table)] if may_call else []
    offer = Offer(table, own)
    runs = offer.hinted() if table.setup.hints and _can_lay(table, own) else ()
    offered = [each for each in choices_in((*runs, *offer.endings())) if each.kind != OPENER]
    return [*offered, hint_button(table)] if offers_a_hint(table, own) else offered


def _events(seen: RoundView) -> list[Data]:
    found, turn = [], seen.turns_before
    for index, event in enumerate(seen.events, seen.events_before):
        turn += isinstance(event, e.TurnBegan)
        if type(event) in _TYPES:
            found.append({"id": index, "turn": turn, "type": _TYPES[type(event)], **_details(event)})
    return found


def _details(event: Event) -> Data:
    details: Data = {name: getattr(event, name) for name in ("seat", "count", "fire", "suit") if hasattr(event, name)}
    if card := getattr(event, "card", None):
        details["card"] = card.name
    if cards := getattr(event, "cards", None):
        details["cards"] = _names(cards)
    return details


def _result(table: StreetTable) -> Data:
    state = state_of(table)
    headline, *lines = render(summary(table)).split("\n")
    return {"winner": state.winner, "places": street.places(state), "headline": headline, "lines": lines}

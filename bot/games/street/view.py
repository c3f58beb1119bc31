"""Street Blackjack's part of the page's view. It is made from the same round view as the chat's screens."""

from collections.abc import Sequence
from typing import TypedDict

from bot.games.street.moments import is_legal
from bot.games.street.screens import powers as words
from bot.games.street.screens import rematch
from bot.games.street.screens.board import hold_up
from bot.games.street.screens.choices import Offer, hint_button, last_card, offers_a_hint
from bot.games.street.screens.hand import advice
from bot.games.street.screens.outcome import outcome
from bot.games.street.screens.result import next_steps, summary
from bot.games.street.screens.round_view import RoundView, heading, round_view
from bot.games.street.state import STREET, StreetTable, state_of
from bot.games.street.view_events import GameEventData, events_of
from bot.support.i18n import _, ngettext, number
from bot.support.text import render
from bot.table.model import Member, Phase
from bot.ui import buttons, view_parts
from bot.ui.actions import Choice, choices_in
from bot.ui.parts import Viewer, button
from bot.ui.view_parts import GameView, PreviewData, SeatData
from engine import street
from engine.cards import Card, spell
from engine.street import Action, Move, Power, Powers, Status, View

_TURNS = 8  # a whole lap of six, for a page that has skipped views
_PILE = 10


class StreetSeatData(SeatData):
    status: Status
    last_card: bool


class MarkData(TypedDict):
    power: str
    sign: str
    label: str


class LineData(TypedDict):
    turn: int
    text: str
    big: bool


class ResultData(TypedDict):
    winner: int | None
    places: Sequence[int]
    headline: str
    lines: list[str]


class LessonData(TypedDict):
    title: str
    tip: str


class FeltData(TypedDict):
    """What the felt is drawn from, at a live table and in a replay."""

    turn: int | None
    top: str
    hand: list[str]
    suit: str
    fire: int
    direction: int
    deck: int
    pile: list[str]
    marks: dict[str, MarkData]
    events: list[GameEventData]
    story: list[LineData]
    result: ResultData | None


class StreetData(FeltData):
    game: str
    title: str
    you: int | None
    notice: str
    drawn: str | None
    can_lay: bool
    fits: list[str] | None
    advice: str
    lesson: LessonData | None


def view(table: StreetTable, viewer: Viewer) -> GameView:
    seen = round_view(table, viewer.member)
    own, playing = seen.view, table.phase is Phase.PLAYING
    can_lay = playing and _can_lay(table, own)
    since = own.turns - _TURNS + 1 if own.turns > _TURNS else 0
    title, notice = viewer.once("heading", lambda: (render(heading(table)), render(hold_up(table))))
    keys: StreetData = {
        "game": STREET,
        "title": title,
        "you": own.seat,
        "turn": own.turn if playing else None,
        "top": own.top.name,
        "hand": _names(own.hand),
        "notice": notice,
        "suit": own.suit,
        "fire": own.fire,
        "direction": own.direction,
        "deck": own.deck_size,
        "pile": _names(own.pile[-_PILE:]),
        "marks": _marks(own.rules.powers, [*own.hand, own.top]),
        "drawn": own.drawn.name if own.drawn else None,
        "can_lay": can_lay,
        "fits": _names(own.playable if can_lay else ()) if table.setup.hints else None,
        "advice": advice(own),
        "events": [each for turn in seen.turns(since) for each in events_of(turn)],
        "story": [{"turn": line.turn, "text": line.text, "big": line.big} for line in seen.news(since)],
        "result": _result(table) if own.over else None,
        "lesson": None,
    }
    # Only its player sees what a run that is being laid has done to the counts.
    seats = viewer.once(own.counts, lambda: [_seat(table, seen, seat) for seat in range(len(seen.players))])
    return GameView(keys, seats, _choices(table, viewer, own) if viewer.member else [])


def preview(table: StreetTable, seat: int, names: Sequence[str]) -> PreviewData | None:
    """Say what laying these cards would do, or return None if the seat can't lay them now."""
    state = state_of(table)
    own = street.view(state, seat)
    held = {card.name: card for card in own.hand}
    if not _can_lay(table, own) or len(set(names) & set(held)) != len(names):
        return None
    cards = [held[name] for name in names]
    found: PreviewData = {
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
        return {**found, "legal": False, "fits": []}
    does = outcome(table, state, cards).does if cards else ""
    for card in cards:
        state = street.apply(state, Move(seat, Action.PLAY, card))[0]
    # Laying a last card can draw one, which the player hasn't seen yet.
    fits = [card for card in street.view(state, seat).playable if card in own.hand and card not in cards]
    return {**found, "legal": True, "fits": _names(fits), "does": does}


def _can_lay(table: StreetTable, own: View) -> bool:
    return own.my_turn and not (own.over or own.naming or own.closed or table.paused)


def _names(cards: Sequence[Card]) -> list[str]:
    return [card.name for card in cards]


def _marks(powers: Powers, cards: Sequence[Card]) -> dict[str, MarkData]:
    found: dict[str, MarkData] = {}
    marks = words.marks(powers, cards)
    for marked in (each for each in cards if each.name in marks):
        sign = number(fire, signed=True) if (fire := powers.fire[marked.index]) else words.SIGNS[powers.of(marked)]
        found[marked.name] = {"power": marks[marked.name], "sign": sign, "label": words.does(powers, marked)}
    return found


def _seat(table: StreetTable, seen: RoundView, seat: int) -> StreetSeatData:
    count = seen.view.counts[seat]
    holds = "" if seat in seen.view.forfeited else ngettext("{n} card", "{n} cards", count)
    shared = view_parts.seat(table, seen.players[seat], cards=count, badges=seen.badges(seat), holds=holds)
    return {**shared, "status": seen.view.status[seat], "last_card": seen.on_last_card(seat)}


def _choices(table: StreetTable, viewer: Viewer, own: View) -> list[Choice]:
    if table.phase is not Phase.PLAYING:
        return _after_a_round(table, viewer)
    if table.paused or own.seat is None:
        return []
    if not own.my_turn:
        may_call = own.status[own.seat] is Status.PLAYING and not own.called[own.seat]
        return viewer.once("call", lambda: [last_card(table)]) if may_call else []
    offer = Offer(table, own)
    runs = offer.on_page() if table.setup.hints and _can_lay(table, own) else []
    offered = [*runs, *choices_in(offer.endings())]
    return [*offered, hint_button(table)] if offers_a_hint(table, own) else offered


def _after_a_round(table: StreetTable, viewer: Viewer) -> list[Choice]:
    """Return the chat's next steps. The page has this room's standings in place of the player's own."""
    steps = [each for each in choices_in([next_steps(table, viewer)]) if each.command.name != "top"]
    if not table.is_room or table.moderation.close_pending:
        return steps
    if viewer.member and table.phase is Phase.FINISHED and any(each.id in table.rematchers for each in table.humans):
        steps = [*_rematch_answers(table, viewer.member), *(each for each in steps if each.command.name != "rematch")]
    return [*steps, button(_("Standings"), "roomtop", table), buttons.add_bot(table)]


def _rematch_answers(table: StreetTable, member: Member) -> list[Choice]:
    """Return the answers to a request for a rematch, but for the one that the player has given."""
    yes, no = choices_in(rematch.asked(table, None).compose().buttons)
    if member.id in table.rematchers:
        return [no]
    return [yes] if member.sitting_out else [no, yes]


def _result(table: StreetTable) -> ResultData:
    state = state_of(table)
    headline, *lines = render(summary(table)).split("\n")
    return {"winner": state.winner, "places": street.places(state), "headline": headline, "lines": lines}

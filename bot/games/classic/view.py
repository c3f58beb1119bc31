"""Classic Blackjack's part of the page's view. It is made from the same scene as the chat's picture."""

from collections.abc import Sequence
from typing import TypedDict

from bot.games.classic.screens import board
from bot.games.classic.state import slip_of, state_of
from bot.messages import Rows
from bot.support.i18n import _
from bot.support.scenes import BoxScene
from bot.table.model import Member, Phase, Table
from bot.ui import view_parts
from bot.ui.actions import choices_in
from bot.ui.parts import Viewer, listed
from bot.ui.view_parts import GameView, SeatData
from engine import classic
from engine.classic import View


class HandData(TypedDict):
    cards: Sequence[str]
    total: str
    fate: str


class BoxData(HandData):
    bet: int
    net: int | None
    active: bool


class ClassicSeatData(SeatData):
    boxes: list[BoxData]
    bets: Sequence[int]
    ready: bool
    chips: int
    net: int | None


class ClassicData(TypedDict):
    you: int | None
    turn: int | None
    hand: Sequence[str]
    pot: int
    dealer: HandData | None
    pays: str
    question: str


def view(table: Table, viewer: Viewer, buttons: Rows) -> GameView:
    seen = classic.view(state_of(table)) if table.round else None
    scene = seen and board.scene(table, seen)
    playing = table.phase is Phase.PLAYING
    members = [each for each in table.members if not each.gone or (playing and each.id in table.dealt_in)]
    mine = table.seat_of(viewer.member)
    deciding = bool(playing and seen and mine is not None and seen.actions[mine])
    you = members.index(viewer.member) if viewer.member in members else None
    boxes = scene.boxes if scene else ()
    active = next((box for box in boxes if deciding and box.active and box.seat - 1 == mine), None)
    keys: ClassicData = {
        "you": you,
        "turn": you if deciding else None,
        "hand": active.cards if active else [],
        "pot": 0,  # the bets are against the dealer
        "dealer": {"cards": scene.dealer, "total": scene.dealer_total, "fate": scene.dealer_fate} if scene else None,
        "pays": _("Blackjack pays 3 to 2"),
        "question": board.question(seen) if seen and deciding else "" if playing else _("Place your bets"),
    }
    seats = [_seat(table, each, seen, boxes) for each in members]
    return GameView(keys, seats, choices_in(buttons) if viewer.member else [])


def _seat(table: Table, member: Member, seen: View | None, boxes: tuple[BoxScene, ...]) -> ClassicSeatData:
    seat, slip = table.seat_of(member), slip_of(member)
    own = [box for box in boxes if box.seat - 1 == seat]
    in_play = seen.staked[seat] if seen and seat is not None and not seen.over else 0
    cards, holds = sum(len(box.cards) for box in own), listed(box.total for box in own)
    return {
        **view_parts.seat(table, member, cards=cards, holds=holds),
        "boxes": [_box(each) for each in own],
        "bets": slip.boxes,
        "ready": slip.ready,
        "chips": slip.chips - in_play,
        "net": seen.net[seat] if seen and seen.over and seat is not None else None,
    }


def _box(box: BoxScene) -> BoxData:
    hand: HandData = {"cards": box.cards, "total": box.total, "fate": box.fate}
    return {**hand, "bet": box.bet, "net": box.net, "active": box.active}

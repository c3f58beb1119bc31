from dataclasses import replace

import pytest
from msgspec import structs

from bot.audience.routes import Route, is_editable, route_to, screen_chat, shows_hand_in_group
from bot.games.classic.state import ClassicTable
from bot.games.street.state import StreetTable
from bot.table.model import Member, Phase, Setup
from bot.table.parts import Board, GroupHand, Presence, Reach
from tests.unit import config

DEE, GROUP = 1, 9
HAND = GroupHand("tap", 0)
PAGE = Presence(open_until=100)


def dee(channel="free", **fields):
    return Member(DEE, "Dee", channel, **fields)


def table_of(kind, channel="free", group=GROUP, **board):
    return kind(1, "ABCD", "", channel, 0, 0, Setup(), board=Board(group, **board))


@pytest.mark.parametrize(
    ("member", "now", "route"),
    [
        (dee(page=PAGE), 99, Route.PAGE),
        (dee(page=PAGE), 100, Route.PRIVATE),
        (dee(page=PAGE), None, Route.PRIVATE),
        (dee(page=PAGE, gone=True), 99, Route.PRIVATE),
        (dee(reach=Reach(True, True, HAND)), 0, Route.PRIVATE),
        (dee(reach=Reach(False, True, HAND)), 0, Route.GROUP),
        (dee(reach=Reach(False, True)), 0, Route.NONE),
        (Member(-1, "Ace"), 0, Route.NONE),
    ],
)
def test_an_open_page_comes_first_then_the_private_chat_then_a_hand_in_the_group(member, now, route):
    assert route_to(member, now) is route


def test_a_screen_is_editable_only_on_a_live_channel_that_is_switched_on():
    assert [is_editable(config(), dee(channel)) for channel in ("free", "paid", "off")] == [True, False, False]


@pytest.mark.parametrize(
    ("table", "reach", "chat"),
    [
        (table_of(ClassicTable), Reach(True, True), GROUP),
        (table_of(StreetTable), Reach(True, True), DEE),
        (table_of(ClassicTable), Reach(True, False), DEE),
        (table_of(ClassicTable, "paid"), Reach(True, True), DEE),
        (table_of(ClassicTable, group=None), Reach(True, True), DEE),
        (table_of(ClassicTable, refused=True), Reach(True, True), DEE),
        (table_of(ClassicTable, refused=True), Reach(False, True), GROUP),
    ],
)
def test_only_public_cards_are_played_at_the_groups_board(table, reach, chat):
    assert screen_chat(config(), table, dee(reach=reach)) == chat


def test_a_hand_shows_in_the_group_only_while_its_player_and_its_open_table_are_there():
    table, member = table_of(StreetTable), dee(reach=Reach(True, True, HAND))
    assert shows_hand_in_group(table, member)
    for other in (
        structs.replace(member, gone=True),
        dee(reach=Reach(True, False, HAND)),
        dee(reach=Reach(True, True)),
    ):
        assert not shows_hand_in_group(table, other)
    closed = replace(table, phase=Phase.CLOSED)
    for other in (closed, table_of(StreetTable, group=None), table_of(StreetTable, hands_fail=True)):
        assert not shows_hand_in_group(other, member)

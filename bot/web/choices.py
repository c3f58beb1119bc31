"""What a view offers a player to do, now and later."""

from collections.abc import Iterable, Sequence

from bot.hosting import powers
from bot.lobby import door
from bot.support.i18n import _
from bot.table import pauses
from bot.table.model import Member, Phase, Table
from bot.ui import buttons
from bot.ui.actions import Choice
from bot.ui.parts import button
from bot.ui.view_parts import ChoiceData, choice
from bot.web import offers, scope
from bot.web.offers import Asker

_IN_THE_MENU = ("room", "rules", "leave")


class LaterData(ChoiceData):
    at: float


def at_hand(room: Table, table: Table, member: Member, own: Sequence[Choice]) -> list[Choice]:
    """Return the game's own choices, after any that the player must make first."""
    first = []
    if table.paused:
        first.append(buttons.resume(table))
    may_come_in = table is room and table.phase is not Phase.FINISHED and not room.is_drawn
    if may_come_in and member.agreed < table.stake:
        first.append(buttons.agree(table))
    elif may_come_in and member.sitting_out:
        first.append(buttons.back(table))
    if table.phase is Phase.LOBBY and offers.would_leave_out(table):
        without_them = button(_("Start without them"), "deal now", table)
        own = [without_them if each.command.name == "deal" else each for each in own]
    # The host has nothing to decide about a seated guest who has yet to say yes to the stake.
    undecided = [f"#{each.id}" for each in room.humans if each.agreed < room.stake]
    asks = [each for each in door.asks(room, member) if each.command.args not in undecided]
    return [*{each.line: each for each in [*first, *own, *asks] if each.command.name not in _IN_THE_MENU}.values()]


def offered(asker: Asker, choices: Iterable[Choice]) -> list[ChoiceData]:
    """Keep the choices that could work. Every button of a view comes through here."""
    shown: list[ChoiceData] = []
    for each in (each for each in choices if asker.may(each.command)):
        if scope.allows(each.command, asker.room):
            shown.append(choice(each))
        elif asker.player.is_guest:
            shown.append({**choice(each), "by_cookie": True})
    return shown


def later(asker: Asker) -> list[LaterData]:
    """Return the choices that only time stands in the way of, since no new view comes when it passes."""
    room, table = asker.room, asker.table
    timed: list[tuple[Choice, float]] = []
    if room.paused and not asker.may((resume := buttons.resume(table)).command):
        timed.append((resume, asker.now + pauses.budget_left(room, asker.now)))
    if nudge := buttons.nudge(table, asker.player):
        awaited = [clock for who, clock in table.clocks.items() if who != asker.player.id and not clock.nudged]
        if awaited:
            timed.append((nudge, powers.may_nudge_at(awaited)))
    return [{**choice(each), "at": round(at, 3)} for each, at in timed]

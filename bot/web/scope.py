"""The commands that a page may give: those about its own table, and nothing about the player's account."""

from bot.commands.registry import Use, has, seat_handlers
from bot.table.model import Table
from bot.ui.actions import Command


def allows(command: Command, room: Table) -> bool:
    if command.name == "join":  # it is how a player agrees to a stake
        return command.words[:1] == [room.code.lower()]
    return has(command.name, Use.ON_PAGE) or bool(seat_handlers(command.name))

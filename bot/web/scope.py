"""The commands that a page may give: those about its own table, and nothing about the player's account."""

from bot.commands import Command
from bot.commands.parsing import MOVE, UNKNOWN
from bot.games.registry import GAMES
from bot.table.model import Table

_AT_ANY_TABLE = frozenset(
    {MOVE, UNKNOWN, "back", "leave", "settings", "history", "rules", "verify", "help", "cancel", "room", "pause"}
    | {"resume", "lock", "unlock", "kick", "invite", "makehost", "modlog", "close", "manners", "mute", "unmute"}
    | {"resetname", "hide", "unhide", "say", "report", "saverules", "review"}
)
_ALLOWED = _AT_ANY_TABLE.union(*(game.commands for game in GAMES.values()))


def allows(command: Command, room: Table) -> bool:
    if command.name == "join":  # it is how a player agrees to a stake
        return command.words[:1] == [room.code.lower()]
    return command.name in _ALLOWED

"""Every game, and what takes all of them to work out."""

from functools import reduce
from operator import or_
from random import Random
from typing import Annotated, Any

from pydantic import Discriminator, Tag, TypeAdapter

from bot.commands.parsing import Command, random_code, read_command
from bot.games.classic.game import Classic
from bot.games.street.game import Street
from bot.games.street.quick import Quick
from bot.games.street.tutorial import Tutorial
from bot.table.game import GAMES, Game
from bot.table.model import Table
from bot.tournament.game import Tournament
from bot.tournament.heat import HeatGame

__all__ = ["GAMES", "TABLE", "new_code", "parse"]

_ALL: list[Game[Any]] = [Street(), Tutorial(), Quick(), Classic(), Tournament(), HeatGame()]
GAMES.update({game.key: game for game in _ALL})


def _key(table: Table | dict[str, Any]) -> str:
    return table.game if isinstance(table, Table) else str(table.get("game"))


_TAGGED: Any = reduce(or_, (Annotated[game.table_type, Tag(key)] for key, game in GAMES.items()))
TABLE: TypeAdapter[Table] = TypeAdapter(Annotated[_TAGGED, Discriminator(_key)])


def parse(text: str, *, tapped: bool = False) -> Command:
    return read_command(text, lambda line: any(game.could_be_a_move(line) for game in GAMES.values()), tapped=tapped)


def new_code(dice: Random) -> str:
    """One that doesn't read as a move."""
    while parse(code := random_code(dice)).name != "join":
        pass
    return code

"""Naming a crew, and taking an erased player's name out again."""

import re

from bot.crews import tables
from bot.support.text import folded
from bot.table.transaction import UnitOfWork
from storage import crews, namesakes
from storage.crews import Crew
from storage.players import Player


def rename(uow: UnitOfWork, crew: Crew, name: str, by: Player) -> Crew:
    people = {each.id: each.name for each in crews.members(uow.db, crew.id)} | {by.id: by.name}
    namesakes.replace(uow.db, crew.id, [each for each, theirs in people.items() if _mentions(name, theirs)])
    return crews.change(uow.db, crew, name=name)


def forget(uow: UnitOfWork, player: Player) -> None:
    """Clear each name that was made of this player's, in crews and in their tables' copies."""
    for crew_id, is_current in namesakes.take(uow.db, player.id):
        crew = crews.of_chat(uow.db, crew_id)
        if crew and is_current:
            crew = crews.change(uow.db, crew, name="")
        name = crew.name if crew else ""
        for table in filter(None, map(uow.table, namesakes.tables_naming(uow.db, crew_id))):
            tables.rename(table, crew_id, name)
    for crew, _ in crews.of_player(uow.db, player.id):
        if _mentions(crew.rules_name, player.name):
            crews.change(uow.db, crew, rules_name="")


def _mentions(title: str, name: str) -> bool:
    # Folding drops apostrophes, so "Dee's" is "dees".
    return re.search(rf"(?<!\w){re.escape(folded(name))}s?(?!\w)", folded(title)) is not None

"""A table's latest talk and news, as one viewer gets them."""

from collections.abc import Sequence
from typing import TypedDict

from bot.audience.screens import news
from bot.table.model import Member, News, Note, Table
from bot.ui.view_parts import SeatData

_TALK = 12


class NoteData(TypedDict):
    id: int
    seat: int | None
    name: str | None
    text: str
    said: bool


def talk(table: Table, member: Member | None, seats: Sequence[SeatData]) -> list[NoteData]:
    numbers = {each["name"]: seat for seat, each in enumerate(seats)}  # no two at a table share a name
    heard = [_note(table, note, numbers) for note in table.notes[-_TALK:] if _may_hear(table, note, member)]
    if member and member.reader.private_note:
        number, text = member.reader.private_note
        heard.append({"id": number, "seat": None, "name": None, "text": text, "said": False})
    return sorted(heard, key=lambda each: each["id"])


def _may_hear(table: Table, note: Note, member: Member | None) -> bool:
    """Say whether a viewer gets a note. Watchers get no talk, because a watch link can go anywhere."""
    return not news.is_hidden(table, note, member) if member else note.news not in (News.SAID, News.RENAMED)


def _note(table: Table, note: Note, seats: dict[str, int]) -> NoteData:
    who, said = table.find(note.who), note.news is News.SAID
    text = note.text if said else news.words(table, note)
    return {
        "id": note.number,
        "seat": seats.get(who.name) if who else None,
        "name": who.name if who else None,
        "text": text,
        "said": said,
    }

"""The events that bring their own words. `audience` decides how they reach their reader."""

from dataclasses import dataclass

from bot.table.events import Event
from bot.table.model import Member, Table
from bot.ui.drafts import Draft


@dataclass(frozen=True)
class Notice(Event):
    """Something has happened that concerns one member, and these are the words for it."""

    member: Member
    words: Draft


class Winnings(Notice):
    """They have won chips, so it is kept for as long as a result."""


@dataclass(frozen=True)
class SeatLost(Notice):
    table: Table
    for_idling: bool = False  # otherwise it went to someone who was waiting


@dataclass(frozen=True)
class PlayerNotice(Event):
    """Something has happened that concerns a player, wherever they sit."""

    player_id: int
    channel: str
    words: Draft

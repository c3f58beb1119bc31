"""What a room's state lets someone do to it and to its people. Commands and their buttons both ask here."""

from collections.abc import Iterable

from bot.table import pauses
from bot.table.clock import OVERDUE_SECONDS, TurnClock
from bot.table.model import Member, Phase, Table


def can_be_paused(room: Table) -> bool:
    return room.is_in_match and not room.paused and pauses.may_pause(room)


def is_bystander(room: Table, person_id: int) -> bool:
    """Say whether a round is being played without them, which is not theirs to pause."""
    return room.phase is Phase.PLAYING and not room.is_dealt_in(person_id)


def can_be_locked(room: Table) -> bool:
    return not (room.crew.night and room.phase is Phase.LOBBY)


def is_in_play(room: Table, member: Member) -> bool:
    return room.phase is Phase.PLAYING and member.id in room.dealt_in


def can_sit_out(room: Table, member: Member) -> bool:
    """Say whether they may skip the next deals. Never in mid-round, where it would stop the clock of a table of two."""
    return not (member.sitting_out or room.is_drawn or is_in_play(room, member)) and len(room.humans) > 1


def can_rename(room: Table, member: Member) -> bool:
    ruled = room.moderation
    return not room.among_strangers and member.person_id not in (*ruled.muted, *ruled.barred, *ruled.nameless)


def may_nudge_at(awaited: Iterable[TurnClock]) -> float:
    return min(clock.asked_at for clock in awaited) + OVERDUE_SECONDS


def shut_out(room: Table) -> list[Member]:
    """List the people who need an invite to come back. A lock keeps out whoever has left, as a kick does."""
    ruled, people = room.moderation, (each for each in room.members if each.is_human)
    return [
        each for each in people if room.is_kicked(each) or (ruled.locked and each.gone and each.id not in ruled.invited)
    ]

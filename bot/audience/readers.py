"""What each member and group has been told so far."""

from bot.table.model import Member, Table


def mark_read(table: Table, chat_id: int, up_to: int, now: float | None = None) -> None:
    reader = table.group_reader if chat_id == table.group else table.member(chat_id).reader
    reader.last_note, reader.silent_since = max(reader.last_note, up_to), now or reader.silent_since


def restart_silence(member: Member, now: float) -> None:
    member.reader.silent_since = now


def leave_note(table: Table, member: Member, text: str) -> None:
    """Keep an answer that is for one member alone, for their page or their hand in the group."""
    member.reader.private_note = table.next_number(), text


def drop_private_notes(table: Table) -> None:
    for member in table.members:
        member.reader.private_note = None

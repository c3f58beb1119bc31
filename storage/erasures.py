"""What is left of an erased player: a row with no name, which goes once nothing refers to it."""

from sqlalchemy import Connection, delete, except_, exists, func, insert, select, union, update

from storage import schema as s
from storage.database import note_erasure

# SQLite numbers a new chat from the highest id, so that one stays and no id is ever given out twice.
IS_NOT_THE_NEWEST_CHAT = s.chats.c.id < select(func.max(s.chats.alias().c.id)).scalar_subquery()
_REFERENCES = (
    s.past_members.c.member_id,  # each table that names an erased player has a row for them
    s.bans.c.player_id,
    s.crew_bans.c.player_id,
    s.crew_log.c.by_id,
    s.crew_log.c.whom_id,
    s.owner_log.c.player_id,
    s.nights.c.planner_id,
)
# Erasing empties these too, but a round that is under way can add to them afterwards.
_OWN_ROWS = (s.seats, s.careers, s.results, s.solo_records, s.erasures)


def note(db: Connection, player_id: int, now: float) -> None:
    db.execute(insert(s.erasures), {"player_id": player_id, "at": now, "has_address": True})


def forget_addresses(db: Connection) -> None:
    """Clear the addresses of erased players, once their goodbyes have gone out."""
    queued = exists().where(s.outbox.c.chat_id == s.erasures.c.player_id, s.outbox.c.priority.is_not(None))
    query = update(s.erasures).where(s.erasures.c.has_address, ~queued).values(has_address=False)
    if ids := db.scalars(query.returning(s.erasures.c.player_id)).all():
        db.execute(update(s.chats).where(s.chats.c.id.in_(ids)).values(address="", open_until=0))
        note_erasure(db)


def unwanted(db: Connection, before: float) -> list[int]:
    """List the players erased before this time to whom nothing refers, and whom no tombstone could bring back."""
    old = select(s.erasures.c.player_id).join(s.chats, s.chats.c.id == s.erasures.c.player_id)
    old = old.where(s.erasures.c.at < before, IS_NOT_THE_NEWEST_CHAT)
    remembered = union(*(select(each.c.person_id) for each in (s.tombstones, s.bans, s.crew_bans)))
    could_return = select(s.players.c.id).where(s.players.c.person_id.in_(remembered))
    return list(db.scalars(except_(old, could_return, *(select(each) for each in _REFERENCES))))


def count_entries(db: Connection, player_id: int) -> int:
    return db.scalar(select(func.count()).where(s.ledger.c.player_id == player_id)) or 0


def drop_entries(db: Connection, player_id: int, limit: int) -> None:
    """Take a player's newest entries off their account, which leaves it at a balance that it once had.

    An entry in a pot passes to the dealer, so that the pot still comes to nothing. A pot with no player left goes.
    """
    ledger = s.ledger
    newest = select(*ledger.c["id", "pot", "amount"]).where(ledger.c.player_id == player_id)
    if not (entries := db.execute(newest.order_by(ledger.c.id.desc()).limit(limit).with_for_update()).all()):
        return
    these, total = ledger.c.id.in_([each.id for each in entries]), sum(each.amount for each in entries)
    db.execute(update(s.players).where(s.players.c.id == player_id).values(chips=s.players.c.chips - total))
    db.execute(delete(ledger).where(these, ledger.c.pot.is_(None)))
    if pots := {each.pot for each in entries if each.pot}:
        db.execute(update(ledger).where(these).values(player_id=None))
        pots -= set(db.scalars(select(ledger.c.pot).where(ledger.c.pot.in_(pots), ledger.c.player_id.is_not(None))))
        for table in (ledger, s.payouts):
            db.execute(delete(table).where(table.c.pot.in_(pots)))


def remove(db: Connection, player_id: int) -> None:
    """Delete a player who has no entries left in the ledger."""
    db.execute(update(s.titles).where(s.titles.c.player_id == player_id).values(player_id=None))
    for table in _OWN_ROWS:
        db.execute(delete(table).where(table.c.player_id == player_id))
    for table in (s.players, s.chats):
        db.execute(delete(table).where(table.c.id == player_id))

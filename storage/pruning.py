"""How long things are kept."""

from sqlalchemy import Connection, delete, exists, select, update

from storage import schema as s
from storage.database import note_erasure

DAY = 86_400
UPDATE_DAYS = 2  # Telegram keeps retrying for one
DISPATCH_DAYS = 2
CLOSED_TABLE_DAYS = 7
TOMBSTONE_DAYS = 30
REPORT_DAYS = 90
FAULT_DAYS = 7
BAN_DAYS = 365  # after the banned player erases themselves
OWNER_LOG_DAYS = 365
CREW_LOG_DAYS = 365
GUEST_DAYS = 180  # after their last visit
UNPLAYED_GUEST_DAYS = 14  # for one who never played a round, and is in no crew


def prune(db: Connection, now: float) -> None:
    db.execute(delete(s.updates).where(s.updates.c.seen_at < now - UPDATE_DAYS * DAY))
    db.execute(delete(s.dispatches).where(s.dispatches.c.at < now - DISPATCH_DAYS * DAY))
    db.execute(delete(s.spending).where(s.spending.c.day <= int(now // DAY) - DISPATCH_DAYS))
    _prune_the_erased(db, now)
    db.execute(delete(s.owner_log).where(s.owner_log.c.at < now - OWNER_LOG_DAYS * DAY))
    db.execute(delete(s.crew_log).where(s.crew_log.c.at < now - CREW_LOG_DAYS * DAY))
    db.execute(delete(s.reports).where(s.reports.c.at < now - REPORT_DAYS * DAY))
    db.execute(delete(s.faults).where(s.faults.c.last_at < now - FAULT_DAYS * DAY))
    db.execute(delete(s.announcements).where(s.announcements.c.due_at < now - DAY))
    db.execute(delete(s.memos).where(s.memos.c.expires_at < now))
    db.execute(delete(s.phone_links).where(s.phone_links.c.expires_at < now))
    old = s.tables.c.closed_at < now - CLOSED_TABLE_DAYS * DAY
    db.execute(delete(s.outbox).where(s.outbox.c.expires_at < now))
    db.execute(delete(s.outbox).where(s.outbox.c.table_id.in_(select(s.tables.c.id).where(old))))
    db.execute(delete(s.tables).where(old))
    forget_addresses(db)


def _prune_the_erased(db: Connection, now: float) -> None:
    is_free = [s.tombstones.c.person_id.not_in(select(bans.c.person_id)) for bans in (s.bans, s.crew_bans)]
    db.execute(delete(s.tombstones).where(s.tombstones.c.buried_at < now - TOMBSTONE_DAYS * DAY, *is_free))
    lapsed = delete(s.tombstones).where(s.tombstones.c.buried_at < now - BAN_DAYS * DAY)
    person_ids = set(db.scalars(lapsed.returning(s.tombstones.c.person_id)))
    for bans in (s.bans, s.crew_bans) if person_ids else ():
        living = exists().where(s.players.c.person_id == bans.c.person_id, s.players.c.name != "")
        remembered = exists().where(s.tombstones.c.person_id == bans.c.person_id)
        db.execute(delete(bans).where(bans.c.person_id.in_(person_ids), ~living, ~remembered))


def forget_addresses(db: Connection) -> None:
    """Clear the addresses of erased players, once their goodbyes have gone out."""
    erased = select(s.players.c.id).where(s.players.c.name == "")
    queued = exists().where(s.outbox.c.chat_id == s.chats.c.id, s.outbox.c.priority.is_not(None))
    query = update(s.chats).where(s.chats.c.address != "", s.chats.c.id.in_(erased), ~queued)
    if db.execute(query.values(address="", open_until=0)).rowcount:
        note_erasure(db)

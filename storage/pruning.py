"""How long things are kept, and deleting them when that time is up.

Rows are found by reading, which holds up no move, and deleted a few at a time. So no move pays for an index by age.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, Select, Table, bindparam, delete, exists, or_, select, tuple_

from storage import erasures, unused_chats
from storage import schema as s
from storage.database import Database, note_erasure

DAY = 86_400
UPDATE_DAYS = 2  # Telegram keeps retrying for one
PAGE_COMMANDS = "live"  # the channel under which the ids of the live table's commands are noted
PAGE_COMMAND_SECONDS = 3600  # a page retries at once, and a crowd sends millions in a day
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
UNUSED_DAYS = 90  # for an empty crew, or a group that the bot has left

BATCH = 500  # rows in one transaction
_BATCH_OF_LARGE_ROWS = 50  # documents, records and pictures

Batch = Callable[[Connection], object]

# Why each table that has no `Rule` grows only with living players, their groups and their play.
KEPT = {
    s.players: "until they are erased, and then until nothing refers to them: see `erasures`",
    s.erasures: "for as long as the player's row",
    s.ledger: "a player's history; it goes with their row, or for a pot with its last player's",
    s.open_stakes: "until the pot is paid out, or the stake is taken back",
    s.payouts: "for as long as the pot's entries",
    s.identities: "until the player is erased",
    s.guests: "until the guest is erased, which staying away brings about",
    s.careers: "a player's rating, until they are erased",
    s.results: "a player's history, until they are erased",
    s.solo_records: "a player's history, until they are erased",
    s.namesakes: "until the player is erased",
    s.crew_members: "until they leave or are erased",
    s.nights: "until its own deadline removes it, after it was held, missed, stopped or cancelled",
    s.night_guests: "for as long as the night, and the player's place in the crew",
    s.heartbeats: "one row for each channel",
}


class Rule(NamedTuple):
    """Which of a table's rows are to go."""

    table: Table
    condition: ColumnElement[bool]
    batch: int = BATCH
    is_final: bool = False  # a row that meets the condition always will, so it needn't be looked at again


def batches(database: Database, now: float) -> Iterator[Batch]:
    """Yield all the pruning that is due. The caller runs each batch in a transaction before it takes the next."""
    yield erasures.forget_addresses
    for rule in rules(now):
        yield from _deletions(database, rule)
    for player_id in database.read(lambda db: erasures.unwanted(db, now - TOMBSTONE_DAYS * DAY)):
        entries = database.read(partial(erasures.count_entries, player_id=player_id))
        for _ in range(0, entries, BATCH):
            yield partial(erasures.drop_entries, player_id=player_id, limit=BATCH)
        yield partial(erasures.remove, player_id=player_id)
    unused = database.read(unused_chats.unmarked)
    for start in range(0, len(unused), BATCH):
        yield partial(unused_chats.mark, chat_ids=unused[start : start + BATCH], now=now)
    yield note_erasure  # which also shrinks SQLite's -wal file, however large a busy spell has made it


def rules(now: float) -> list[Rule]:
    """List the rules, in the order in which they have to be applied."""

    def ago(days: int) -> float:
        return now - days * DAY

    is_old_command = (s.updates.c.channel == PAGE_COMMANDS) & (s.updates.c.seen_at < now - PAGE_COMMAND_SECONDS)
    closed = s.tables.alias()
    long_closed = select(closed.c.id).where(closed.c.closed_at < ago(CLOSED_TABLE_DAYS))
    has_no_chat = ~exists().where(s.chats.c.id == s.outbox.c.chat_id)
    has_no_crew = ~exists().where(s.crews.c.id == s.titles.c.crew_id)
    return [
        Rule(s.updates, is_old_command | (s.updates.c.seen_at < ago(UPDATE_DAYS)), is_final=True),
        Rule(s.dispatches, s.dispatches.c.at < ago(DISPATCH_DAYS)),
        Rule(s.spending, s.spending.c.day <= int(now // DAY) - DISPATCH_DAYS),
        Rule(s.tombstones, _is_lapsed_tombstone(ago(TOMBSTONE_DAYS), ago(BAN_DAYS))),
        *(Rule(bans, _is_lapsed_ban(bans, ago(BAN_DAYS))) for bans in (s.bans, s.crew_bans)),
        Rule(s.owner_log, s.owner_log.c.at < ago(OWNER_LOG_DAYS)),
        Rule(s.crew_log, s.crew_log.c.at < ago(CREW_LOG_DAYS)),
        Rule(s.reports, s.reports.c.at < ago(REPORT_DAYS), _BATCH_OF_LARGE_ROWS),
        Rule(s.faults, s.faults.c.last_at < ago(FAULT_DAYS)),
        Rule(s.announcements, s.announcements.c.due_at < ago(1)),
        Rule(s.memos, s.memos.c.expires_at < now, _BATCH_OF_LARGE_ROWS),
        Rule(s.phone_links, s.phone_links.c.expires_at < now),
        # A table's own rows go first, since deleting it would take them all in one transaction.
        *(
            Rule(table, table.c.table_id.in_(long_closed), is_final=True)
            for table in (s.outbox, s.seats, s.past_members, s.rounds)
        ),
        Rule(s.tables, s.tables.c.id.in_(long_closed), _BATCH_OF_LARGE_ROWS, is_final=True),
        Rule(s.crews, unused_chats.is_abandoned_crew(ago(UNUSED_DAYS))),
        Rule(s.chats, unused_chats.is_abandoned_chat(ago(UNUSED_DAYS))),
        Rule(s.unused_chats, unused_chats.is_stale_mark()),
        Rule(s.titles, s.titles.c.player_id.is_(None) & has_no_crew),
        Rule(s.outbox, (s.outbox.c.expires_at < now) | has_no_chat),
    ]


def _is_lapsed_tombstone(before: float, before_if_banned: float) -> ColumnElement[bool]:
    tombstones = s.tombstones.c
    is_banned = or_(*(exists().where(bans.c.person_id == tombstones.person_id) for bans in (s.bans, s.crew_bans)))
    return (tombstones.buried_at < before_if_banned) | ((tombstones.buried_at < before) & ~is_banned)


def _is_lapsed_ban(bans: Table, before: float) -> ColumnElement[bool]:
    """Make the condition that every player whom the banned person has been was erased before this time."""
    is_long_erased = exists().where(s.erasures.c.player_id == s.players.c.id, s.erasures.c.at < before)
    return ~exists().where(s.players.c.person_id == bans.c.person_id, ~is_long_erased)


def _deletions(database: Database, rule: Rule) -> Iterator[Batch]:
    """Walk through a table once, in the order of its key, so that each batch deletes rows that lie together."""
    key = list(rule.table.primary_key)
    first = query = select(*key).where(rule.condition).order_by(*key).limit(rule.batch)
    while rows := database.read(partial(_fetch, query)):
        yield partial(_delete, rule, rows)
        if len(rows) < rule.batch:
            return
        query = first.where(tuple_(*key) > tuple(rows[-1]))


def _fetch(query: Select[*tuple[Any, ...]], db: Connection) -> Sequence[Row[*tuple[Any, ...]]]:
    return db.execute(query).all()


def _delete(rule: Rule, keys: Sequence[Row[*tuple[Any, ...]]], db: Connection) -> None:
    columns = list(rule.table.primary_key)
    query = delete(rule.table).where(*(each == bindparam(each.key) for each in columns))
    values = [{column.key: value for column, value in zip(columns, key, strict=True)} for key in keys]
    db.execute(query if rule.is_final else query.where(rule.condition), values)

"""The rounds and tables that someone may look back on. They outlive a seat, a kick and the table's closing."""

from dataclasses import dataclass, replace

from bot.commands.context import Context
from bot.table import archive
from bot.table.model import Phase, Round, Table
from bot.table.transaction import UnitOfWork
from storage import outbox, rounds, tables

TABLES_BACK = 20
ROUNDS_BACK = 100


@dataclass(frozen=True, slots=True)
class PastRound:
    table: Table  # as it is now
    room: Table  # the same, or its tournament
    number: int
    seats: list[int] | None  # None where that was not kept
    is_live: bool

    @property
    def key(self) -> str:
        return round_key(self.table, self.number)

    def as_dealt(self, uow: UnitOfWork) -> Table:
        """Return the table with this round in place of its latest."""
        if self.number == self.table.dealt.number:
            return self.table
        record = rounds.record(uow.db, self.table.id, self.number)
        unknown = [0] * (record.get("players") or len(record["chips"]))
        table = archive.with_members(uow, self.table, self.seats or ())
        return replace(table, round=Round(self.number, self.seats or unknown, record, {}))


def round_key(table: Table, number: int) -> str:
    """Name a round in a button's data."""
    return f"#{table.id}-{number}"


def tables_of(ctx: Context) -> list[Table]:
    """List a group's tables, or in private the player's own: the one they are at, and then the newest first.

    A button narrows them to its own room.
    """
    uow = ctx.uow
    if ctx.group:
        here, own = tables.at_home(uow.db, ctx.group.id), ctx.player.parent_id or ctx.player.table_id or 0
        ids = [*sorted(outbox.tables_shown(uow.db, ctx.group.id))[-TABLES_BACK:], *here]
        if len(here) > 1 and own in here and not ctx.command.stamp:
            ids = [own]
        ids += tables.children(uow.db, ids)
    else:
        ids = [*sorted(tables.visited(uow.db, ctx.player.id))[-TABLES_BACK:], ctx.player.table_id or 0]
    found = sorted(uow.peek(ids), key=lambda table: ctx.group is not None or table.id != ctx.player.table_id)
    if ctx.page_room_id:
        return [table for table in found if table.room_id == ctx.page_room_id]
    if stamp := ctx.command.stamp:
        rooms = {table.room_id for table in found if table.code == stamp.code}
        return [table for table in found if table.room_id in rooms]
    return found


def rounds_of(ctx: Context, among: list[Table], player_id: int | None) -> list[PastRound]:
    """List rounds, the newest first. A player has those they were dealt into, and the one in play where they sit."""
    by_id = {table.id: table for table in among}

    def past(table: Table, number: int, seats: list[int] | None, is_live: bool) -> PastRound:
        return PastRound(table, by_id.get(table.parent or 0, table), number, seats, is_live)

    playing = [table for table in among if table.round and table.phase is Phase.PLAYING]
    found = [past(table, table.dealt.number, table.dealt.seats, True) for table in playing]
    for kept in rounds.latest(ctx.uow.db, list(by_id), ROUNDS_BACK):
        table = by_id[kept.table_id]
        if table.round and kept.number < table.dealt.number + (table.phase is not Phase.PLAYING):
            found.append(
                past(table, kept.number, table.dealt.seats if kept.number == table.dealt.number else kept.seats, False)
            )
    return [each for each in found if player_id is None or _is_theirs(each, player_id)]


def watched_rounds(ctx: Context, key: str) -> list[PastRound]:
    """List the rounds of the table that a key names, if it is one of the page's tournament. Anyone there may watch."""
    if ctx.page_room_id is None:
        return []
    among = ctx.uow.peek([ctx.page_room_id, *tables.children(ctx.uow.db, [ctx.page_room_id])])
    rounds_played = [each for each in rounds_of(ctx, among, None) if each.table.parent]
    named = {each.table.id for each in rounds_played if each.key == key}
    return [each for each in rounds_played if each.table.id in named]


def _is_theirs(past: PastRound, player_id: int) -> bool:
    watching = past.table.seated(player_id) and past.number == past.table.dealt.number
    return bool(watching) or past.seats is None or player_id in past.seats

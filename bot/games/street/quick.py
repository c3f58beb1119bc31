"""`/quick`: one queue for the whole bot. The queue is a table with no host, which deals by itself."""

from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType

from bot.billing import admission
from bot.commands.context import Context
from bot.games.street import match, opening
from bot.games.street.game import Street
from bot.games.street.screens import quick as screens
from bot.games.street.state import StreetSetup, StreetTable
from bot.lobby import joining
from bot.table import seating
from bot.table.game import Handler
from bot.table.model import Closing, Member, Phase
from bot.table.transaction import Decline, UnitOfWork
from bot.ui.parts import Screen, Viewer
from storage import memos

SEATS = 4
WAIT_SECONDS = 20.0
_WAITING = "quick table"  # among the memos: the one that is filling up


def find_a_game(ctx: Context) -> None:
    uow = ctx.uow
    if not uow.config.quick:
        raise Decline(screens.OFF)
    if ctx.group:
        ctx.send_to_private_chat("quick")
        return
    seating.check_may_host(ctx)
    admission.check_new_game(uow)
    table = uow.table_of(StreetTable, int(memos.lock(uow.db, _WAITING, uow.now) or 0))
    if table is None or table.phase is not Phase.LOBBY:
        seating.make_way(ctx)
        table = uow.new_table(StreetTable, Quick.key, ctx.said.channel, StreetSetup(seats=SEATS), None)
        table.next_at, table.watchable, table.among_strangers = uow.now + WAIT_SECONDS, False, True
        memos.put(uow.db, _WAITING, b"%d" % table.id, None)
    if not table.seated(ctx.player.id):
        seating.make_way(ctx)
        seating.sit(ctx, table)
    if len(table.humans) == SEATS:
        _deal(uow, table)
    else:
        uow.refresh(table)
        ctx.show(table)


def _deal(uow: UnitOfWork, table: StreetTable) -> None:
    table.next_at, ready = None, joining.ready_members(uow, table)
    for member in [each for each in table.humans if each not in ready]:
        seating.unseat(uow, table, member, unsaid=True)
    if not ready:
        return
    if refusal := admission.why_not_deal(uow, table, ready):
        for member in ready:
            uow.notify_member(member, refusal)
        seating.close(uow, table, Closing.DONE)
        return
    while len(table.present) < SEATS:
        opening.seat_bot(table, opening.DEFAULT_LEVEL)
    match.begin(uow, table)


class Quick(Street[StreetTable]):
    key = "quick"
    settings = ()
    manual = None
    openers = MappingProxyType({"quick": find_a_game})

    @cached_property
    def commands(self) -> Mapping[str, Handler[StreetTable]]:
        return {name: each for name, each in super().commands.items() if name != "addbot"}

    def _deal(self, ctx: Context, table: StreetTable, member: Member) -> None:
        if table.phase is Phase.LOBBY:
            raise Decline(screens.DEALS_ITSELF)
        super()._deal(ctx, table, member)

    def advance(self, uow: UnitOfWork, table: StreetTable) -> None:
        if table.phase is Phase.LOBBY:
            _deal(uow, table)
        else:
            super().advance(uow, table)

    def admit(self, table: StreetTable) -> None:
        """Or a friend with the code could come and gang up on a stranger."""
        raise Decline(screens.BY_CHANCE_ONLY)

    def readmit(self, table: StreetTable) -> None:
        return

    def screen(self, table: StreetTable, viewer: Viewer) -> Screen:
        return screens.waiting(table, viewer) if table.round is None else super().screen(table, viewer)

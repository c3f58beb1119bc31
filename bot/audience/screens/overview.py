"""Several tables in one message."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.messages import Button, Message, Rows
from bot.support.i18n import _, ngettext
from bot.support.text import bold
from bot.table.model import Member, Phase, Table
from bot.ui import buttons
from bot.ui.drafts import drafted
from bot.ui.parts import button, dotted, grid, lines, listed, paragraphs, rows

_MOST_NAMES = 6


class Listing(NamedTuple):
    table: Table
    title: str  # its game's, still to be translated
    rules: Callable[[], str]  # in a word or two


def state(table: Table) -> str:
    if table.paused:
        return _("paused")
    if table.phase is Phase.FINISHED:
        return _("just finished")
    return _("playing") if table.dealt_in else _("waiting to deal")


def free_seats(table: Table) -> int:
    return max(0, table.setup.seats - len(table.present))


def is_open(table: Table) -> bool:
    """Say whether anyone may join the table or its queue."""
    return not (table.moderation.locked or table.is_drawn or table.moderation.close_pending)


def room_left(table: Table) -> str:
    if not is_open(table):
        return _("locked") if table.moderation.locked else ""
    if free := free_seats(table):
        return ngettext("{n} seat free", "{n} seats free", free)
    return ngettext("{n} in the queue", "{n} in the queue", len(table.queue)) if table.queue else _("full")


def who(table: Table) -> str:
    def named(member: Member) -> str:
        return (
            member.name
            + (f" 🏆{member.wins}" if member.wins else "")
            + (" 💤" if not member.can_get_cards and member.is_human else "")
        )

    if len(table.present) > _MOST_NAMES:
        return ngettext("{n} player", "{n} players", len(table.present))
    return listed(map(named, table.present))


def about(listing: Listing) -> str:
    table = listing.table
    stake = table.stake and ngettext("{n} chip", "{n} chips", table.stake)
    return dotted(_(listing.title), listing.rules(), stake)


def entry(listing: Listing) -> str:
    table = listing.table
    return lines(dotted(bold(table.code), state(table), room_left(table)), about(listing), who(table))


def way_in(table: Table) -> Button | None:
    if not is_open(table):
        return None
    if free_seats(table):
        return buttons.join_by_code(table)
    return button(_("Queue for {code}", code=table.code), f"join {table.code} 0", typed=f"/join {table.code}")


def choices(listings: Sequence[Listing]) -> Rows:
    def watch(table: Table) -> Button | None:
        return button(_("Watch {code}", code=table.code), f"watch {table.code}") if table.dealt_in else None

    return rows(*([way_in(each.table), watch(each.table)] for each in listings))


def overview(listings: Sequence[Listing]) -> Message:
    unreached = any(not member.can_get_cards for each in listings for member in each.table.humans)
    text = paragraphs(
        bold(ngettext("{n} table", "{n} tables", len(listings))),
        *map(entry, listings),
        lines(
            _("Cards are played in your private chat with me."), unreached and _("💤 = has to open that chat first.")
        ),
    )
    return Message(
        text, choices(listings) + rows([replace(buttons.host(), label=_("Host another")), button(_("Crew"), "crew")])
    )


@drafted
def which_table(tables: Sequence[Table], line: str) -> Message:
    labels = (dotted(table.code, table.host and table.member(table.host).name) for table in tables)
    return Message(
        _("Which table?"), grid([button(label, line, table) for label, table in zip(labels, tables, strict=True)], 3)
    )

"""Where people stand in a table's queue."""

from bot.messages import Button, Message
from bot.support.i18n import _
from bot.table.model import Member, Table
from bot.ui import buttons
from bot.ui.drafts import drafted
from bot.ui.parts import button, names, say, sentences


def way_out(table: Table) -> Button:
    return button(_("Leave the queue"), f"unqueue {table.code}", typed="/unqueue")


def place_in_queue(table: Table, member: Member) -> str:
    return _("You're number {place} in the queue.", place=table.queue.index(member.id) + 1)


def waiting(table: Table) -> str:
    return _("Queue: {names}", names=names(map(table.member, table.queue))) if table.queue else ""


@drafted
def queued(table: Table, member: Member) -> Message:
    news = (
        _("Your seat will show on the invite's page.") if member.is_guest else _("I'll tell you when you have a seat.")
    )
    text = sentences(_("That table is full."), place_in_queue(table, member), news)
    return say(text, way_out(table), buttons.host())

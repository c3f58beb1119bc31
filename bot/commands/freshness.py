"""Whether a typed move answers the prompt that is waiting. A button says which moment it is for; a line does not."""

from enum import Enum, auto

from bot.audience import timeouts
from bot.commands.context import Context
from bot.support.i18n import N_
from bot.table.model import Member, Table
from bot.ui.drafts import Decline, fixed

LATE_AT_MOST = 300.0  # how long after a timeout its answer is still expected
TOO_EARLY = fixed(N_("That was sent before your turn reached you, so I didn't play it. Have a look and go again."))
MAYBE_LATE = fixed(N_("That may have been meant for an earlier turn, so I didn't play it. To play it, send it again."))


class Order(Enum):
    SURE = auto()
    SHUFFLED = auto()  # sent after the prompt, but it may have overtaken the line before it
    UNKNOWN = auto()  # it may also be left over from an earlier prompt


def order_of(ctx: Context, table: Table, member: Member) -> Order:
    """Work out how surely a line answers its prompt, and decline one that is known to be older."""
    clock, sent_at = table.clocks.get(member.id), ctx.said.sent_at
    if ctx.knows_the_moment or clock is None:
        return Order.SURE
    since = int(clock.prompted_at or 0)
    unprompted = clock.prompted_at is None and not clock.overdue
    if unprompted or (sent_at is not None and sent_at < since):
        raise Decline(TOO_EARLY, secret=True)
    if ctx.traits.in_order:
        return Order.SURE
    # Timestamps are whole seconds, so an equal one settles nothing.
    return Order.SHUFFLED if since and sent_at is not None and sent_at > since else Order.UNKNOWN


def confirm(ctx: Context, table: Table, member: Member, order: Order, *, fits_earlier: bool = False) -> bool:
    """Say whether to make the move. One that may be left over is asked for again, and counts when it is repeated.

    It doesn't decline, since that would roll back the note of what was asked.
    """
    clock = table.clocks.get(member.id)
    if clock is None or ctx.knows_the_moment:
        return True
    missed = member.timed_out_at is not None and ctx.uow.now - member.timed_out_at < LATE_AT_MOST
    line = " ".join([ctx.command.name, *ctx.command.words])
    if order is Order.UNKNOWN and (missed or fits_earlier) and clock.late_line != line:
        clock.doubt(line)
        ctx.answer(MAYBE_LATE, secret=True)
        return False
    timeouts.note_answer(member)
    clock.accept(ctx.said.sent_at)
    return True

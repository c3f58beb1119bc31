"""Asking for a yes to the stake, and what follows without one."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.messages import Message, Style
from bot.support.i18n import _, ngettext
from bot.table.model import Member, Phase, Table
from bot.ui import buttons
from bot.ui.drafts import Draft, drafted, question
from bot.ui.parts import lines, names, say, sentences


@question
def agree_first(table: Table, member: Member) -> Message:
    text = ngettext(
        "{name}, this table plays for {n} chip. You're dealt in once you say yes.",
        "{name}, this table plays for {n} chips. You're dealt in once you say yes.",
        table.stake,
        name=member.name,
    )
    return say(text, buttons.agree(table))


def left_out(table: Table, may_return: bool) -> Draft:
    return Draft(partial(_left_out, table, may_return), is_question=may_return)


def _left_out(table: Table, may_return: bool) -> Message:
    text = _("Room {code} has dealt without you, since you hadn't said yes. It cost you nothing.", code=table.code)
    if not may_return:
        return say(text, buttons.host())
    back = buttons.agree(table) if table.stake else buttons.back(table, Style.SUCCESS)
    return say(sentences(text, _("Want in on the next deal?")), back)


@question
def new_stake(table: Table) -> Message:
    text = ngettext(
        "The stake in room {code} is now {n} chip. Still in?",
        "The stake in room {code} is now {n} chips. Still in?",
        table.stake,
        code=table.code,
    )
    return say(text, buttons.agree(table))


@question
def new_terms(table: Table, terms: Callable[[], str]) -> Message:
    return say(lines(_("The host has changed room {code}. Still in?", code=table.code), terms()), buttons.agree(table))


@question
def ready_again(table: Table) -> Message:
    return say(_("Room {code} has enough players again. Still in?", code=table.code), buttons.agree(table))


@drafted
def cannot_cover(table: Table, balance: int) -> Message:
    text = ngettext(
        "The stake is {n} chip and you have {balance}, so you sit out. You're topped up once a day.",
        "The stake is {n} chips and you have {balance}, so you sit out. You're topped up once a day.",
        table.stake,
        balance=balance,
    )
    return say(text, None if table.phase is Phase.LOBBY else buttons.back(table, Style.PLAIN))


@drafted
def too_few_can_cover(short: Sequence[Member], table: Table) -> Message:
    text = ngettext(
        "{names} can't cover the stake of {stake}, which leaves too few to deal.",
        "{names} can't cover the stake of {stake}, which leaves too few to deal.",
        len(short),
        names=names(short),
        stake=table.stake,
    )
    return say(text, buttons.change_stake(table))

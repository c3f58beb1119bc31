"""Asking who is in for another match."""

from collections.abc import Sequence
from dataclasses import replace

from bot.games.street.state import StreetTable
from bot.messages import Button, Message, Style
from bot.support.i18n import _, ngettext
from bot.table.model import Member
from bot.ui.drafts import drafted, question
from bot.ui.parts import button, names, say, sentences


def rematch_button(table: StreetTable, label: str = "") -> Button:
    """Make the Rematch button. The amount is on the label, so that tapping it is a yes."""
    label = label or (_("Rematch for {stake}", stake=table.stake) if table.stake else _("Rematch"))
    line = f"rematch {table.stake}" if table.stake else "rematch"
    return button(label, line, table, step=str(table.dealt.number), style=Style.SUCCESS)


def so_far(table: StreetTable) -> str:
    willing = [member for member in table.humans if member.id in table.rematchers]
    return _("In for a rematch: {names}", names=names(willing)) if willing else ""


@question
def asked(table: StreetTable, asker: Member | None) -> Message:
    text = sentences(
        asker and _("{name} wants a rematch.", name=asker.name),
        table.stake and ngettext("It's for {n} chip a round.", "It's for {n} chips a round.", table.stake),
        _("You in?"),
    )
    return say(text, rematch_button(table, _("I'm in for {stake}", stake=table.stake) if table.stake else _("I'm in")))


@question
def called_up(table: StreetTable) -> Message:
    ready = asked(table, None).compose()
    return replace(ready, text=sentences(_("You're up in room {code}.", code=table.code), ready.text))


@drafted
def waiting_for(undecided: Sequence[Member]) -> Message:
    return say(_("You're in. Waiting for {names}.", names=names(undecided)))


@drafted
def called_off(table: StreetTable) -> Message:
    return say(_("Too few were in, so there's no rematch yet."), rematch_button(table))

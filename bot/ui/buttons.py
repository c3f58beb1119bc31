"""The buttons that several screens offer."""

from dataclasses import replace

from bot.messages import Button, Style
from bot.support.i18n import _
from bot.table.model import Member, Table
from bot.ui.parts import button, link


def host() -> Button:
    return button(_("Host a table"), "host", style=Style.PRIMARY)


def solo() -> Button:
    return button(_("Play the computer"), "opponents")


def quick() -> Button:
    return button(_("Find a game"), "quick")


def manual() -> Button:
    return button(_("Help"), "help")


def show_table() -> Button:
    return button(_("Show the table"), "table")


def cancel(asker: int) -> Button:
    return button(_("Cancel"), f"cancel {asker}", in_place=True, typed="")


def more(table: Table) -> Button:
    return button(_("More"), "room", table)


def resume(table: Table, style: Style = Style.PLAIN) -> Button:
    return button(_("Resume"), "resume", table, style=style)


def back(table: Table, style: Style = Style.PRIMARY) -> Button:
    return button(_("I'm back"), "back", table, style=style)


def agree(table: Table) -> Button:
    return button(_("I'm in for {stake}", stake=table.stake), f"join {table.code} {table.stake}", style=Style.SUCCESS)


def way_back(table: Table, member: Member) -> Button:
    return agree(table) if member.agreed < table.stake else back(table)


def join(table: Table) -> Button:
    """The amount is on the label, so that tapping it is a yes."""
    label = _("Join for {stake}", stake=table.stake) if table.stake else _("Join")
    line = f"join {table.code} {table.stake}"
    return button(label, line, style=Style.PRIMARY, typed=f"/{line}" if table.stake else "/join")


def join_by_code(table: Table) -> Button:
    """Where the message isn't only about that table."""
    label = (
        _("Join {code} for {stake}", code=table.code, stake=table.stake)
        if table.stake
        else _("Join {code}", code=table.code)
    )
    return replace(join(table), label=label, typed=f"/join {table.code}" + f" {table.stake}" * bool(table.stake))


def add_bot(table: Table) -> Button:
    return button(_("Add a bot"), "addbot", table, step=add_bot_step(table))


def add_bot_step(table: Table) -> str:
    """Count the computer's seats, so that the second half of a double tap is an old button."""
    return str(len(table.present) - len(table.humans))


def change_stake(table: Table) -> Button:
    return button(_("Change the stake"), "settings stake", table)


def open_chat(url: str) -> Button | None:
    return link(_("Open the chat"), url)

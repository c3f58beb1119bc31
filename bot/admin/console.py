"""`streetjack admin`: the owner's commands at a terminal. It only queues messages, and the running bot sends them."""

import getpass
import os
import sys
from contextlib import closing

import click

from bot.app import App
from bot.commands.parsing import ADMIN
from bot.messages import Message, Style
from bot.owner.commands import carry_out
from bot.owner.request import Owner
from bot.settings import Settings
from bot.support.i18n import DEFAULT_LOCALE
from bot.support.text import clean, render
from bot.ui.drafts import Decline

_PAGE_SIZE = 10_000


def run(settings: Settings, words: tuple[str, ...], *, yes: bool, free: bool) -> None:
    with closing(App(settings)) as app:
        app.catch_up()
        message = _ask(app, clean(" ".join(words)))
        offers = [each for row in message.buttons for each in row if each.style is Style.DANGER]
        if words[1:] and words[0].lower() == "announce":
            offers = [each for each in offers if not free or each.data.rstrip("~").endswith(" free")]
            if not offers:
                sys.exit("Nothing was sent.")
        if offers and (yes or click.confirm(f"{offers[0].label}?", abort=True)):
            _ask(app, offers[0].typed.removeprefix(f"/{ADMIN} "))


def _ask(app: App, line: str) -> Message:
    owner = Owner(login=_login(), page_size=_PAGE_SIZE)
    try:
        message = app.transactions.run(lambda uow: carry_out(uow, owner, line)).worded(DEFAULT_LOCALE)
    except Decline as decline:
        sys.exit(_plain(decline.answer.worded(DEFAULT_LOCALE)))
    click.echo(_plain(message))
    return message


def _plain(message: Message) -> str:
    return render(message.text)


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return f"user {os.getuid()}"

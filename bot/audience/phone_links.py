"""Giving out a link that makes a browser a certain guest."""

from bot.table.transaction import UnitOfWork
from storage import phone_links
from storage.phone_links import PhoneLink
from storage.players import GUESTS


def new_url(uow: UnitOfWork, link: PhoneLink) -> str:
    # A fragment reaches no proxy's log, and no chat's preview can spend it.
    return f"{uow.config.link(GUESTS)}#phone={phone_links.add(uow.db, link, uow.now)}"

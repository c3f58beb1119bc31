"""`streetjack owner`: making an owner of a guest, for an operator with no chat platform."""

from bot.audience.phone_links import new_url
from bot.table.transaction import UnitOfWork
from storage import guests, phone_links
from storage.phone_links import PhoneLink


def new(uow: UnitOfWork) -> str:
    return new_url(uow, PhoneLink(None))


def revoke(uow: UnitOfWork) -> int:
    """End the unopened link, and the powers of all who opened one. Return how many of them there were."""
    phone_links.drop(uow.db, None)
    return guests.revoke_owners(uow.db)

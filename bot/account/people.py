"""Knowing who is writing, what to call them, and whether they can be written to."""

from bot.account import languages
from bot.audience.private_chats import open_chat
from bot.messages import Said, Sender
from bot.table import chips, seating
from bot.table.events import Dealt, Event
from bot.table.names import tidy_name
from bot.table.placeholders import NAMELESS
from bot.table.transaction import UnitOfWork
from storage import erasures, guests, players
from storage.players import Player


def known(uow: UnitOfWork, channel: str, sender: Sender) -> Player | None:
    found = {user_id: players.find(uow.db, channel, user_id) for user_id in sender.ids}
    # Two ids can turn out to be one person. The one with a seat keeps it.
    player = max(filter(None, found.values()), key=lambda each: each.table_id is not None, default=None)
    for user_id, other in found.items():
        if player and (other is None or other.id != player.id):
            players.link(uow.db, player, user_id, taken=other is not None)
    return player


def identify(uow: UnitOfWork, channel: str, sender: Sender, *, in_private: bool, said: Said | None = None) -> Player:
    name = tidy_name(sender.name)
    player = known(uow, channel, sender) or _enrol(
        uow, channel, sender, name or NAMELESS, languages.of_newcomer(uow, sender, said)
    )
    if name and name != player.name and not player.chose_name:
        table = uow.table(player.table_id)
        if table and player.name == NAMELESS:
            seating.rename([table], player.id, name)
        players.change(uow.db, player.id, name=name)
        player = player._replace(name=name)
    return open_chat(uow, player, sender.address) if in_private else player


def _enrol(uow: UnitOfWork, channel: str, sender: Sender, name: str, locale: str) -> Player:
    past = players.tombstone(uow.db, channel, sender.ids)
    person_id, amount, topped_up_on = past or (None, chips.ALLOWANCE, chips.day_of(uow.calendar))
    player = players.create(uow.db, channel, sender.address, name, person_id, topped_up_on, locale)
    for user_id in sender.ids:
        players.link(uow.db, player, user_id, taken=False)
    chips.open_account(uow.db, uow.now, player.id, amount)
    return player


def nameless_record(uow: UnitOfWork, channel: str, sender: Sender) -> int:
    """Store someone unknown as if they had been erased, with only a keyed hash of their id. Return the row's id."""
    player = _enrol(uow, channel, sender, NAMELESS, uow.config.locale)
    players.erase(uow.db, player, uow.now)
    erasures.forget_addresses(uow.db)
    return player.id


def hear(uow: UnitOfWork, event: Event) -> None:
    """Count a deal as each guest's visit, since one who plays by a table's token alone shows no cookie."""
    if isinstance(event, Dealt) and (ids := [each.id for each in event.table.humans if each.is_guest]):
        guests.note_round(uow.db, ids, uow.calendar)

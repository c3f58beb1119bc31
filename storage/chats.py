"""Private chats and groups. Everything else refers to them by id, so an address can change."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select, update

from storage.prepared import Prepared
from storage.schema import chats

FOREVER = 1e18


class ChatRow(NamedTuple):
    id: int
    channel: str
    address: str
    topic: str
    is_group: bool
    open_until: float
    pictures: bool
    locale: str = "en"
    asked_for_pictures: bool = False
    crew_id: int | None = None

    def shows_pictures(self, *, unasked: bool) -> bool:
        return self.pictures and (unasked or self.asked_for_pictures)


_GET = Prepared(select(chats).where(chats.c.id == bindparam("chat_id")))
_GROUPS = Prepared(
    select(chats).where(
        chats.c.is_group, chats.c.channel == bindparam("channel"), chats.c.address == bindparam("address")
    )
)


def create(
    db: Connection, channel: str, address: str, topic: str, *, is_group: bool, open_until: float, locale: str = "en"
) -> ChatRow:
    values = {"channel": channel, "address": address, "topic": topic, "is_group": is_group, "open_until": open_until}
    return ChatRow._make(
        db.execute(insert(chats).returning(chats), values | {"pictures": True, "locale": locale}).one()
    )


def get(db: Connection, chat_id: int) -> ChatRow:
    [row] = _GET.run(db, chat_id=chat_id)
    return ChatRow(*row)


def by_ids(db: Connection, ids: Iterable[int]) -> dict[int, ChatRow]:
    return {row.id: ChatRow(*row) for row in db.execute(select(chats).where(chats.c.id.in_(ids)))}


def locale_of(db: Connection, chat_id: int) -> str:
    return get(db, chat_id).locale


def topics(db: Connection, channel: str, address: str) -> list[ChatRow]:
    """List a group's chats: one for each of its forum topics that has used the bot."""
    return [ChatRow(*row) for row in _GROUPS.run(db, channel=channel, address=address)]


def group(db: Connection, channel: str, address: str, topic: str, locale: str = "en") -> ChatRow:
    """Find or create a group's chat. `locale` is for a new group: a new topic reads what the others do."""
    known = topics(db, channel, address)
    found = next((chat for chat in known if chat.topic == topic), None)
    if found is None:
        locale = known[0].locale if known else locale
        return create(db, channel, address, topic, is_group=True, open_until=FOREVER, locale=locale)
    if found.open_until < FOREVER:
        change(db, found.id, open_until=FOREVER)
    return found


def change(db: Connection, chat_id: int, **values: object) -> None:
    db.execute(update(chats).where(chats.c.id == chat_id), values)


def set_crews_locale(db: Connection, crew_id: int, locale: str) -> None:
    db.execute(update(chats).where(chats.c.crew_id == crew_id).values(locale=locale))


def retire(db: Connection, chat_id: int) -> None:
    """Retire a chat that has turned out to be the same group as another."""
    change(db, chat_id, address=f"retired {chat_id}", open_until=0)

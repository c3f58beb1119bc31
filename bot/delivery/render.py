"""Turning an outbox item into the message to send: new or an edit, with a picture or without."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from hashlib import blake2b

from bot.audience import chat_screen, prompts
from bot.audience.notices import EDIT, MESSAGE
from bot.messages import Message, Outgoing
from bot.registry.games import read_table
from bot.support.scenes import Scene
from bot.table.clock import RECEIPT_WAIT
from bot.table.model import Phase, Table
from bot.table.transaction import Transactions
from bot.traits import Traits
from storage import chats, tables
from storage.chats import ChatRow
from storage.outbox import OVERVIEW, Item, Kind, Priority

# When a screen is posted again at the foot of its chat. In privacy mode a bot sees no chatter, so age counts too,
# but not while cards are held: each new message is a banner on every member's phone.
BURIED_IN_GROUP, BURIED_IN_PRIVATE, STALE_BOARD_SECONDS = 6, 1, 90


@dataclass(frozen=True)
class Shown:
    """A screen's message, as it stands in its chat."""

    id: str
    digest: str
    picture: bool
    stays: bool
    at: float
    picture_digest: str = ""
    counter: int = 0  # its table's, when it was posted
    # Only of a hand inside a group:
    tap: str = ""  # the last one that was answered
    pushes: bool = False  # a new one needs no tap
    chatter: int = 0  # the group's count of messages when it was sent

    def stored(self) -> str:
        return json.dumps(vars(self))


@dataclass(frozen=True, slots=True)
class Rendered:
    out: Outgoing | None  # None when the chat already shows this
    marks: int | None = None  # the table that has to know of its arrival, for the next two
    asks: frozenset[int] = frozenset()  # the prompts that it carries
    last_note: int = 0  # the last note that it could include
    shown: Shown | None = None  # once sent, but for a new message's id
    replaces: str | None = None  # a message to delete afterwards
    scene: Scene | None = None  # still to be painted into `out`
    reader: str = ""  # the address of the one member of the group that all this is for


def shown_of(item: Item) -> Shown | None:
    return Shown(**json.loads(item.shown)) if item.shown else None


def render_item(transactions: Transactions, item: Item, messages_since: int) -> Rendered:
    entry, chat, traits = item.entry, item.chat, transactions.config.traits_of(item.chat.channel)
    if entry.kind == Kind.NOTICE:
        message = MESSAGE.validate_json(entry.body)
        edit = entry.key.removeprefix(EDIT) if entry.key.startswith(EDIT) else None
        scene = _scene(message, chat, traits, entry.plain or bool(edit))
        return Rendered(Outgoing(message, edit=edit, plain=entry.plain, locale=chat.locale), scene=scene)
    if entry.key == OVERVIEW:
        return _overview(transactions, item, messages_since)
    if item.table_state is None:
        return Rendered(None)
    now, table = transactions.now(), table_in(item.table_state)
    if entry.kind == Kind.BULLETIN:
        return _bulletin(transactions, item, table)
    screen = chat_screen.screen_for(transactions.config, table, chat, json.loads(entry.body)["page"], now)
    old = shown_of(item) if traits.live else None
    replaces = old.id if old and not old.stays else None
    if screen is None:
        return Rendered(None, replaces=replaces)
    message, asks = screen.message, prompts.asks_in(table, chat.id)
    marks = asks or not traits.live or (table.board.refused and chat.is_group)
    rendered = partial(Rendered, marks=table.id if marks else None, asks=asks, last_note=table.counter)
    digest = digest_of(message)
    watching = entry.priority == Priority.WATCH and not entry.fresh
    moves = entry.fresh or bool(old and chat.is_group and not watching and old.counter < table.board.answers_line)
    if (watching and not old) or (old and not moves and old.digest == digest):
        return rendered(None, shown=old)
    ages = table.phase is not Phase.PLAYING
    stays = old is not None and not moves and (watching or not _buried(old, chat, messages_since, now, ages=ages))
    called = chat_screen.called_on_board(table, chat)
    mentions = transactions.database.read(lambda db: chats.get(db, called.id)).address if called else ""
    worded = Outgoing(message, plain=entry.plain, locale=chat.locale, mentions=mentions)
    # Text and a picture can't be edited into each other.
    scene = _scene(message, chat, traits, entry.plain or bool(old and stays and not old.picture))
    picture_digest = digest_of((scene, chat.locale)) if scene else ""
    if old and stays and old.picture == bool(scene):
        # An attempt that seemed to fail may have changed the picture.
        same_picture = bool(scene) and old.picture_digest == picture_digest and not entry.attempts
        out = replace(worded, edit=old.id, same_picture=same_picture)
        shown = replace(old, digest=digest, stays=screen.stays, picture_digest=picture_digest)
        return rendered(out, shown=shown, scene=scene)
    if watching:
        return rendered(None, replaces=replaces)
    seconds = max((clock.seconds or 0 for clock in table.clocks.values() if clock.ask in asks), default=0)
    expires_in = seconds + RECEIPT_WAIT if seconds else None
    out = replace(worded, silent=bool(old) and not entry.fresh, expires_in=expires_in)
    shown = Shown("", digest, bool(scene), screen.stays, now, picture_digest, table.counter)
    return rendered(out, shown=shown, replaces=replaces, scene=scene)


def _overview(transactions: Transactions, item: Item, messages_since: int) -> Rendered:
    entry, chat, now = item.entry, item.chat, transactions.now()
    states = transactions.database.read(lambda db: tables.states(db, tables.at_home(db, chat.id)))
    screen = chat_screen.overview_for([read_table(state) for state in reversed(states)], chat.locale)
    old = shown_of(item) if transactions.config.traits_of(chat.channel).live else None
    if screen is None:
        return Rendered(None, replaces=old.id if old else None)
    out, digest = Outgoing(screen.message, plain=entry.plain, locale=chat.locale), digest_of(screen.message)
    if old and not entry.fresh and old.digest == digest:
        return Rendered(None, shown=old)
    if old and not entry.fresh and not _buried(old, chat, messages_since, now):
        return Rendered(replace(out, edit=old.id), shown=replace(old, digest=digest))
    return Rendered(out, shown=Shown("", digest, False, False, now), replaces=old.id if old else None)


def _bulletin(transactions: Transactions, item: Item, table: Table) -> Rendered:
    entry, chat = item.entry, item.chat
    message = chat_screen.bulletin_for(transactions.config, table, chat, transactions.now(), **json.loads(entry.body))
    if message is None or prompts.asks_in(table, chat.id):  # the prompt that is owed will carry it
        return Rendered(None)
    scene = _scene(message, chat, transactions.config.traits_of(chat.channel), entry.plain)
    return Rendered(
        Outgoing(message, plain=entry.plain, locale=chat.locale), table.id, last_note=table.counter, scene=scene
    )


@lru_cache(maxsize=16)
def table_in(state: str) -> Table:
    """Parse a table's state. It is cached, since one move is rendered for several chats and rendering only reads."""
    return read_table(state)


def _buried(old: Shown, chat: ChatRow, messages_since: int, now: float, *, ages: bool = True) -> bool:
    if chat.is_group:
        return messages_since >= BURIED_IN_GROUP or (ages and now - old.at >= STALE_BOARD_SECONDS)
    return messages_since >= BURIED_IN_PRIVATE


def _scene(message: Message, chat: ChatRow, traits: Traits, unwanted: bool) -> Scene | None:
    return message.scene if chat.shows_pictures(unasked=traits.live or message.showpiece) and not unwanted else None


def digest_of(value: object) -> str:
    return blake2b(repr(value).encode(), digest_size=8).hexdigest()

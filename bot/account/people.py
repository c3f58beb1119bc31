"""Knowing who is writing, what to call them, and whether they can be written to."""

import re
import unicodedata
from itertools import count, takewhile

from bot.account import languages
from bot.audience.news import tell
from bot.messages import Said, Sender
from bot.support.text import one_line, shorten, without_numbers
from bot.table import chips
from bot.table.game import game_of
from bot.table.model import News, Phase, Table
from bot.table.transaction import UnitOfWork
from storage import chats, players, pruning
from storage.chats import ChatRow
from storage.outbox import Priority
from storage.players import Player

NAME_LENGTH = 16
NAMELESS = "Player"
# What the bot's own lines are made of.
_BOTS_SIGNS = re.compile("[▶·🔥💬🏆👑⭐✅⏸⏱🔒🃏♠♥♦♣①-⑥“”:]\ufe0f?")
# A name often starts a line, where these would make WhatsApp show a quote or a list.
_LINE_MARKUP = re.compile(r"^(?:(?:[>-]|\d+\.)(?: |$))+")
_RESERVED = re.compile(r"streetjack|lastcard|yourturn|^(you|bot|dealer|thedealer|host|someone|agroupadmin|admin)$")


def tidy_name(given: str) -> str:
    """Empty if nothing fit to be a name is left."""
    name = _LINE_MARKUP.sub("", one_line(_BOTS_SIGNS.sub(" ", given), NAME_LENGTH * 4))
    visible = any(unicodedata.category(char)[0] in "LNS" for char in name)
    passes_for_us = _RESERVED.search(re.sub(r"\W", "", _folded(name)))
    return shorten(name, NAME_LENGTH) if visible and not passes_for_us and without_numbers(name) == name else ""


def name_at(table: Table, member_id: int, name: str) -> str:
    name = NAMELESS if table.member(member_id).lineage in table.nameless else name
    if table.among_strangers:  # one word, or a name would be a way to talk
        name = "".join(takewhile(lambda char: unicodedata.category(char)[0] in "LMN", name)) or NAMELESS
    taken = {_folded(member.name) for member in table.members if member.id != member_id}
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(each for each in candidates if _folded(each) not in taken)


def _folded(name: str) -> str:
    return re.sub("[\u200c\u200d\ufe0f]", "", unicodedata.normalize("NFKC", name).casefold())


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
            table.member(player.id).name = name_at(table, player.id, name)
        players.change(uow.db, player.id, name=name)
        player = player._replace(name=name)
    return open_chat(uow, player, sender.address) if in_private else player


def _enrol(uow: UnitOfWork, channel: str, sender: Sender, name: str, locale: str) -> Player:
    past = players.tombstone(uow.db, channel, sender.ids)
    lineage, amount, topped_up_on = past or (None, chips.ALLOWANCE, chips.day_of(uow.calendar))
    player = players.create(uow.db, channel, sender.address, name, lineage, topped_up_on, locale)
    for user_id in sender.ids:
        players.link(uow.db, player, user_id, taken=False)
    chips.open_account(uow.db, uow.now, player.id, amount)
    return player


def nameless_record(uow: UnitOfWork, channel: str, sender: Sender) -> int:
    """Stores someone unknown as if they had been erased, with only a keyed hash of their id. Returns the row's id."""
    player = _enrol(uow, channel, sender, NAMELESS, uow.config.locale)
    players.erase(uow.db, player, uow.now)
    pruning.forget_addresses(uow.db)
    return player.id


def open_chat(uow: UnitOfWork, player: Player, address: str) -> Player:
    window = uow.config.traits_of(player.channel).window
    open_until = uow.now + window if window else chats.FOREVER
    if (address, open_until) == (player.address, player.open_until):
        return player
    table = uow.table(player.table_id)
    chats.change(uow.db, player.id, address=address, open_until=open_until)
    if table and (member := table.seated(player.id)) and not member.reachable:
        member.reachable = True
        uow.drop_group_hand(table, member)
        game_of(table).arrived(uow, table, member)
        uow.refresh(table)
    if table and (clock := table.clocks.get(player.id)) and clock.undeliverable and clock.started_at is None:
        uow.show(table, player.id, Priority.PROMPT, fresh=True)
    return player._replace(address=address, open_until=open_until)


def close_chat(uow: UnitOfWork, player_id: int, table: Table | None) -> None:
    chats.change(uow.db, player_id, open_until=0)
    if table and (member := table.seated(player_id)) and member.reachable:
        member.reachable = False
        if table.phase is Phase.PLAYING and game_of(table).screen_chat(table, member, uow.config) == member.id:
            table.dealt.sent_to_private.add(member.id)  # or losing the group as well would excuse them
            tell(uow, table, News.BLOCKED, member.id)
        uow.show_board(table)


def lapse_chat(uow: UnitOfWork, chat: ChatRow, table: Table | None) -> None:
    """Unlike one that its player closed, it keeps the time at which it shut."""
    chats.change(uow.db, chat.id, open_until=min(chat.open_until, uow.now))
    if table and (member := table.seated(chat.id)):
        member.reachable = False


def check_reach(uow: UnitOfWork, table: Table) -> None:
    """A chat's window closes without any event, so look before dealing."""
    rows = chats.by_ids(uow.db, [member.id for member in table.humans])
    for member in table.humans:
        member.reachable = rows[member.id].open_until > uow.now and member.channel in uow.config.traits

"""A group's tables share its few messages a minute. One alone has the board; several play in private, and share an
overview that changes only when someone sits down, gets up or wins."""

from hashlib import blake2b

from bot.table.game import game_of
from bot.table.model import Phase, Table
from bot.table.transaction import UnitOfWork
from storage.outbox import Priority


def make_room(uow: UnitOfWork, chat_id: int) -> bool:
    """For another table in this group. Returns whether that one can have the board."""
    others = [table for each in uow.tables_at(chat_id) if (table := uow.table(each.id))]
    for table in others:
        table.home = chat_id
        if table.group and not _needs_the_board(uow, table):
            give_up_board(uow, table)
    return not others


def _needs_the_board(uow: UnitOfWork, table: Table) -> bool:
    """Someone has nowhere else to play, or moving them would cost money."""
    game = game_of(table)
    only_there = (each for each in table.humans if each.in_group and not each.reachable)
    plays_there = any(
        each.group_hand or game.screen_chat(table, each, uow.config) == table.group for each in only_there
    )
    return plays_there or not uow.config.traits_of(table.channel).live


def give_up_board(uow: UnitOfWork, table: Table) -> None:
    """The game goes on in private chats."""
    game = game_of(table)
    for each in [table, *game.tables_under(uow, table)]:
        moved = [member for member in each.watchers if member.in_group and member.reachable]
        for member in each.members:
            uow.show_in_group(each, member, Priority.WATCH)  # which removes it
            member.in_group = False
        if each.group:
            uow.show(each, each.group, Priority.WATCH)  # and so does this
        each.group, each.group_link = None, ""
        has_hands = game.secret_hands and each.phase is Phase.PLAYING
        for member in moved if uow.config.traits_of(each.channel).live else ():
            uow.show(each, member.id, Priority.WATCH if has_hands else Priority.HAND, fresh=not has_hands)


def follow(uow: UnitOfWork, table: Table) -> None:
    """At the end of a transaction."""
    if table.home is None or (listed := _digest(table)) == table.listed:
        return
    table.listed, live = listed, uow.config.traits_of(table.channel).live
    left = uow.tables_at(table.home) if table.phase is Phase.CLOSED else None
    if left is not None and len(left) == 1 and live and (last := uow.table(left[0].id)) and last.home:
        last.group, last.home, last.listed = last.home, None, ""
        last.stake_version = uow.next_screen_version(last)
        uow.show_board(last)
    if live:
        uow.show_overview(table.home, Priority.BOARD if left is None or len(left) > 1 else Priority.WATCH)


def _digest(table: Table) -> str:
    people = [(each.id, each.name, each.wins, each.can_get_cards) for each in table.present]
    facts = (table.phase, table.locked, table.paused, table.setup, people, table.queue, table.host)
    return blake2b(repr(facts).encode(), digest_size=8).hexdigest()

"""What follows at a table when a player's private chat opens or shuts."""

from bot.audience import board, group_turns, reach, routes, showing
from bot.table.clock import ClockState
from bot.table.contest import contest_of
from bot.table.model import News, Phase, Table
from bot.table.notes import tell
from bot.table.transaction import UnitOfWork
from storage import chats
from storage.chats import ChatRow
from storage.outbox import Priority
from storage.players import Player


def open_chat(uow: UnitOfWork, player: Player, address: str) -> Player:
    window = uow.config.traits_of(player.channel).window
    open_until = uow.now + window if window else chats.FOREVER
    if (address, open_until) == (player.address, player.open_until):
        return player
    table = uow.table(player.table_id)
    chats.change(uow.db, player.id, address=address, open_until=open_until)
    if table and (member := table.seated(player.id)) and not member.reach.in_private:
        reach.set_in_private(member, True)
        reach.drop_group_hand(uow, table, member)
        contest_of(table).arrived(uow, table, member)
        board.refresh(uow, table)
    if table and (clock := table.clocks.get(player.id)) and clock.state is ClockState.UNDELIVERABLE:
        showing.show(uow, table, player.id, Priority.PROMPT, fresh=True)
    return player._replace(address=address, open_until=open_until)


def close_chat(uow: UnitOfWork, player_id: int, table: Table | None) -> None:
    chats.change(uow.db, player_id, open_until=0)
    if table and (member := table.seated(player_id)) and member.reach.in_private:
        reach.set_in_private(member, False)
        if table.phase is Phase.PLAYING and routes.plays_in_private(uow.config, table, member):
            group_turns.send_to_private(table, member.id)  # or losing the group as well would excuse them
            tell(uow, table, News.BLOCKED, member.id)
        board.show(uow, table)


def lapse_chat(uow: UnitOfWork, chat: ChatRow, table: Table | None) -> None:
    """Mark a chat as shut by time and not by its player, keeping the time at which it shut."""
    chats.change(uow.db, chat.id, open_until=min(chat.open_until, uow.now))
    if table and (member := table.seated(chat.id)):
        reach.set_in_private(member, False)

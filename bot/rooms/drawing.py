"""A chat's screen, drawn from the newest state at the moment that it is sent."""

from collections.abc import Mapping
from dataclasses import replace

from bot.house import House
from bot.messages import Message
from bot.rooms.game import Game
from bot.screens import answers, news
from bot.screens.parts import Screen, Viewer, paragraphs
from bot.table import Phase, Table
from bot.text import length
from storage.chats import ChatRow

_RIDING_MARGIN = 20


def draw(house: House, games: Mapping[str, Game], table: Table, chat: ChatRow, page: int, now: float) -> Screen:
    traits, member = house.of(chat.channel), None if chat.is_group else table.member(chat.id)
    if member and member.gone:
        return Screen(Message(answers.left(table).text))
    if table.phase is Phase.CLOSED:
        message = answers.closed(table)
        return Screen(message if chat.is_group else Message(message.text), keepsake=True)
    screen = games[table.game].draw(
        table, Viewer(house, now, chat.channel, member, chat.pictures and traits.live, page)
    )
    if traits.live:
        return screen
    text = screen.message.text
    room = traits.max_text_with_buttons - length(text) - _RIDING_MARGIN
    riding = news.riding(table, member.heard if member else table.group_heard, member.id if member else None, room)
    return replace(screen, message=replace(screen.message, text=paragraphs(text, riding)))

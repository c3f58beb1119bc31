"""The home page."""

from bot.audience import owners
from bot.audience.screens import overview
from bot.commands.parsing import is_code
from bot.support.i18n import _
from bot.table.transaction import UnitOfWork
from bot.ui.parts import dotted, room_name
from bot.ui.presentation import presentation_of
from bot.web.site.guest import Guest, crews_of
from bot.web.site.page import Page, chats, general_preview


def page(uow: UnitOfWork, guest: Guest, code: str) -> Page:
    player, room = guest.player, guest.room
    return Page(
        "home.html",
        general_preview(),
        {
            "code": code.upper() if is_code(code) else "",
            "table": room and dotted(room_name(room), _(presentation_of(room).title), overview.state(room)),
            "crews": crews_of(uow, player) if player else [],
            "is_owner": player is not None and owners.is_owner(uow.db, uow.config, player.id),
            "classic": uow.config.classic,
            "chats": chats(uow.config),
        },
    )

"""A player's hand inside the group. Between turns it says only what stays true, so it costs the group few messages."""

from dataclasses import replace

from bot.games.street.screens.choices import last_card
from bot.games.street.screens.hand import advice, cards_by_suit, hand
from bot.games.street.screens.round_view import RoundView
from bot.games.street.state import StreetTable
from bot.messages import Message
from bot.support.i18n import _
from bot.support.text import bold
from bot.table.model import Member
from bot.ui import reaching
from bot.ui.parts import Viewer, dotted, lines, say
from engine.street import Status


def group_hand(table: StreetTable, viewer: Viewer, me: Member, seen: RoundView) -> Message:
    view = seen.view
    if view.my_turn and not table.paused:
        return replace(hand(table, viewer, me, seen).message, scene=None)
    drawn = [line.text for line in seen.news(seen.own_last_turn()) if line.mine]
    playing = view.seat is not None and view.status[view.seat] is Status.PLAYING
    title = dotted(
        bold(_("Your hand")), playing and reaching.is_called_in_group(table, me) and _("I'll call your turn here")
    )
    text = lines(*drawn, view.hand and title, cards_by_suit(view), advice(view))
    may_call = playing and view.seat is not None and not view.called[view.seat]
    return say(text, last_card(table) if may_call else None)

"""How a member is reached now, and where they play."""

from enum import Enum, auto

from bot.table.config import Config
from bot.table.model import Member, Phase, Table


class Route(Enum):
    PAGE = auto()
    PRIVATE = auto()
    GROUP = auto()  # by a message there that only they see
    NONE = auto()


def route_to(member: Member, now: float | None) -> Route:
    """Return the way to a member. With no time, the page counts only for a guest, who has nothing else."""
    if not member.is_human:
        return Route.NONE
    if (member.is_guest and not member.gone) or (now is not None and member.is_on_page(now)):
        return Route.PAGE
    if member.reach.in_private:
        return Route.PRIVATE
    return Route.GROUP if member.reach.group_hand else Route.NONE


def is_editable(config: Config, member: Member) -> bool:
    """Say whether their private screen can be kept up to date for nothing."""
    return config.traits_of(member.channel).live


def screen_chat(config: Config, table: Table, member: Member) -> int:
    """Return where a member plays: at the group's board if the cards are public and it has buttons."""
    on_board = not table.secret_hands and member.reach.in_group and config.traits_of(table.channel).live
    driven_off = table.board.refused and member.reach.in_private
    return table.group if on_board and table.group and not driven_off else member.id


def plays_in_private(config: Config, table: Table, member: Member) -> bool:
    return screen_chat(config, table, member) == member.id


def shows_hand_in_group(table: Table, member: Member) -> bool:
    there = member.reach.group_hand is not None and member.reach.in_group and not member.gone
    return there and table.group is not None and not table.board.hands_fail and table.phase is not Phase.CLOSED

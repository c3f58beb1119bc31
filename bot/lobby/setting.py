from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.commands import options
from bot.commands.context import Context
from bot.lobby.screens.settings import BAD_SWITCH
from bot.messages import Button, Message
from bot.table.config import Config
from bot.table.model import Table
from bot.ui.drafts import Decline, Draft

T_contra = TypeVar("T_contra", bound=Table, contravariant=True)


@dataclass(frozen=True)
class Setting(Generic[T_contra]):
    """One entry of a game's `/settings`. `change` raises `Decline` for a bad value."""

    name: str
    button: Callable[[T_contra, Config], Button]
    menu: Callable[[T_contra, Config], Message]
    change: Callable[[Context, T_contra, Sequence[str]], Draft | None]  # the next menu, if not the overview
    open_in_match: Callable[[T_contra], bool] = lambda table: False
    listed: bool = True  # in the overview, which on WhatsApp is full
    shorthands: Collection[str] = ()  # words that begin a value of it without its name


def on_or_off(value: Sequence[str]) -> bool:
    if (on := options.switch(value)) is None:
        raise Decline(BAD_SWITCH)
    return on


@dataclass(frozen=True)
class Settings:
    """A game's settings, and how to keep them for the host's next table."""

    offered: tuple[Setting[Any], ...] = ()
    remember: Callable[[Context, Any], None] = lambda ctx, table: None
    needs_timer: bool = False


SETTINGS: dict[str, Settings] = {}  # by `Table.game`; `registry.games` fills it

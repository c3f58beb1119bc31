"""How a setting stands at one table, as data that is already in words. Buttons and menus are drawn from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from bot.messages import Message
from bot.ui.drafts import Draft


@dataclass(frozen=True)
class OneOf:
    """A choice among options. Its setting reads what is typed, so it may take other values too."""

    label: str  # it gives the present value
    question: str
    value: object
    options: Mapping[Any, str]  # their labels, by what to type


@dataclass(frozen=True)
class Number(OneOf):
    """A whole number, which must be one of the options."""

    refusal: Draft


@dataclass(frozen=True)
class Switch:
    label: str
    question: str
    is_on: bool
    on_label: str = ""
    off_label: str = ""


@dataclass(frozen=True)
class Editor:
    """The way into a setting that has menus of its own."""

    label: str
    first_menu: Callable[[], Message]


Control = OneOf | Switch | Editor

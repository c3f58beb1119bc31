"""A player's random numbers, which depend on nothing but its view."""

from random import Random
from typing import NamedTuple

from engine.street import View
from engine.street.rules import SWITCHES

_FORMAT_1 = (*SWITCHES, *View._fields[: View._fields.index("carried")])


def dice_for(view: View, purpose: str = "") -> Random:
    # A text seed gives the same numbers in every process, which hash() would not.
    return Random(_spelt(view) + purpose)


def _spelt(value: NamedTuple) -> str:
    """Like `repr`, but a field newer than format 1 shows only if it is set, so an old record keeps its advice."""
    fields = [
        f"{name}={_spelt(field) if name == 'rules' else repr(field)}"
        for name, field in value._asdict().items()
        if name in _FORMAT_1 or field != value._field_defaults[name]
    ]
    return f"{type(value).__name__}({', '.join(fields)})"

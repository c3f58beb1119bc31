"""A player's random numbers, which depend on nothing but its view."""

from random import Random

from engine.street import View


def dice_for(view: View, purpose: str = "") -> Random:
    # A text seed gives the same numbers in every process, which hash() would not.
    return Random(repr(view) + purpose)

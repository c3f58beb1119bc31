"""Scenes that the tests of pictures start from."""

from bot.support.scenes import BoxScene, BracketScene, HeatScene, Pile
from engine.cards import PACK

NAMES = tuple(each.name for each in PACK)
PILE = Pile("Ah", "h", 0, 21)
BOX = BoxScene(1, ("Kd", "7c"), "17", 100)
FULL_BRACKET = BracketScene(
    (
        tuple(HeatScene(tuple(range(first, first + 4)), first, True) for first in range(1, 37, 4)),
        tuple(HeatScene((first, first + 4, first + 8), first, True) for first in (1, 13, 25)),
        (HeatScene((1, 13, 25), 13, True),),
    )
)

"""The house rules, and which card goes on which. A ⚖ marks a point on which tables differ."""

from functools import cache
from typing import NamedTuple

from engine.cards import PACK, RANKS, Card, bits

MIN_SEATS = 2
MAX_SEATS = 6
HAND_SIZE = 7
WRONG_MOVE_PENALTY = 2
MISSES_TO_FORFEIT = 3
MAX_TURNS = 1000  # ⚖ the round is a stalemate when one more would begin
POWER_RANKS = frozenset({"A", "2", "8", "J", "K"})


class Rules(NamedTuple):
    wild_queens: bool = False
    jacks_on_twos: bool = True
    bring_backs: bool = True
    finish_on_power: bool = True
    first_out_wins: bool = True
    first_card_active: bool = False


PRESETS = {
    "popular": Rules(),
    "pro": Rules(jacks_on_twos=False, bring_backs=False, finish_on_power=False),
    "chaos": Rules(wild_queens=True, first_card_active=True),
}


def fire_of(card: Card) -> int:
    """The fire that a turn adds by ending on this card."""
    if card.rank == "2":
        return 2
    return 5 if card.rank == "J" and not card.is_red else 0


def wipes(card: Card) -> bool:
    return card.rank == "J" and card.is_red


def bars_finish(card: Card, rules: Rules, on_fire: bool) -> bool:
    """Whether this card, though it fits, is a wrong move as the last in a hand."""
    return not rules.finish_on_power and card.rank in POWER_RANKS and not (on_fire and wipes(card))


def can_go_out_on(card: Card, rules: Rules, on_fire: bool) -> bool:
    return card.rank != "Q" and not (on_fire and wipes(card)) and not bars_finish(card, rules, on_fire)


@cache
def fitting(top: Card, suit: str, on_fire: bool, in_run: bool, on_starter: bool, rules: Rules) -> int:
    """The bits of every card that may go on `top`."""

    def fits(card: Card) -> bool:
        if card.rank == top.rank or (rules.jacks_on_twos and {card.rank, top.rank} == {"2", "J"}):
            return True
        if on_fire:
            # ⚖ No Ace or Queen answers fire, nor a Jack a 2 without the link. ⚖ That holds all through a run.
            return False
        wild_top = top.rank == "Q" and (rules.first_card_active or not on_starter)
        if rules.wild_queens and (card.rank == "Q" or wild_top):
            return True
        if not in_run or top.rank == "Q":
            return card.suit == suit or card.rank == "A"
        # ⚖ The Ace is next to both King and 2, and a run may turn round.
        gap = (RANKS.index(card.rank) - RANKS.index(top.rank)) % len(RANKS)
        return card.suit == top.suit and gap in (1, len(RANKS) - 1)

    return bits(filter(fits, PACK))

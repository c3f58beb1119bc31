"""The table's limits, the shoe, and what a hand is paid. A ⚖ marks a point on which tables differ."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256

from engine.cards import PACK, Card
from engine.classic.hands import Hand
from engine.record import BadRecord

MAX_SEATS = 6
MAX_BOXES = 3
MIN_BET = 10
MAX_BET = 10_000
PACKS = 6
DEALER_STANDS_ON = 17  # soft or hard

_COPIES = [(f"{card.name}#{copy}".encode(), card) for card in PACK for copy in range(1, PACKS + 1)]


@lru_cache(maxsize=1024)
def shoe_of(seed: str) -> tuple[Card, ...]:
    """Shuffle the round's shoe. ⚖ It is six fresh packs. It is cached because a state keeps only the seed."""
    prefix = f"{seed}:0:".encode()
    return tuple([card for _, card in sorted(_COPIES, key=lambda copy: sha256(prefix + copy[0]).digest())])


def check_bets(chips: Sequence[int], bets: Sequence[Sequence[int]]) -> None:
    if not 1 <= len(chips) <= MAX_SEATS:
        raise BadRecord(f"a table has 1 to {MAX_SEATS} seats, not {len(chips)}")
    if len(bets) != len(chips):
        raise BadRecord(f"'chips' and 'bets' must list the same seats, not {len(chips)} and {len(bets)}")
    for seat, boxes in enumerate(bets):
        if len(boxes) > MAX_BOXES:
            raise BadRecord(f"seat {seat} bets on {len(boxes)} boxes, and the most is {MAX_BOXES}")
        for bet in boxes:
            if bet % 2 or not MIN_BET <= bet <= MAX_BET:
                raise BadRecord(f"seat {seat} bets {bet:,}, but a bet is an even number from {MIN_BET} to {MAX_BET:,}")
        if sum(boxes) > chips[seat]:
            raise BadRecord(f"seat {seat} bets {sum(boxes):,} with only {chips[seat]:,} chips")
    if not any(bets):
        raise BadRecord("nobody bets")


def insurance_price(boxes: Sequence[int]) -> int:
    return sum(boxes) // 2


def hand_net(hand: Hand, dealer_total: int, dealer_blackjack: bool) -> int:
    if hand.is_blackjack:
        return 0 if dealer_blackjack else hand.bet * 3 // 2  # ⚖ blackjack against blackjack is a push
    if dealer_blackjack or hand.is_bust or hand.total < dealer_total <= 21:
        return -hand.bet
    return 0 if hand.total == dealer_total else hand.bet


def insurance_net(stake: int, dealer_blackjack: bool) -> int:
    return 2 * stake if dealer_blackjack else -stake

"""What everyone can tell about each hand from its calls and draws, kept up while looking ahead."""

from engine.ai.chains import split, ways_out
from engine.ai.rollout import Rollout, Turn
from engine.cards import SUITS
from engine.street.links import SUIT_OF, together

# A seat's tell. Its calls mean nothing; it made none; it called and drew; it called after playing; it has gone out.
UNTOLD, QUIET, HOPEFUL, READY, WAITING = range(5)
ANSWERS = 4  # to fire, counted after the four suits
ANY = (99,) * 5


class Signs:
    __slots__ = ("may_hold", "plays", "tells")

    def __init__(self, tells: list[int], may_hold: list[tuple[int, ...]], plays: list[int]) -> None:
        self.tells = tells
        self.may_hold = may_hold  # for each seat, at most how many cards of each suit, and how many answers
        self.plays = plays  # turns since it last picked up fire, in which a hand sheds its weak cards

    def copy(self) -> "Signs":
        return Signs(self.tells[:], self.may_hold[:], self.plays[:])

    def note(self, rollout: Rollout, turn: Turn) -> None:
        """Take account of the turn that is about to be taken, with the call that a computer player would make."""
        seat, played = rollout.turn, turn[0]
        rest, most = rollout.hand ^ together(played), self.may_hold[seat]
        if played or rollout.laid:
            self.plays[seat] = self.plays[seat] + 1 if rest else 0
            if self.tells[seat]:
                self.tells[seat] = READY if rest and ways_out(rollout.links, rest) else QUIET
            left = list(most)
            for card in played:
                left[SUIT_OF[card]] -= 1
            self.may_hold[seat] = tuple(left) if rest and min(left) >= 0 else ANY
        elif not rollout.drawn:
            if self.tells[seat]:
                self.tells[seat] = HOPEFUL if split(rollout.links, rest)[1].bit_count() <= 2 else QUIET
            if rollout.fire:
                self.plays[seat] = 0
            gained = rollout.fire or 1
            left = [each + gained for each in most]
            left[ANSWERS if rollout.fire else SUITS.index(rollout.suit)] = gained
            self.may_hold[seat] = tuple(left)

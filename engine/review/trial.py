"""Comparing two choices on the same guessed deals. The deals are fresh, so they favour neither choice."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from engine.ai.lookahead import look_ahead
from engine.ai.memory import Memory
from engine.ai.rollout import Rollout
from engine.ai.sampling import sample_deals
from engine.review.decisions import Decision
from engine.review.guessing import play_on_guess
from engine.street import Event, Move, State

STEPS = 16_000  # for one trial
OWN_TURNS = 2  # looked ahead
STEPS_A_DEAL = 14  # for dealing it, and making the two choices
DEALS_A_HEAT = 40
WORTH_SAYING = 0.03  # in chance of winning
SURE = 3.0  # standard errors, and so many because a review makes several trials
BEYOND_DOUBT = 6.0  # standard errors at which a trial stops early


class Finding(NamedTuple):
    gain: float
    error: float
    steps: int

    @property
    def is_clear(self) -> bool:
        return self.gain >= max(WORTH_SAYING, SURE * self.error)

    @property
    def is_settled(self) -> bool:
        return self.gain + self.error < WORTH_SAYING or self.gain - BEYOND_DOUBT * self.error > WORTH_SAYING


def try_out(gaps: Iterator[tuple[float, int]]) -> Finding:
    deals, total, squares, spent = 0, 0.0, 0.0, 0
    while True:
        gap, steps = next(gaps)
        deals, total, squares, spent = deals + 1, total + gap, squares + gap * gap, spent + steps + STEPS_A_DEAL
        # A few deals can agree by luck, so some spread is always assumed.
        found = Finding(total / deals, sqrt(0.25 + squares - total * total / deals) / deals, spent)
        if spent >= STEPS or (deals % DEALS_A_HEAT == 0 and found.is_settled):
            return found


def gaps(
    decision: Decision, better: Sequence[Move], history: Sequence[Event], rng: Random, own_turns: int = OWN_TURNS
) -> Iterator[tuple[float, int]]:
    """Yield, for one guessed deal after another, what `better` gains on the choice made, and the steps taken."""
    seen = decision.passed_on or decision.view
    seat, root, memory = better[0].seat, Rollout.of(seen), Memory(seen, history)
    signs, hoarders = memory.signs(root), memory.hoarders(root.in_play, seat)
    for deal in sample_deals(root, seen, memory, rng):
        if decision.passed_on:
            worse_off, better_off = Rollout(deal), Rollout(deal)
            better_off.take_as_called(seat)
        else:
            worse_off, better_off = (_after(deal, moves) for moves in (decision.made, better))
        low, steps = look_ahead(worse_off, signs, seat, hoarders, own_turns)
        high, more = look_ahead(better_off, signs, seat, hoarders, own_turns)
        yield high - low, steps + more


def _after(deal: State, moves: Sequence[Move]) -> Rollout:
    rollout = Rollout(play_on_guess(deal, moves)[0])
    rollout.take_as_called(deal.turn)  # there is still time to call, so that is judged as a decision of its own
    return rollout

"""Comparing two choices on the same guessed deals, which had no part in picking either."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from engine.ai.lookahead import look_ahead
from engine.ai.memory import Memory
from engine.ai.rollout import Rollout
from engine.ai.sampling import SampledDeal, sample_deals
from engine.cards import bits
from engine.review.decisions import Decision
from engine.review.guessing import play_on_guess
from engine.street import Event, Move, View, view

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
    """Deal after deal, what `better` gains on the choice that was made, and the steps that it took to say."""
    seen = decision.passed_on or decision.view
    seat, root, memory = better[0].seat, Rollout(seen), Memory(seen, history)
    signs, hoarders = memory.signs(root), memory.hoarders(root.in_play, seat)
    for deal in sample_deals(root, seen, memory, rng):
        if decision.passed_on:
            worse_off, better_off = root.dealt(*deal), root.dealt(*deal)
            better_off.take_as_called(seat)
        else:
            worse_off, better_off = (_after(seen, deal, moves) for moves in (decision.made, better))
        low, steps = look_ahead(worse_off, signs, seat, hoarders, own_turns)
        high, more = look_ahead(better_off, signs, seat, hoarders, own_turns)
        yield high - low, steps + more


def _after(seen: View, deal: SampledDeal, moves: Sequence[Move]) -> Rollout:
    state, _ = play_on_guess(seen, deal, moves)
    if state.over or state.safe != seen.safe:
        ended = Rollout(seen).dealt(*deal)
        ended.over, ended.winner = True, (*state.safe[len(seen.safe) :], state.winner)[0]
        return ended
    deck = [card.index for card in reversed(state.deck)]
    rollout = Rollout(view(state, state.turn)).dealt([bits(hand) for hand in state.hands], deck, deal[2])
    rollout.take_as_called(seen.turn)  # there is still time to, so a call is a decision of its own
    return rollout

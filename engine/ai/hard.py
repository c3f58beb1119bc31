"""The hard level, which rates every turn with its network and tries the best few on guessed deals."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random

from engine.ai.chains import SMALL_HAND
from engine.ai.heuristic import best_turn
from engine.ai.lookahead import look_ahead
from engine.ai.memory import Memory
from engine.ai.network import chance
from engine.ai.prospects import DECIDED, prospects
from engine.ai.rollout import Rollout, Turn
from engine.ai.sampling import sample_deals
from engine.street import Event, View

STEPS = 5000  # for one decision; a step is about the work of scoring one run
THOROUGH = 1000  # steps for finding a big hand's runs
LONG_ROUND = 150  # turns, after which it takes a quarter of the steps
MOST_DEALS = 128
DEALS_A_HEAT = 8
CANDIDATES = 4
PLAUSIBLE = 0.06  # a turn whose chance is this far below the best is not tried
INSTINCT = 30  # deals that the network's own rating counts as
BEATEN = 1.8  # standard errors behind the leader


@dataclass(slots=True)
class Candidate:
    turn: Turn
    rating: float
    trust: float  # in the rating, as a number of deals
    results: list[float] = field(default_factory=list)

    def merit(self) -> float:
        return (self.trust * self.rating + sum(self.results)) / (self.trust + len(self.results))

    def is_beaten_by(self, leader: "Candidate") -> bool:
        gaps = [theirs - ours for theirs, ours in zip(leader.results, self.results, strict=True)]
        mean = sum(gaps) / len(gaps)
        # A few deals can agree by luck, so some spread is always assumed.
        error = sqrt(0.05 + sum((gap - mean) ** 2 for gap in gaps)) / (self.trust + len(gaps))
        return leader.merit() - self.merit() > BEATEN * error


def choose(rollout: Rollout, view: View, history: Sequence[Event], rng: Random) -> Turn:
    memory = Memory(view, history)
    signs, hoarders = memory.signs(rollout), memory.hoarders(rollout.in_play, rollout.turn)
    rated = prospects(rollout, signs, THOROUGH)
    if abs(max(rated)[0]) > DECIDED / 2:
        return max(rated)[1]
    running = _candidates(rollout, rated, wide=bool(hoarders) or view.deck_size == 0)
    deals, spent = sample_deals(rollout, view, memory, rng), 2 * len(rated)
    steps_allowed = STEPS if view.turns < LONG_ROUND else STEPS // 4
    for number in range(1, MOST_DEALS + 1):
        # Another deal is begun only if one like those so far would fit.
        if len(running) == 1 or spent + spent // number >= steps_allowed:
            break
        deal = next(deals)
        spent += 2 + sum(view.counts) // 4
        for candidate in running:
            guess = Rollout(deal)
            guess.take(candidate.turn)
            result, steps = look_ahead(guess, signs, rollout.turn, hoarders, own_turns=1)
            candidate.results.append(result)
            # The engine lays a run a card at a time, so a very long one is work too.
            spent += steps + max(0, len(candidate.turn[0]) - SMALL_HAND)
        if number % DEALS_A_HEAT == 0:
            leader = max(running, key=Candidate.merit)
            running = [candidate for candidate in running if not candidate.is_beaten_by(leader)]
    return max(running, key=Candidate.merit).turn


def _candidates(rollout: Rollout, rated: list[tuple[float, Turn]], wide: bool) -> list[Candidate]:
    """Pick the turns to try. Near a hoarder or a collapse (`wide`), which the network hasn't learnt, trust it less."""
    ranked = sorted(rated, reverse=True)
    chosen = [pair for pair in ranked[:CANDIDATES] if chance(pair[0]) >= chance(ranked[0][0]) - PLAUSIBLE]
    if wide:
        # Drawing can starve the deck into a collapse, and fire can keep a hoarder from starting its run.
        fiery = [(odds, turn) for odds, turn in ranked if turn[0] and rollout.rules.powers.fire[turn[0][-1]]]
        medium = best_turn(rollout, THOROUGH)
        mediums = [(odds, turn) for odds, turn in ranked if turn == medium]
        chosen = list(dict.fromkeys([*ranked[:2], rated[0], *fiery[:2], *mediums]))
    return [Candidate(turn, chance(odds), 0.1 if wide else INSTINCT) for odds, turn in chosen]

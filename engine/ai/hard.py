"""The searcher: tries its best few turns on many guessed deals, and keeps the one that wins most."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random

from engine.ai.heuristic import GOING_OUT, scored_turns
from engine.ai.links import SUITED
from engine.ai.lookahead import look_ahead
from engine.ai.memory import Memory
from engine.ai.rollout import Rollout, Turn
from engine.ai.sampling import sample_deals
from engine.street import Event, View

STEPS = 8000  # for one decision; a turn looked ahead costs more steps the bigger the hand
MOST_DEALS = 200
DEALS_A_HEAT = 8
CANDIDATES = 5
PLAUSIBLE = 1.5  # a turn that scores this far below the best is not tried
INSTINCT = 0.025  # the chance of winning that a point of score is worth, beside what the search finds
BEATEN = 1.7  # standard errors behind the leader


@dataclass(slots=True)
class Candidate:
    turn: Turn
    head_start: float
    results: list[float] = field(default_factory=list)

    def merit(self) -> float:
        return self.head_start + sum(self.results) / len(self.results)

    def is_beaten_by(self, leader: "Candidate") -> bool:
        gaps = [theirs - ours for theirs, ours in zip(leader.results, self.results, strict=True)]
        mean = sum(gaps) / len(gaps)
        # A few deals can agree by luck, so some spread is always assumed.
        error = sqrt(0.05 + sum((gap - mean) ** 2 for gap in gaps)) / len(gaps)
        return leader.merit() - self.merit() > BEATEN * error


def choose(rollout: Rollout, view: View, history: Sequence[Event], rng: Random) -> Turn:
    scored = scored_turns(rollout)
    if len(scored) == 1:
        return scored[0][1]
    memory = Memory(view, history)
    hoarders = memory.hoarders(rollout.in_play, rollout.turn)
    running = _candidates(rollout, scored, wide=bool(hoarders) or view.deck_size == 0)
    deals, spent = sample_deals(rollout, view, memory, rng), 0
    for number in range(1, MOST_DEALS + 1):
        if len(running) == 1 or spent >= STEPS:
            break
        deal = next(deals)
        for candidate in running:
            guess = rollout.dealt(*deal)
            guess.take(candidate.turn)
            chance, steps = look_ahead(guess, rollout.turn, hoarders)
            candidate.results.append(chance)
            spent += steps
        if number % DEALS_A_HEAT == 0:
            leader = max(running, key=Candidate.merit)
            running = [candidate for candidate in running if not candidate.is_beaten_by(leader)]
    return running[0].turn if len(running) == 1 else max(running, key=Candidate.merit).turn


def _candidates(rollout: Rollout, scored: list[tuple[float, Turn]], wide: bool) -> list[Candidate]:
    """The score knows nothing of hoarders and collapses, so near those (`wide`) it is trusted less."""
    ranked = sorted(scored, reverse=True)
    best, powers = ranked[0][0], rollout.rules.powers
    margin = GOING_OUT / 2 if wide else PLAUSIBLE
    chosen = [(score, turn) for score, turn in ranked[:CANDIDATES] if score >= best - margin]
    if wide:
        # Drawing can starve the deck into a collapse, and fire can keep a hoarder from starting its run.
        fiery = [(score, turn) for score, turn in ranked if turn[0] and powers.fires >> turn[0][-1] & 1]
        chosen += [pair for pair in (scored[0], *fiery[:2]) if pair not in chosen and pair[0] >= best - margin]
    for score, (played, named) in chosen:
        if played and powers.wilds >> played[-1] & 1 and len(played) < rollout.counts[rollout.turn]:
            chosen += [(score - PLAUSIBLE / 4, (played, suit)) for suit in range(len(SUITED)) if suit != named]
            break
    return [Candidate(turn, INSTINCT * max(score - best, -PLAUSIBLE)) for score, turn in chosen]

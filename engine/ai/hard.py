"""The searcher: tries its best few turns on many guessed deals, and keeps the one that wins most."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import exp, sqrt
from random import Random

from engine.ai.heuristic import GOING_OUT, best_turn, scored_turns
from engine.ai.links import SUITED
from engine.ai.memory import Memory
from engine.ai.rollout import DRAW, Rollout, Turn
from engine.ai.sampling import sample_deals
from engine.ai.traits import worth
from engine.ai.weights import outlook_for
from engine.street import Event, View

STEPS = 8000  # for one decision; a turn looked ahead costs more steps the bigger the hand
QUICK = 60  # steps for finding a big hand's runs while looking ahead
MOST_DEALS = 200
DEALS_A_HEAT = 8
CANDIDATES = 5
PLAUSIBLE = 1.5  # a turn that scores this far below the best is not tried
INSTINCT = 0.025  # the chance of winning that a point of score is worth, beside what the search finds
BEATEN = 1.7  # standard errors behind the leader
SHORTEST_LOOK = 5  # turns, or once round the table if that is more, before a quiet position is judged
LONGEST_LOOK = 24  # turns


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
    hoarders = [seat for seat in rollout.in_play if seat != rollout.turn and memory.rivals[seat].hoards]
    running = _candidates(rollout, scored, wide=bool(hoarders) or view.deck_size == 0)
    deals, spent = sample_deals(rollout, view, memory, rng), 0
    for number in range(1, MOST_DEALS + 1):
        if len(running) == 1 or spent >= STEPS:
            break
        deal = next(deals)
        for candidate in running:
            chance, steps = _look_ahead(rollout.dealt(*deal), candidate.turn, hoarders)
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


def _look_ahead(rollout: Rollout, turn: Turn, hoarders: list[int]) -> tuple[float, int]:
    """The seat's chance of winning after this turn, and the steps that it took to say."""
    seat, steps = rollout.turn, 1
    horizon = max(SHORTEST_LOOK, len(rollout.in_play))
    rollout.take(turn)
    for depth in range(LONGEST_LOOK):
        if rollout.over or (depth >= horizon and not rollout.fire and not rollout.waiting and rollout.deck):
            break
        held = rollout.counts[rollout.turn]
        steps += 2 + held * held // 8
        turn = best_turn(rollout, QUICK)
        if rollout.turn in hoarders and len(turn[0]) < held and not rollout.fire and not rollout.waiting:
            turn = DRAW
        rollout.take(turn)
    return _chance(rollout, seat), steps


def _chance(rollout: Rollout, seat: int) -> float:
    if rollout.over:
        return 1 / len(rollout.in_play) / 2 if rollout.winner is None else float(rollout.winner == seat)
    outlook = outlook_for(len(rollout.in_play))
    odds = {other: exp(worth(outlook.scales, rollout.links, rollout.hands[other])[0]) for other in rollout.in_play}
    odds[rollout.turn] *= exp(outlook.on_turn + outlook.able_to_play * (rollout.playable() > 0))
    return odds.get(seat, 0.0) / sum(odds.values())

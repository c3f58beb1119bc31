"""Matches between computer players, on the real engine."""

import statistics
import time
from typing import NamedTuple

from engine.ai import advise
from engine.street import Action, Move, Rules, Status, apply, deal, seen_by, view
from engine.street.moves import read_move
from tests.bench.ai_greedy import greedy
from tests.bench.ai_revision import RevisionTable


class Result(NamedTuple):
    rounds: int
    share: float  # of rounds won; a stalemate is not a win
    margin: float  # half of the 95% interval
    seconds: list[float]  # of CPU, for each of the player's turns


def play_round(names, seed, rules, seconds):
    """Return the winning seat. A name is a level, greedy or hard@REVISION. `seconds` collects thinking times."""
    state, history = deal(seed, len(names), 0, rules)
    revisions = {name: RevisionTable(name[5:], seed, len(names), 0, rules) for name in {*names} if name[:5] == "hard@"}

    def make(moves):
        nonlocal state, history
        for move in moves:
            state, events = apply(state, move)
            history += events
            for table in revisions.values():
                table.apply(move)

    while not state.over and not state.safe:
        # Greedy calls even out of turn, so that being brought back never leaves it without a call.
        make([
            Move(seat, Action.LAST)
            for seat, name in enumerate(names)
            if name == "greedy" and state.status[seat] is Status.PLAYING and not state.called[seat]
        ])  # fmt: skip
        seat, name = state.turn, names[state.turn]
        seen, known = view(state, seat), seen_by(history, seat) if name == "hard" else ()
        started = time.process_time()
        if name in revisions:
            moves = [read_move(seat, move.split()[1:]) for move in revisions[name].advice()]
        else:
            moves = greedy(seen) if name == "greedy" else advise(name, seen, known)
        if seen.drawn:  # the same turn goes on
            started -= seconds[seat].pop()
        seconds[seat].append(time.process_time() - started)
        make(moves)
    return state.safe[0] if state.safe else state.winner


def match(player, rival, seats, rounds, seeds, rules_for=lambda seed: Rules()):
    """The player takes every seat in turn on each deal. Rounds on one deal are alike, so the interval is over deals."""
    shares, thinking = [], []
    for number in range(rounds // seats):
        wins, seed = 0, f"{seeds} {number}"
        for seat in range(seats):
            names = [player if other == seat else rival for other in range(seats)]
            seconds = [thinking if other == seat else [] for other in range(seats)]
            wins += play_round(names, seed, rules_for(seed), seconds) == seat
        shares.append(wins / seats)
    margin = 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
    return Result(len(shares) * seats, statistics.fmean(shares), margin, thinking)

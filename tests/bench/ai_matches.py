"""Matches between computer players, on the real engine."""

import statistics
import time
from typing import NamedTuple

from engine.ai import advise
from engine.street import Action, Move, Rules, Status, apply, deal, seen_by, view
from tests.bench.ai_greedy import greedy


class Result(NamedTuple):
    rounds: int
    share: float  # of rounds won; a stalemate is not a win
    margin: float  # half of the 95% interval
    seconds: list[float]  # of CPU, for each of the player's turns


def play_round(names, seed, seconds):
    """The winning seat. `seconds` collects each seat's thinking times."""
    state, opening = deal(seed, len(names), 0, Rules())
    history = list(opening)
    while not state.over:
        # Greedy calls even out of turn, so that being brought back never leaves it without a call.
        moves = [
            Move(seat, Action.LAST)
            for seat, name in enumerate(names)
            if name == "greedy" and state.status[seat] is Status.PLAYING and not state.called[seat]
        ]
        for move in moves:
            state, events = apply(state, move)
            history += events
        seat, name = state.turn, names[state.turn]
        seen, known = view(state, seat), seen_by(history, seat) if name == "hard" else ()
        started = time.process_time()
        moves = greedy(seen) if name == "greedy" else advise(name, seen, known)
        seconds[seat].append(time.process_time() - started)
        for move in moves:
            state, events = apply(state, move)
            history += events
    return state.winner


def match(player, rival, seats, rounds, seeds):
    """The player takes every seat in turn on each deal. Rounds on one deal are alike, so the interval is over deals."""
    shares, thinking = [], []
    for number in range(rounds // seats):
        wins = 0
        for seat in range(seats):
            names = [player if other == seat else rival for other in range(seats)]
            seconds = [thinking if other == seat else [] for other in range(seats)]
            wins += play_round(names, f"{seeds} {number}", seconds) == seat
        shares.append(wins / seats)
    margin = 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
    return Result(len(shares) * seats, statistics.fmean(shares), margin, thinking)

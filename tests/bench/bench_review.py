"""How much the review says, how much of that holds up, and what it costs. About 3 minutes."""

import statistics
import time
from collections import Counter
from random import Random

from engine import street
from engine.ai import advise, hard
from engine.ai.rollout import Rollout
from engine.ai.to_moves import moves_for
from engine.review import review, trial
from engine.review.decisions import silences, turns

SEEDS = "reviewed"  # nothing is tuned on these
ROUNDS = 40  # for each player, at two seats and four by turns
AUDITED = 60  # moments
MORE_SEARCH, LONGER_LOOK = 10, 3


def hard_with_other_dice(seen, history):
    """The review asks hard what it would do, so only with other guessed deals can hard disagree with itself."""
    return moves_for(seen, Rollout.of(seen), hard.choose(Rollout.of(seen), seen, history, Random(seen.turns)))


def staller(seen, _):
    """It never goes out, and plays only what keeps the deck going, so the round runs to its 1,000th turn."""
    moves = advise("easy", seen, ()) if len(seen.hand) > 12 else [street.Move(seen.turn, street.Action.DRAW)]
    return [move for move in moves if move.action is not street.Action.LAST]


def level(name):
    return lambda seen, history: advise(name, seen, history)


def play(seed, players):
    record = street.new_record(seed, len(players), 0, street.Rules())
    state, history = street.deal(seed, len(players), 0, street.Rules())
    while not state.over:
        for move in players[state.turn](street.view(state, state.turn), street.seen_by(history, state.turn)):
            state, events = street.apply(state, move)
            history += events
            record["moves"].append(str(move))
    return street.replay(record)


def timed_review(played):
    started = time.process_time()
    return review(played, 0), time.process_time() - started


def audit(played, moment):
    """The gain and its standard error, from fresh deals, a longer look and far more steps."""
    chosen = moment.view, moment.made
    [decision] = [each for each in [*turns(played, 0), *silences(played, 0)] if (each.view, each.made) == chosen]
    history, gaps, spent = street.seen_by(played.events, 0)[: decision.known], [], 0
    trials = trial.gaps(decision, moment.better, history, Random("audit"), LONGER_LOOK)
    while spent < MORE_SEARCH * trial.STEPS:
        gap, steps = next(trials)
        gaps.append(gap)
        spent += steps + trial.STEPS_A_DEAL
    return statistics.fmean(gaps), statistics.stdev(gaps) / len(gaps) ** 0.5


def main():
    said = []
    for name, player in {"easy": level("easy"), "medium": level("medium"), "hard": hard_with_other_dice}.items():
        rounds = [play(f"{SEEDS} {n}", [player, *[level("medium")] * (1 + n % 2 * 2)]) for n in range(ROUNDS)]
        reviews, seconds = zip(*map(timed_review, rounds), strict=True)
        print(
            f"{name}: {sum(map(len, reviews))} moments in {sum(len([*turns(each, 0)]) for each in rounds)} turns of"
            f" {ROUNDS} rounds; CPU a review {statistics.fmean(seconds):.1f} s, at most {max(seconds):.1f} s",
            flush=True,
        )
        said += [(played, moment) for played, moments in zip(rounds, reviews, strict=True) for moment in moments]
    print(", ".join(f"{why} {count}" for why, count in Counter(moment.why for _, moment in said).most_common()))
    longest = play(SEEDS, [staller] * 2)
    print(f"a round of {longest.state.turns} turns: {timed_review(longest)[1]:.1f} s", flush=True)
    chosen = Random(SEEDS).sample(said, min(len(said), AUDITED))
    found = [audit(*pair) for pair in chosen]
    print(
        f"of {len(found)} moments searched again, {sum(gain > 0 for gain, _ in found)} still gain,"
        f" {sum(gain > 1.96 * error for gain, error in found)} of them beyond doubt; mean gain"
        f" {statistics.fmean(moment.gain for _, moment in chosen):.1%} claimed,"
        f" {statistics.fmean(gain for gain, _ in found):.1%} found"
    )

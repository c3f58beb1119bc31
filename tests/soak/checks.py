"""What has to hold after a run. Each check yields what it finds wrong."""

import json
import re
from collections import Counter

from bot.league.chips import ALLOWANCE
from engine import classic
from tests.soak import secrecy
from tests.soak.evidence import ENGINES
from tests.soak.moves import match
from tests.soak.plan import STAKE

_NOT_FOR_LOGS = {
    "a number": re.compile(r"\d{7,}"),
    "a card": re.compile(r"[♣♦♥♠]|\b(?:10|[2-9AJQK])[cdhs]\b"),
    "a traceback": re.compile(r'Traceback|File "'),
    "an error": re.compile(r" (?:ERROR|CRITICAL) "),
}


def _at_each_table(check):
    return lambda evidence: (f"{each.code}: {fault}" for each in evidence.stories for fault in check(each, evidence))


@_at_each_table
def moves(story, _):
    return match(story).faults


@_at_each_table
def replays(story, _):
    engine = ENGINES[story.game]
    for expected, dealt in enumerate(story.rounds, 1):
        played = engine.replay(dealt.record)
        if dealt.number != expected:
            yield f"round {expected} is missing"
        if any(step.refused for step in played.steps):
            yield f"round {dealt.number} holds a move that the rules refuse"
        if played.state.over != dealt.kept:
            yield f"round {dealt.number} is {'kept but not over' if dealt.kept else 'over but not kept'}"
        replayed = json.loads(json.dumps(engine.to_json(played.state)))
        if dealt.state and (replayed, dealt.record) != (dealt.state, dealt.in_table):
            yield f"round {dealt.number} doesn't replay to its stored state"


def chips(evidence):
    """Beside the ledger's own sums, each balance is worked out afresh from the records."""
    yield from (f"the ledger is out for {each}" for each in evidence.discrepancies)
    won = Counter()
    for story in evidence.stories:
        for dealt in story.rounds:
            nets = _nets(ENGINES[story.game].replay(dealt.record).state)
            if len(nets) != len(dealt.seats):
                yield f"{story.code}: {len(dealt.seats)} of {len(nets)} players staked in round {dealt.number}"
            won.update(dict(zip(dealt.seats, nets, strict=False)))
    for name, held in evidence.chips.items():
        if held != ALLOWANCE + won[name]:
            yield f"{name} has {held} chips, and by the records should have {ALLOWANCE + won[name]}"


def _nets(state):
    if isinstance(state, classic.State):
        view = classic.view(state)
        return view.net if state.over else [-staked for staked in view.staked]
    seats = range(len(state.hands))
    if state.over and state.winner is None:
        return [0 for _ in seats]
    return [STAKE * len(seats) * (seat == state.winner) - STAKE for seat in seats]


def is_stuck(story, calm_at):
    return not story.sleeper and not any(button.seen_at > calm_at for button in match(story).applied)


@_at_each_table
def progress(story, evidence):
    if is_stuck(story, evidence.calm_at):
        yield "no move was asked for and made after the faults stopped"


@_at_each_table
def timeouts(story, _):
    timed_out = [
        (dealt.seats[int(move.split()[0])], dealt.number)
        for dealt in story.rounds
        for move in dealt.record["moves"]
        if move.endswith("timeout")
    ]
    yield from (f"{who} was timed out in round {number}" for who, number in timed_out if who != story.sleeper)
    if story.sleeper and story.sleeper not in dict(timed_out):
        yield f"{story.sleeper} never moved and was never timed out, so the timer proves nothing"


@_at_each_table
def hidden_cards(story, _):
    return secrecy.leaks(story, match(story).times)


def logs(evidence):
    for line in (line for log in evidence.logs for line in log.splitlines()):
        found = [what for what, pattern in _NOT_FOR_LOGS.items() if pattern.search(line)]
        found += ["a secret" for secret in evidence.secrets if secret in line]
        yield from (f"{what} is in the log: {line}" for what in found)


CHECKS = {
    "no acknowledged move is lost or applied twice": moves,
    "every record replays to its stored state": replays,
    "the chips balance": chips,
    "no table is stuck": progress,
    "nobody was timed out by our fault": timeouts,
    "no hidden card reached a wrong chat": hidden_cards,
    "the logs hold no token, number, card or traceback": logs,
    "nothing crashed, answered 500 or broke a platform's rules": lambda evidence: evidence.mishaps,
}


def verdicts(evidence):
    return {claim: list(check(evidence)) for claim, check in CHECKS.items()}

"""Matching each recorded move to the tap or line that made it, and each that was acknowledged to its moves."""

import math
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from bot.games.street.notation import unpack_run
from tests.soak.crowd import DECISIONS, MOVES
from tests.soak.evidence import replay
from tests.soak.plan import CHIP

_IN_FLIGHT = 10  # seconds for which a prompt that was drawn before a move may still be on its way


@dataclass
class Match:
    """One room's taps beside its records."""

    faults: list[str] = field(default_factory=list)
    applied: list = field(default_factory=list)  # the buttons that made moves
    unanswered: list = field(default_factory=list)  # the typed moves among the faults
    times: list[list[float]] = field(default_factory=list)  # for each round: the earliest that each move can be from


def match(story):
    found, offered = Match(), defaultdict(list)
    place = _classic_place if story.game == "classic" else _street_place
    for button in story.buttons:
        if button.name in MOVES + DECISIONS:
            offered[place(story, button)].append(button)
    for dealt in story.rounds:
        found.times.append([])
        (_classic if story.game == "classic" else _street)(story, dealt, offered, found)
    lost = [button for buttons in offered.values() for button in buttons if button.acknowledged]
    tapped = [each for each in lost if not each.typed]
    found.faults += [f"{each.who}'s acknowledged {each.name} at {each.step} is in no record" for each in tapped]
    found.unanswered = list(_unanswered(story, lost))
    found.faults += [
        f"{each.who}'s typed {each.name} at {each.step} was not played or refused" for each in found.unanswered
    ]
    if story.game == "classic":
        _bets(story, found)
    return found


def _unanswered(story, lost):
    """A typed move isn't played unless the bot is sure of its turn, but then it has to say so: once for each line."""
    refusals = sorted(story.refusals, key=lambda refusal: refusal[1])
    for line in sorted(
        (each for each in story.buttons if each.typed and each.acknowledged), key=lambda each: each.sent
    ):
        # If it was asked for again, any move in the record is from the tap that followed.
        if line in lost or line.asked_again_at > min(line.acknowledged.values()) + _IN_FLIGHT:
            if refusal := next(((who, at) for who, at in refusals if who == line.who and at >= line.sent[0]), None):
                refusals.remove(refusal)
            else:
                yield line


def _street_place(_, button):
    return button.who, button.code, button.step


def _street(story, dealt, offered, found):
    played, moves, times = replay(story.game, dealt), dealt.record["moves"], found.times[-1]
    states, after_run = [played.dealt, *(step.state for step in played.steps)], False
    while (at := len(times)) < len(moves):
        state = states[at]
        step = f"{dealt.number}.{state.turns}.{state.laid}" + "n" * state.naming
        who = dealt.seats[state.turn]
        place = who, dealt.code, step
        meant = {button: _meant(button, state) for button in offered[place]}
        if fitting := [button for button, own in meant.items() if own == moves[at : at + len(own)]]:
            button = max(fitting, key=lambda each: len(meant[each]))
            times += [min(each.sent[0] for each in fitting)] * len(meant[button])
            found.applied += fitting
            after_run = button.name == "run"
            # A chat acknowledges a tap that came too late as well, but a page's is acknowledged only if it is played.
            offered[place] = [each for each in meant if each.on_page and each not in fitting]
        else:
            ends_the_run = after_run and moves[at] == f"{state.turn} end"
            needs_no_tap = who not in story.people or who == story.out_of_reach
            if not (ends_the_run or needs_no_tap or moves[at].endswith("timeout")):
                found.faults.append(f"no tap accounts for move {at} of round {dealt.number}, {moves[at]!r}")
            times.append(times[-1] if times else dealt.dealt_at)
            after_run = False


def _meant(button, state):
    if button.name == "run":
        turn = unpack_run(button.args)
        last, moves = turn.last, [f"play {card.rank}{card.suit}" for card in turn.cards]
    else:
        last = button.args == "last"
        moves = [f"suit {button.args}" if button.name == "suit" else button.name]
    return [f"{state.turn} {move}" for move in ["last"] * (last and not state.called[state.turn]) + moves]


def _classic_place(story, button):
    """A decision's stamp holds the round, and how many decisions each seat had made."""
    number, tally = button.step.split(".")
    seats = next((dealt.seats for dealt in story.rounds if dealt.number == int(number)), [])
    return button.who, int(number), int(tally[seats.index(button.who)], 36) if button.who in seats else None


def _classic(_, dealt, offered, found):
    made, times = Counter(), found.times[-1]
    for at, move in enumerate(dealt.record["moves"]):
        seat, action = move.split()
        who = dealt.seats[int(seat)]
        buttons = [each for each in offered.get((who, dealt.number, made[who]), ()) if each.name == action]
        if buttons:
            del offered[who, dealt.number, made[who]]
        elif action != "timeout":
            found.faults.append(f"no tap accounts for move {at} of round {dealt.number}, {move!r}")
        found.applied += buttons
        times.append(max([min((each.sent[0] for each in buttons), default=0), *times[-1:]]))
        made[who] += 1


def _bets(story, found):
    """Nothing but its update's id stops a chip from being added twice, so these show a repeat that got through."""
    bets = {(len(story.rounds), who): (bet, math.inf) for who, bet in story.bets.items()}
    for dealt in story.rounds:
        placed = dict.fromkeys(story.bets, 0) | dict(zip(dealt.seats, map(sum, dealt.record["bets"]), strict=False))
        bets |= {(dealt.number - 1, who): (bet, dealt.dealt_at) for who, bet in placed.items()}
    buttons = {(int(each.step), each.who): each for each in story.buttons if each.name == "bet"}
    for (before, who), (bet, dealt_at) in bets.items():
        button = buttons.get((before, who))
        least = sum(at < dealt_at for at in button.acknowledged.values()) if button else 0
        most = len(button.sent) if button else 0
        if not least * CHIP <= bet <= most * CHIP:
            found.faults.append(f"{who} bet {bet} in round {before + 1} from {most} taps, {least} of them acknowledged")
        elif bet:
            found.applied.append(button)

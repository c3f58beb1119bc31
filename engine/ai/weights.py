"""The tuned numbers, for two seats in play and for more. `python -m tests.bench.tune_ai` finds them."""

from typing import NamedTuple

from engine.ai.traits import Scales, Traits


class Tactics(NamedTuple):
    """What each way of ending a turn adds to the worth of the hand that it leaves."""

    draw: float
    draw_each_held: float
    draw_under_threat: float
    pick_up: float
    pick_up_each: float
    uncovered_queen: float
    wasted_turn: float
    last_card_penalty: float
    can_follow: float
    ready_to_go_out: float
    name_suit: float
    fire: float
    fire_each: float
    fire_on_threat: float
    fire_with_answer: float
    fire_in_reserve: float
    skip: float
    reverse: float
    dodge_threat: float


class Style(NamedTuple):
    scales: Scales
    tactics: Tactics


class Outlook(NamedTuple):
    """The log-odds of winning that a hand gives its seat, and what being on turn adds."""

    scales: Scales
    on_turn: float
    able_to_play: float


def style_for(seats: int) -> Style:
    return DUEL if seats == 2 else CROWD


def outlook_for(seats: int) -> Outlook:
    return DUEL_OUTLOOK if seats == 2 else CROWD_OUTLOOK


# fmt: off
DUEL = Style(Scales(Traits(-.1,0,-.8,.5,-.4,.2,.8,.1,.6,.3,.6,.9,.6,.3,.3,0,.1)), Tactics(-.8,0,0,-.3,-.4,-.7,-.7,0,.15,.3,.1,.2,.2,.3,.2,.3,.2,0,.3))
CROWD = Style(Scales(Traits(-.1,0,-.8,.5,-.4,.2,.8,.1,.6,.3,.6,.9,.6,.3,.3,0,.1)), Tactics(-.8,0,0,-.3,-.4,-.7,-.7,0,.15,.3,.1,.2,.2,.3,.2,.3,.2,0,.3))
DUEL_OUTLOOK = Outlook(Scales(Traits(*[0]*17)),0,0)
CROWD_OUTLOOK = Outlook(Scales(Traits(*[0]*17)),0,0)

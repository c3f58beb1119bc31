"""Medium's tuned numbers, for two seats in play and for more. `python -m tests.bench.tune_ai` finds them."""

from typing import NamedTuple

from engine.ai.traits import Scales, Traits


class Tactics(NamedTuple):
    """What each way of ending a turn adds to the worth of the hand that it leaves."""

    draw: float
    draw_each_held: float
    draw_under_threat: float
    pick_up: float
    pick_up_each: float
    bare_cover: float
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


def style_for(seats: int) -> Style:
    return DUEL if seats == 2 else CROWD


DUEL = Style(
    Scales(Traits(
        cards=0.171, few_cards=-0.443, chains=-1.099, few_chains=0.664, dead_ends=-0.993, one_run=0.800,
        tops_to_go_out_on=0.935, suits=-0.136, wilds=0.864, any_wild=0.891, small_fires=0.832, big_fires=1.262,
        wipes=0.710, any_fire=0.486, any_answer=-0.105, covers=-0.142, turners=-0.047,
    )),
    Tactics(
        draw=-1.334, draw_each_held=-0.001, draw_under_threat=-0.030, pick_up=-0.099, pick_up_each=-0.471,
        bare_cover=-0.448, wasted_turn=-0.959, last_card_penalty=0.360, can_follow=0.147, ready_to_go_out=0.789,
        name_suit=0.246, fire=0.383, fire_each=0.040, fire_on_threat=0.664, fire_with_answer=0.131,
        fire_in_reserve=-0.361, skip=0.334, reverse=-0.371, dodge_threat=0.451,
    ),
)  # fmt: skip
CROWD = Style(
    Scales(Traits(
        cards=0.234, few_cards=-0.425, chains=-1.543, few_chains=0.351, dead_ends=-0.828, one_run=0.935,
        tops_to_go_out_on=0.967, suits=-0.241, wilds=0.836, any_wild=1.103, small_fires=0.938, big_fires=1.460,
        wipes=0.456, any_fire=0.315, any_answer=-0.164, covers=-0.572, turners=-0.007,
    )),
    Tactics(
        draw=-1.418, draw_each_held=0.016, draw_under_threat=-0.269, pick_up=-0.140, pick_up_each=-0.387,
        bare_cover=-0.874, wasted_turn=-0.996, last_card_penalty=0.605, can_follow=0.347, ready_to_go_out=0.495,
        name_suit=-0.119, fire=0.359, fire_each=0.064, fire_on_threat=0.697, fire_with_answer=0.041,
        fire_in_reserve=-0.568, skip=0.541, reverse=-0.106, dodge_threat=0.521,
    ),
)  # fmt: skip

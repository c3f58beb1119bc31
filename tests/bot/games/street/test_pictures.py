from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from bot.games.street.pictures import hand, table
from bot.support.scenes import HandScene, SeatScene, TableScene
from bot.ui.pictures.faces import front
from bot.ui.pictures.palette import DIMMED, PAPER
from tests.bot.games.scenes import NAMES, PILE
from tests.pixels import changed, distinct, within


def index_box(x, y, width):
    return x + round(width * 0.04), y + round(width * 0.06), x + round(width * 0.3), y + round(width * 0.58)


@pytest.mark.parametrize("count", [1, 7, 10, 11, 20, 26, 27, 40, 51])
@pytest.mark.parametrize("hints", [False, True])
def test_no_card_covers_the_index_of_another(count, hints):
    held = NAMES[:count]
    # Raised cards lie among lowered ones, which is when one could hide the row above.
    playable = held[::2] if hints else None
    canvas = hand.paint_hand(HandScene(PILE, held, playable))
    spread, spots = hand.arrange(count)
    for name, (x, y) in zip(held, spots, strict=True):
        raised = hints and name in playable
        seen = canvas.crop(index_box(x, y - spread.lift * raised, spread.width))
        printed = front(name, spread.width).crop(index_box(0, 0, spread.width))
        if hints and not raised:
            printed = ImageChops.multiply(printed, Image.new("RGB", printed.size, DIMMED))
        assert ImageChops.difference(seen, printed).convert("L").getextrema()[1] < 40, name


@pytest.mark.parametrize("count", [7, 20, 51])
@pytest.mark.parametrize("legal", [slice(0), slice(1, None, 3)])
def test_hints_light_the_legal_cards_and_dim_the_rest(count, legal):
    held = NAMES[:count]
    canvas = hand.paint_hand(HandScene(PILE, held, held[legal]))
    spread, spots = hand.arrange(count)
    for name, (x, y) in zip(held, spots, strict=True):
        lit = name in held[legal]
        corner = canvas.crop(index_box(x, y - spread.lift * lit, spread.width))
        assert max(corner.getcolors(10_000))[1] == (PAPER if lit else DIMMED), name


def test_each_fact_of_the_pile_shows_above_the_hand():
    changes = [{"top": "9h"}, {"suit": "c"}, {"suit": "s"}, {"fire": 2}, {"fire": 7}, {"deck": 20}, {"deck": 0}]
    plain = hand.paint_hand(HandScene(PILE, (), None))
    others = [hand.paint_hand(HandScene(replace(PILE, **change), (), None)) for change in changes]
    assert distinct([plain, *others])
    assert all(within(changed(plain, other), (0, 0, plain.width, 280)) for other in others)


@pytest.mark.parametrize("count", range(2, 7))
def test_a_turn_lights_its_own_seat(count):
    seats = (SeatScene(7, "playing"),) * count
    plain = table.paint_table(TableScene(PILE, 1, seats))
    for seat, (x, y) in enumerate(table.SEATING[count]):
        turn = (*seats[:seat], SeatScene(7, "playing", on_turn=True), *seats[seat + 1 :])
        assert within(changed(plain, table.paint_table(TableScene(PILE, 1, turn))), (x - 106, y - 46, x + 106, y + 46))


def test_each_state_of_a_seat_and_the_direction_show():
    states = [SeatScene(0, status) for status in ("playing", "waiting", "safe", "forfeited")]
    states += [SeatScene(1, "playing"), SeatScene(1, "playing", last_card=True)]
    states += [SeatScene(20, "playing"), SeatScene(21, "playing")]
    scenes = [TableScene(PILE, 1, (state, states[0])) for state in states]
    assert distinct(map(table.paint_table, [*scenes, replace(scenes[0], direction=-1)]))

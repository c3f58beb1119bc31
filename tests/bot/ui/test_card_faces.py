from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from bot.ui.pictures.faces import front, index_width
from bot.ui.pictures.icons import pip
from engine.cards import SUITS
from tests.bot.games.scenes import NAMES
from tests.pixels import distinct


@pytest.mark.parametrize("width", [40, 124])
def test_every_index_differs_at_phone_size_and_without_colour(width):
    corners = [front(name, width).crop((0, 0, index_width(width), width)) for name in NAMES]
    assert distinct(corner.convert("L").reduce(3).point(lambda grey: 255 * (grey > 170)) for corner in corners)


def test_suits_differ_in_shape():
    for one, other in combinations(SUITS, 2):
        assert ImageStat.Stat(ImageChops.difference(pip(one, 24), pip(other, 24))).mean[0] > 20, (one, other)

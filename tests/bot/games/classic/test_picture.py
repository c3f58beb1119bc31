from dataclasses import replace
from itertools import combinations

import pytest
from PIL import ImageStat

from bot.games.classic import picture as classic
from bot.support.scenes import MOST_NAMED_BOXES, ClassicScene
from bot.ui.pictures.faces import card_height
from tests.bot.games.scenes import BOX, NAMES
from tests.pixels import changed, distinct, within


def cell_box(cell):
    return (
        cell.x - cell.width / 2 - 2,
        cell.y - cell.height / 2 - 2,
        cell.x + cell.width / 2 + 2,
        cell.y + cell.height / 2 + 2,
    )


def test_classic_hands_never_overlap():
    for count in range(1, 37):
        _, cells = classic.arrange(count)
        assert len(cells) == count
        assert all(within(cell_box(cell), (0, 170, 900, classic.HEIGHT)) for cell in cells)
        for one, other in combinations(cells, 2):
            assert abs(one.x - other.x) > one.width or abs(one.y - other.y) > one.height


@pytest.mark.parametrize("count", [1, 6, 12, 36])
def test_each_fact_of_a_classic_hand_shows_in_its_own_box(count):
    def picture(**change):
        return classic.paint_classic(ClassicScene(("9s",), "9", (replace(BOX, **change), *(BOX,) * (count - 1))))

    changes = [{"name": "Dee"} if count <= MOST_NAMED_BOXES else {"seat": 2}]
    changes += [{"cards": ("Kd", "7s")}, {"cards": NAMES[:21]}, {"total": "soft 17"}, {"bet": 10_000}]
    changes += [{"net": 0}, {"net": 100}, {"net": -100}, {"active": True}]
    plain, others = picture(), [picture(**change) for change in changes]
    assert distinct([plain, *others])
    assert all(within(changed(plain, other), cell_box(classic.arrange(count)[1][0])) for other in others)


def test_the_hole_card_lies_face_down_where_it_is_later_shown():
    hidden, shown = (classic.paint_classic(ClassicScene(cards, "9", (BOX,))) for cards in (("9s",), ("9s", "2h")))
    left, top, right, bottom = changed(hidden, shown)
    assert right - left <= 150
    assert bottom - top <= card_height(150)
    red, _, blue = ImageStat.Stat(hidden.crop((left, top, right, bottom))).mean
    assert blue > red + 50

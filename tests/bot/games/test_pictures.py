import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games.classic import picture as classic
from bot.games.street.pictures import hand, table
from bot.registry import pictures
from bot.registry.pictures import paint
from bot.support.scenes import BoxScene, BracketScene, ClassicScene, HandScene, Pile, SeatScene, TableScene
from bot.tournament import picture as bracket
from bot.ui.pictures.lettering import lettering
from tests.bot.games.scenes import BOX, FULL_BRACKET, NAMES, PILE
from tests.pixels import changed, within

BIGGEST = {
    hand.paint_hand: HandScene(Pile("Ks", "d", 18, 0), NAMES[:51], NAMES[:51]),
    table.paint_table: TableScene(Pile("Js", "s", 18, 37), 1, (SeatScene(46, "playing", True, True),) * 6),
    classic.paint_classic: ClassicScene(
        NAMES[:13], "blackjack", (BoxScene(6, NAMES[:21], "soft 21", 20_000, -20_000, True),) * 36
    ),
    bracket.paint_bracket: FULL_BRACKET,
}


@pytest.mark.parametrize("painter", BIGGEST)
def test_the_picture_is_small_and_true_to_the_canvas(painter):
    jpeg, canvas = paint(BIGGEST[painter]), painter(BIGGEST[painter])
    picture = Image.open(BytesIO(jpeg))
    assert (picture.format, picture.mode) == ("JPEG", "RGB")
    assert len(jpeg) < 320_000  # 36 hands of 21 cards
    assert 1 <= picture.width / picture.height <= 1.3
    assert ImageStat.Stat(ImageChops.difference(picture.convert("L"), canvas.convert("L"))).mean[0] < 3


@pytest.mark.parametrize(
    ("painter", "empty"),
    [
        (hand.paint_hand, hand.backdrop),
        (table.paint_table, lambda: table.backdrop(True)),
        (classic.paint_classic, classic.backdrop),
        (bracket.paint_bracket, bracket.backdrop),
    ],
)
def test_the_biggest_scene_stays_on_the_canvas(painter, empty):
    canvas = painter(BIGGEST[painter])
    assert canvas.size == empty().size
    assert within(changed(canvas, empty()), (1, 1, canvas.width - 1, canvas.height - 1))


@pytest.mark.parametrize(
    "scene",
    [
        lambda name: TableScene(PILE, 1, (SeatScene(7, "playing", name=name),) * 2),
        lambda name: ClassicScene(("9s",), "9", (replace(BOX, name=name),)),
        lambda name: replace(FULL_BRACKET, names=(name,) * 36),
    ],
)
def test_a_name_shows(scene):
    assert paint(scene("Dee")) != paint(scene("Дина"))


def test_threads_draw_the_same_bytes():
    scenes = list(BIGGEST.values())
    lettering.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(paint, scenes * 3))
    assert together == [paint(scene) for scene in scenes] * 3


@pytest.mark.parametrize(
    ("kind", "lines"),
    [
        (TableScene, ["/host", "/deal"]),
        (BracketScene, ["/tournament", "/deal"]),
        (ClassicScene, ["/classic", "/bet 10", "/deal"]),
    ],
)
def test_a_group_s_picture_has_the_names_and_its_text_no_numbers(open_world, monkeypatch, kind, lines):
    world, scenes = open_world("telegram", pictures=True), []
    monkeypatch.setattr(pictures, "canvas_of", lambda scene: scenes.append(scene) or table.backdrop(True))
    crew, people = world.telegram.group("Crew"), [world.person(each) for each in ("Дина", "Mo", "Nia", "Sam")]
    people[0].say(lines[0], crew)
    for each in people[1:]:
        each.say("/join", crew)
    for line in lines[1:]:
        people[0].say(line, crew)
    world.wait(21)
    assert any("Дина" in repr(scene) for scene in scenes if isinstance(scene, kind))
    assert not re.search(r"[\d①-⑥] Дина", next(each.text for each in reversed(crew.messages) if each.picture))

"""Everything that a player reads comes from the catalogue, in their own locale."""

import ast
import string
from pathlib import Path

import pytest

import bot
from bot.support.i18n import _, ngettext, reading
from bot.support.text import bold
from bot.ui.pictures import lettering
from tests import catalogues, monkey
from tests.pseudo import PSEUDO, WIDE, english_in, widened

pytestmark = pytest.mark.usefixtures("pseudo_locale")


def read_by_players(world):
    said = [each for each in world.platform.traffic if each.kind in ("send", "edit", "toast")]
    return [
        text for each in said for text in (*each.text.split("\n"), *(label for row in each.labels for label in row))
    ]


def in_pseudo_locale(world, number):
    people = world.people(number)
    group = world.telegram and world.telegram.group("Crew", admins=people[-1:])
    if group:
        people[0].say("/top", group)
        group.messages.clear()
    world.sql("UPDATE chats SET locale = :locale", locale=PSEUDO)
    world.platform.traffic.clear()
    for person in people:
        person.messages.clear()
    return people, group


@pytest.mark.slow
@pytest.mark.parametrize("platform", ["telegram", "twilio"])
@pytest.mark.parametrize("opening", ["/host chaos", "/classic", "/tournament 50", "/solo easy 2", "/tutorial"])
def test_no_untranslated_text_reaches_a_player(open_world, platform, opening):
    world = open_world(platform)
    people, group = in_pseudo_locale(world, 1 if opening in ("/solo easy 2", "/tutorial") else 5)
    world.seat(people, group=group if len(people) > 1 else None, command=opening)
    monkey.play(world, people, group, seed=1, steps=60, mischief=0)
    monkey.play(world, people, group, seed=2, steps=120 if group else 40, mischief=0.7)
    read = read_by_players(world)
    assert len(set(read)) > 50
    assert english_in(read) == set()


@pytest.mark.parametrize("opening", ["/host", "/classic", "/tournament"])
def test_the_words_in_pictures_are_translated(open_world, monkeypatch, opening):
    painted, glyph, mask_of = set(), lettering._glyph, lettering.mask_of
    monkeypatch.setattr(lettering, "_glyph", lambda letter: painted.add(letter) or glyph(letter))
    monkeypatch.setattr(lettering, "mask_of", lambda text, *size: painted.update(text) or mask_of(text, *size))
    lettering.lettering.cache_clear()
    world = open_world("telegram", pictures=True)
    people, group = in_pseudo_locale(world, 5)
    world.seat(people, group=group, command=opening)
    monkey.play(world, people, group, seed=3, steps=12, mischief=0)
    assert painted & {chr(wide) for wide in WIDE.values()}
    assert painted & set(string.ascii_letters) <= set("AJQK")


def test_the_template_has_every_message_although_the_extractor_misses_some_nested_calls():
    trees = (ast.parse(path.read_text()) for path in Path(bot.__file__).parent.rglob("*.py"))
    template = catalogues.read("messages.pot")
    assert [each for tree in trees for each in catalogues.messages_in(tree) if not template.get(each)] == []


def test_the_check_sees_english(open_world):
    world = open_world("telegram")
    world.deal(world.people(2), "7h 9d", "4h 5s")
    assert {"Your turn · 35 s", "Draw 1"} <= english_in(read_by_players(world))


def test_one_result_reaches_each_reader_in_their_own_locale(open_world):
    world = open_world("telegram")
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 7s", "4h 5s", settings=["preset pro", "stake 1000"])
    world.sql("UPDATE chats SET locale = :locale WHERE id = 2", locale=PSEUDO)
    dee.say("7h last")
    mo.say("draw")
    dee.say("7s")
    assert dee.find("Dee takes the pot: 2,000 chips.")
    assert mo.find(f"Dee {widened('takes the pot')}: 2.000 {widened('chips')}.")


def test_plurals_marks_and_missing_messages():
    with reading(PSEUDO):
        assert ngettext("{n} chip", "{n} chips", 1) == widened("1 chip")
        assert ngettext("{n} chip", "{n} chips", 2) == widened("2 chips")
        assert _("Not in any <b>catalogue</b>") == f"Not in any {bold('catalogue')}"
    with reading("tlh"):
        assert ngettext("{n} chip", "{n} chips", 1200) == "1,200 chips"


def test_a_value_is_never_read_as_a_mark_or_another_value():
    assert _("{name} wins!", name="<b>{name}</b>") == "<b>{name}</b> wins!"

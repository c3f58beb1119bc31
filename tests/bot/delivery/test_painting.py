"""Which pictures are painted."""

from contextlib import ExitStack

import pytest

from bot.audience import notices
from bot.delivery import send
from bot.messages import Message
from bot.registry import pictures
from bot.support.scenes import HandScene, Pile, TableScene
from storage.outbox import Priority
from tests.bot.delivery.rigging import running
from tests.fakes.telegram_rig import eventually
from tests.repeats import PROVIDERS

SCENE = HandScene(Pile("7h", "h", 0, 9), ("2c",), None)


@pytest.fixture
def painted(monkeypatch):
    """The scenes painted so far."""
    scenes, paint = [], pictures.paint
    monkeypatch.setattr(pictures, "paint", lambda scene, locale: scenes.append(scene) or paint(scene, locale))
    return scenes


def notify(world, chat_id, channel, message, *priority):
    world.app.transactions.run(lambda uow: notices.notify(uow, chat_id, channel, message, *priority))


def test_the_words_of_a_picture_that_fails_go_alone(monkeypatch, open_world, caplog):
    monkeypatch.setattr(pictures, "canvas_of", lambda scene: 1 / 0)
    world = open_world("telegram", pictures=True)
    [dee] = world.people(1)
    notify(world, 1, "telegram", Message("Look", scene=SCENE))
    world.settle()
    assert dee.last.text == "Look"
    assert not dee.last.picture
    assert "A picture failed" in caplog.text
    caplog.clear()


def test_screens_that_wait_for_their_budget_are_painted_once_as_they_last_stood(painted, open_world):
    world = open_world("telegram", pictures=True)
    crew, (dee, mo) = world.telegram.group("Crew"), world.people(2)
    world.deal([dee, mo], "7h 9d 4s", "4h 5s 6s", group=crew)
    painted.clear()
    with world.at_once():
        dee.say("7h")
        world.app.sender.dispatch()  # the clock stands still, and the group has just had a message
        world.app.sender.drain()
        mo.say("4h")
    assert [scene.pile.top for scene in painted if isinstance(scene, TableScene)] == ["4h"]


def test_a_picture_that_nobody_waits_for_gives_way_to_a_tap_that_comes_meanwhile(monkeypatch, painted, open_world):
    world = open_world("telegram", pictures=True)
    [dee], gate, render_item, taps = world.people(1), world.app.transactions.gate, send.render_item, []
    gate.patience = 60

    def render_as_a_tap_comes(*arguments):
        if not taps:
            taps.append(tap.enter_context(gate.foreground()))
        return render_item(*arguments)

    monkeypatch.setattr(send, "render_item", render_as_a_tap_comes)
    with running(world):
        with ExitStack() as tap:
            notify(world, 1, "telegram", Message("Look", scene=SCENE), Priority.BOARD)
            eventually(lambda: taps and not world.app.sender.in_flight.by_chat())
            assert painted == []
        eventually(lambda: not world.sql("SELECT 1 FROM outbox"))
    assert [each.text for each in dee.messages if each.picture] == ["Look"]


def test_an_edit_of_the_words_alone_keeps_the_picture_without_sending_it(open_world):
    world = open_world("telegram", pictures=True)
    crew, (dee, mo) = world.telegram.group("Crew"), world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s", group=crew)
    board, picture = crew.last, crew.last.picture
    world.telegram.calls.clear()
    dee.say("/pause")
    assert "aused" in board.text
    assert board.picture == picture
    edits = [method for method, given in world.telegram.calls if given.get("message_id") == board.id]
    assert "editMessageCaption" in edits
    assert "editMessageMedia" not in edits


@pytest.mark.parametrize("platform", PROVIDERS)
@pytest.mark.parametrize(("words", "scenes"), [(10, [SCENE]), (250, [])])
def test_whatsapp_gets_a_picture_painted_only_if_its_words_fit_under_it(painted, open_world, platform, words, scenes):
    world = open_world(platform, pictures=True)
    [dee] = world.people(1)
    [(channel,)] = world.sql("SELECT channel FROM chats")
    notify(world, 1, channel, Message("word " * words, scene=SCENE, showpiece=True))
    world.settle()
    assert painted == scenes
    assert bool(dee.last.picture) == bool(scenes)
    assert dee.last.text.count("word") == words


def test_one_scene_in_several_chats_is_painted_once(painted, open_world):
    world = open_world("telegram", pictures=True)
    people = world.people(3)
    for chat_id in (1, 2, 3):
        notify(world, chat_id, "telegram", Message("Look", scene=SCENE))
    world.settle()
    assert all(person.last.picture for person in people)
    assert painted == [SCENE]

import pytest

from bot.audience import notices
from bot.messages import Message
from bot.support.scenes import Pile, TableScene
from tests.players import prompt


def test_a_slow_group_gets_fewer_and_fuller_boards_and_holds_up_no_hand(world):
    crew, (dee, mo) = world.telegram.group("Crew"), world.people(2)
    world.deal([dee, mo], "9d Ks", "4d 5s", group=crew)
    world.telegram.fail_next("send", 429, chat=crew, retry_after=60)
    start = len(world.telegram.traffic)
    for each in [dee, mo] * 3:
        each.tap("Draw 1")
    world.wait(61 - 35)
    dee.tap("Draw 1")
    world.wait(34)
    [board] = [each for each in world.telegram.traffic[start:] if each.chat is crew][:1]
    assert "Dee · 6 cards" in board.text


def test_the_board_is_posted_again_when_chatter_buries_it(telegram):
    crew, (dee, mo) = telegram.telegram.group("Crew"), telegram.people(2)
    telegram.deal([dee, mo], "9d Ks", "4d 5s", group=crew)
    first = crew.last.id
    dee.say("draw")
    assert crew.last.id == first
    for _ in range(6):
        mo.say("lol", crew)
    mo.say("draw")
    [board] = [shown for shown in crew.messages if "Top " in shown.text]
    assert board.id != first
    assert board.silent is True


def test_a_deleted_board_comes_back(telegram):
    crew, (dee, mo) = telegram.telegram.group("Crew"), telegram.people(2)
    telegram.deal([dee, mo], "9d Ks", "4d 5s", group=crew)
    telegram.telegram.delete(crew.last)
    dee.say("draw")
    assert "Dee drew 1" in crew.last.text


@pytest.mark.parametrize("announced", [True, False])
def test_a_group_that_becomes_a_supergroup_in_mid_round_keeps_its_table(world, announced):
    crew, (dee, mo) = world.telegram.group("Crew"), world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s", group=crew)
    crew.upgrade(announced)
    dee.say("7h")
    assert "Dee played 7♥" in crew.last.text
    mo.say("/draw", crew)
    assert "Mo drew 1" in crew.last.text


def test_a_command_from_the_new_supergroup_before_the_news_loses_nothing(world):
    crew, (dee, mo) = world.telegram.group("Crew"), world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s", group=crew)
    crew.upgrade(announce=False)
    mo.say("/help", crew)
    dee.say("7h")
    assert "Dee played 7♥" in crew.last.text


@pytest.mark.parametrize("announced", [True, False])
def test_a_round_goes_on_in_private_when_the_bot_is_removed_from_the_group(world, announced):
    crew, (dee, mo) = world.telegram.group("Crew"), world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s", group=crew)
    crew.remove_bot(announced)
    dee.say("7h")
    mo.say("draw")
    assert prompt(dee)
    assert world.table.group is None


def test_a_group_that_adds_the_bot_is_offered_a_table(telegram):
    crew, [dee] = telegram.telegram.group("Crew"), telegram.people(1)
    crew.add_bot()
    telegram.settle()
    dee.tap("Host a table", crew)
    assert "Dee · host" in crew.last.text


def test_pictures_ride_in_the_same_messages_and_can_be_turned_off(open_world):
    world = open_world("telegram", pictures=True)
    crew, (dee, mo) = world.telegram.group("Crew"), world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s", group=crew)
    mo.say("/pictures")
    start = len(world.telegram.traffic)
    dee.say("7h")
    sent = {each.chat.title: each.picture for each in world.telegram.traffic[start:] if each.kind in ("send", "edit")}
    assert sent == {"Dee": True, "Mo": False, "Crew": True}
    assert "▶ Mo" in crew.last.text


def test_a_picture_that_is_refused_falls_back_to_text(open_world):
    world = open_world("telegram", pictures=True)
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s")
    world.telegram.fail_next("sendPhoto", "IMAGE_PROCESS_FAILED", chat=mo)
    dee.say("7h")
    world.wait(2)
    assert prompt(mo).picture is None
    mo.tap("Draw 1")
    assert "You drew 3♣" in mo.last.text


def test_a_picture_that_cannot_be_drawn_falls_back_to_text(open_world):
    world = open_world("telegram", pictures=True)
    world.expects_bugs = True
    [dee] = world.people(1)
    impossible = Message("Still readable", scene=TableScene(Pile("7h", "h", 0, 0), 1, ()))
    world.app.transactions.run(lambda uow: notices.notify(uow, 1, "telegram", impossible))
    world.settle()
    assert dee.last.text == "Still readable"
    assert dee.last.picture is None

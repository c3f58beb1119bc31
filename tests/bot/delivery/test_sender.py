"""The sender on its own thread, as it runs when served."""

import psycopg

from bot.audience import notices
from bot.delivery.budget import AT_ONCE
from bot.messages import Message
from storage import chats
from storage.outbox import Priority
from tests.bot.delivery.rigging import running
from tests.fakes.telegram_rig import eventually
from tests.players import prompt


def tell_groups(world, number, priority):
    groups = [world.telegram.group(f"Crew {each}") for each in range(number)]
    tell(world, groups, priority)
    return groups


def tell(world, groups, priority):
    def notify(uow):
        for group in groups:
            notices.notify(
                uow, chats.group(uow.db, "telegram", str(group.id), "").id, "telegram", Message("Hi"), priority
            )

    world.app.transactions.run(notify)


def sends_made(world):
    """The command menus may still be going out."""
    return sum(method == "sendMessage" for method, _ in list(world.telegram.calls))


def hanging(world):
    return len(world.app.sender.in_flight.by_chat())


def test_a_move_is_delivered_and_its_clock_started_with_no_one_to_push(world):
    crew, (dee, mo) = world.telegram.group("Crew"), world.people(2)
    world.deal([dee, mo], "7h 9d", "4d 5s", settings=["timer 2m"], group=crew)
    with running(world):
        dee.say("7h")
        eventually(lambda: not world.sql("SELECT 1 FROM outbox WHERE priority IS NOT NULL"))
    assert prompt(mo)
    assert dee.last.text.startswith("Over to Mo")
    assert "Dee played 7♥" in crew.last.text
    assert [clock.started_at for clock in world.table.clocks.values()] == [world.clock()]


def test_a_backlog_is_sent_once_each(world):
    with running(world):
        groups = tell_groups(world, 25, Priority.TALK)
        eventually(lambda: not world.sql("SELECT 1 FROM outbox"))
    assert [len(group.messages) for group in groups] == [1] * 25


def test_more_prompts_than_go_at_once_wait_for_no_gap_between_taps(telegram):
    gate = telegram.app.transactions.gate
    gate.patience = 60
    with running(telegram), gate.foreground():
        groups = tell_groups(telegram, AT_ONCE + 4, Priority.PROMPT)
        eventually(lambda: all(group.messages for group in groups))


def test_taps_that_never_let_up_and_chats_that_must_wait_starve_nobody(telegram):
    world = telegram
    world.app.transactions.gate.patience = 0.005
    with running(world):
        resting = tell_groups(world, 8, Priority.TALK)
        eventually(lambda: not world.sql("SELECT 1 FROM outbox"))
        tell(world, resting, Priority.TALK)  # the clock stands still, so their budgets never allow these

        def sent_and_recorded():
            world.app.sender.notify(urgent=True)
            return world.sql("SELECT count(*) FROM outbox") == [(len(resting),)]

        with world.app.transactions.gate.foreground():
            others = tell_groups(world, 3, Priority.BOARD)
            eventually(sent_and_recorded)
    assert [len(group.messages) for group in resting + others] == [1] * 11


def test_lesser_sends_that_hang_leave_room_for_an_answer(telegram):
    [dee] = telegram.people(1)
    with running(telegram):
        telegram.telegram.fail_next("send", "hang", times=12)
        before = sends_made(telegram)
        groups = tell_groups(telegram, 20, Priority.TALK)
        eventually(lambda: sends_made(telegram) == before + 12)
        dee.say("/chips")
        eventually(lambda: "chips" in dee.last.text and len(dee.messages) == 2)
        assert not any(group.messages for group in groups)


def test_a_platform_that_hangs_holds_up_no_other(open_world):
    world = open_world("telegram", "twilio")
    dee = world.person("Dee", on="twilio")
    with running(world):
        world.telegram.fail_next("send", "hang", times=20)
        tell_groups(world, 20, Priority.RESULT)
        eventually(lambda: hanging(world) == AT_ONCE)
        before = len(dee.messages)
        dee.say("/chips")
        eventually(lambda: len(dee.messages) > before)


def test_a_table_locked_by_a_frozen_process_holds_up_no_other_chat(postgres_url, open_world):
    world = open_world("telegram", DATABASE_URL=postgres_url)
    dee, mo, nia = world.people(3)
    world.deal([dee, mo], "7h 9d", "4d 5s", settings=["timer 2m"])
    with world.at_once(then_settle=False):
        dee.say("7h")
    with psycopg.connect(postgres_url) as frozen:
        frozen.execute("SELECT 1 FROM tables FOR UPDATE")
        with running(world):
            try:
                eventually(lambda: "Your turn" in mo.last.text and "Over to Mo" in dee.last.text)
                eventually(lambda: hanging(world) == 1)  # Mo's, whose clock can't be started
                nia.say("/chips")
                eventually(lambda: len(nia.messages) == 2)
            finally:
                frozen.rollback()
    assert [clock.started_at for clock in world.table.clocks.values()] == [world.clock()]

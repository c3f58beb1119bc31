from collections import Counter

from bot.owner.announcing import MOST_A_SECOND

NEWS = "Back at nine"


def copies(person):
    return sum(shown.text.endswith(NEWS) for shown in person.messages)


def run_for(world, seconds):
    for _ in range(seconds):
        world.wait(1)


def test_the_cost_comes_first_and_it_goes_once_to_those_who_can_be_reached(open_world, owned, database_url):
    world = open_world("telegram", "twilio")
    lapsed = world.person("Lex", on="twilio")
    world.skip(25 * 3600)
    (dee, mo, banned, erased), paid = world.people(4), world.person("Joy", on="twilio")
    owned(world, dee, WHATSAPP_PRICE="0.04")
    dee.say("/admin ban 4 yes")
    erased.say("/forgetme yes")
    dee.say(f"/admin announce {NEWS}")
    assert "Readers: 3\nCost: 1 paid message, about 0.04 at 0.04 each" in dee.last.text
    run_for(world, 3)
    assert copies(mo) == 0
    late, preview, yes = world.person("Kit", on="twilio"), dee.last, dee.last.button("Send to all 3")
    dee.press(preview, yes)
    run_for(world, 3)
    dee.press(preview, yes)
    run_for(world, 3)
    assert [copies(each) for each in (dee, mo, paid)] == [1, 1, 1]
    assert [copies(each) for each in (lapsed, banned, erased, late)] == [0, 0, 0, 0]


def test_past_the_daily_limit_only_the_free_readers_are_on_offer(open_world, owned):
    world = open_world("telegram", "twilio")
    dee, paid = world.person("Dee"), [world.person(name, on="twilio") for name in ("Mo", "Nia", "Sam")]
    owned(world, dee, WHATSAPP_DAILY_LIMIT="5")
    dee.say(f"/admin announce {NEWS}")
    assert dee.last.labels == ["Send free to 1", "Cancel"]
    dee.tap("Send free")
    run_for(world, 3)
    assert [copies(each) for each in (dee, *paid)] == [1, 0, 0, 0]


def test_it_is_paced_and_goes_on_after_a_restart(telegram, owned):
    dee, *others = [telegram.person(f"Pal {number}") for number in range(30)]
    owned(telegram, dee)
    dee.say(f"/admin announce {NEWS}")
    dee.tap("Send")
    run_for(telegram, 2)
    telegram.restart()
    run_for(telegram, 10)
    assert {copies(each) for each in others} == {1}
    seconds = Counter(int(each.at) for each in telegram.platform.traffic if each.text.endswith(f"\n{NEWS}"))
    assert max(seconds.values()) <= 2 * MOST_A_SECOND


def test_it_can_be_stopped_and_there_is_one_at_a_time(telegram, owned):
    dee, *others = [telegram.person(f"Pal {number}") for number in range(40)]
    owned(telegram, dee)
    dee.say(f"/admin announce {NEWS}")
    dee.tap("Send")
    dee.say("/admin announce Another")
    assert "Wait, or stop it" in dee.last.text
    dee.tap("Stop announcing")
    run_for(telegram, 10)
    assert copies(others[-1]) == 0


def test_a_player_in_mid_round_gets_it_afterwards(telegram, owned):
    dee, mo, nia = telegram.people(3)
    owned(telegram, dee)
    telegram.deal([mo, nia], "7h 9d", "4d 5s")
    dee.say(f"/admin announce {NEWS}")
    dee.tap("Send")
    run_for(telegram, 10)
    assert copies(mo) == 0
    nia.say("/leave yes")
    run_for(telegram, 10)
    assert copies(mo) == 1

import pytest

from tests.bot.games.classic.rigging import deal as deal_classic

HANDS = ("7h 9d", "4d 5s", "6h 6s")


@pytest.mark.parametrize("label", ["Erase me", "Cancel"])
def test_a_second_tap_stores_nothing(anywhere, database_url, label):
    [dee] = anywhere.people(1)
    dee.say("/forgetme")
    asked = dee.last
    erase, again = asked.button("Erase me"), asked.button(label)
    dee.press(asked, erase)
    dee.press(asked, again)
    assert anywhere.sql("SELECT name FROM players") == [("",)]
    assert anywhere.sql("SELECT * FROM identities") == []
    assert anywhere.sql("SELECT address FROM chats") == [("",)]


@pytest.mark.parametrize("back_first", [False, True])
def test_a_refund_follows_someone_who_was_erased(world, back_first):
    dee, mo, nia, sam = world.people(4)
    crew = world.telegram.group("Crew", admins=[sam])
    world.deal([dee, mo, nia], *HANDS, settings=["stake 400"], group=crew)
    mo.say("/forgetme yes")
    if back_first:
        mo.say("/chips")
        assert "600 chips" in mo.last.text
    sam.say("/close yes", crew)
    mo.say("/chips")
    assert "1,000 chips" in mo.last.text


def test_so_does_a_winning_hand_that_stood(telegram):
    dee, mo = telegram.people(2)
    telegram.seat([dee, mo], command="/classic")
    with telegram.at_once():
        dee.tap("+100")
        mo.tap("+100")
    deal_classic(telegram, "10h 10d 10c 6h Ks 7c", (dee, None), (mo, None))
    mo.say("/forgetme yes")
    mo.say("hi")
    dee.say("stand")
    assert telegram.chips(mo) == 1100


def test_the_confirmation_says_what_becomes_of_the_chips(anywhere):
    dee, mo = anywhere.people(2)
    anywhere.deal([dee, mo], *HANDS[:2], settings=["stake 400"])
    mo.say("/forgetme")
    assert "You have 600 chips. If you come back you keep what you had, up to 1,000" in mo.last.text
    assert "The 400 chips that you have on the table go as if you had left." in mo.last.text

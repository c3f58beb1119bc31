"""A typed yes or no answers the question that the bot has just asked."""

import pytest

from bot.audience.questions import YES_SECONDS
from tests.bot.languages.rigging import speaker


def in_doubt(world, locale="en"):
    dee, mo = speaker(world, "Dee", locale), world.person("Mo")
    world.deal([dee, mo], "7h 9d", "4d 5s", top="4h", settings=["timer off"])
    dee.say("7h?")
    assert world.moves == []
    return dee, mo


@pytest.mark.parametrize(("locale", "yes"), [("en", "yeah mate"), ("es", "si"), ("ru", "да"), ("ar", "نعم")])
def test_yes_plays_the_card_that_was_asked_about(anywhere, locale, yes):
    dee, _ = in_doubt(anywhere, locale)
    dee.say(yes)
    assert anywhere.moves == ["0 play 7h", "0 end"]


def test_no_plays_nothing_and_is_not_passed_on(anywhere):
    dee, _ = in_doubt(anywhere)
    dee.say("no")
    assert dee.last.text == "OK, nothing changed."
    assert anywhere.moves == []


@pytest.mark.parametrize("between", ["/hand", "7z", "nice one", "no", None])
def test_a_yes_that_does_not_come_next_and_soon_is_talk(telegram, between):
    dee, _ = in_doubt(telegram)
    dee.say("/forgetme")
    if between:
        dee.say(between)
    else:
        telegram.wait(YES_SECONDS)
    dee.say("yes")
    assert telegram.table.notes[-1].text == "yes"
    assert len(telegram.table.present) == 2


def test_a_yes_after_the_turn_has_gone_plays_nothing(telegram):
    dee, mo = telegram.people(2)
    telegram.deal([dee, mo], "7h 9d", "5d 5s", top="4h")
    dee.say("7h?")
    telegram.wait(37)
    mo.say("draw")
    before = telegram.moves
    dee.say("yes")
    assert telegram.moves == before


@pytest.mark.parametrize("command", ["/leave", "/forgetme"])
def test_yes_confirms(anywhere, command):
    dee, _ = in_doubt(anywhere, "de")
    dee.say(command)
    assert len(anywhere.table.present) == 2
    dee.say("ja")
    assert len(anywhere.table.present) == 1


def test_yes_agrees_to_a_stake(anywhere):
    dee, mo = anywhere.person("Dee"), speaker(anywhere, "Mo", "fr")
    anywhere.seat([dee, mo])
    dee.say("/settings stake 100")
    anywhere.wait(15)
    mo.say("oui")
    assert [each.agreed for each in anywhere.table.present] == [100, 100]

from datetime import datetime

import pytest

from bot.crews import times, zones
from tests.bot.crews.rigging import LONDON

NOON_ON_FRIDAY = datetime(2027, 1, 15, 12, tzinfo=LONDON)


def readings(text, now=NOON_ON_FRIDAY):
    return [f"{each:%a %d %b %H:%M}" for each in times.read(text, now, "en").moments(now)]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("friday 8pm", ["Fri 15 Jan 20:00"]),
        ("Fri at 8 P.M.", ["Fri 15 Jan 20:00"]),
        ("8:30pm on sat", ["Sat 16 Jan 20:30"]),
        ("friday 9am", ["Fri 22 Jan 09:00"]),
        ("every thurs, 19.45", ["Thu 21 Jan 19:45"]),
        ("20h", ["Fri 15 Jan 20:00"]),
        ("08:00", ["Sat 16 Jan 08:00"]),
        ("tonight at 8", ["Fri 15 Jan 20:00"]),
        ("sunday night 9", ["Sun 17 Jan 21:00"]),
        ("tomorrow noon", ["Sat 16 Jan 12:00"]),
        ("the 3rd of feb 8pm", ["Wed 03 Feb 20:00"]),
        ("feb 3 8pm", ["Wed 03 Feb 20:00"]),
        ("2027-02-03 20:00", ["Wed 03 Feb 20:00"]),
        ("25/1 8pm", ["Mon 25 Jan 20:00"]),
        ("saturday 8", ["Sat 16 Jan 08:00", "Sat 16 Jan 20:00"]),
        ("next monday 8pm", ["Mon 18 Jan 20:00", "Mon 25 Jan 20:00"]),
        ("2/3 8pm", ["Wed 03 Feb 20:00", "Tue 02 Mar 20:00"]),
        ("saturday midnight", ["Sat 16 Jan 00:00", "Sun 17 Jan 00:00"]),
        ("monday 3 feb 8pm", ["Mon 18 Jan 20:00", "Wed 03 Feb 20:00"]),
        ("28 march 1:30am", ["Sun 28 Mar 01:30"]),  # which the clocks skip
        ("31 oct 1:30am", ["Sun 31 Oct 01:30", "Sun 31 Oct 01:30"]),  # and repeat
        ("friday", []),
    ],
)
def test_every_time_that_the_words_could_mean_is_found(text, meant):
    assert readings(text) == meant


@pytest.mark.parametrize(
    ("text", "word"), [("fryday 8pm", "fryday"), ("25:00", "25:00"), ("13pm", "13pm"), ("31 feb", "31")]
)
def test_what_cannot_be_read_is_named(text, word):
    with pytest.raises(times.Unreadable, match=word):
        readings(text)


@pytest.mark.parametrize("text", ["fridays 8pm", "every friday 8pm", "friday 8pm weekly"])
def test_a_night_can_be_weekly(text):
    assert times.read(text, NOON_ON_FRIDAY, "en").weekly


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("são paulo", ["America/Sao_Paulo"]),
        ("europe/berlin", ["Europe/Berlin"]),
        ("UK", ["Europe/London"]),
        ("New Zealand", ["Pacific/Auckland", "Pacific/Chatham"]),
        ("../../etc/passwd", []),
    ],
)
def test_a_zone_is_found_by_city_country_or_name(text, found):
    assert zones.matching(text, "en") == found

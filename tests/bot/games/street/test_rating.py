"""A rating needs a game."""

from itertools import pairwise

import pytest

from bot.games import ratings


def rated(world):
    return dict(world.sql("SELECT name, rounds FROM careers JOIN players ON id = player_id"))


def win_a_short_round(world, dee, mo):
    world.deal([dee, mo], "7h 7s", "4h 5s", settings=["preset pro"])
    for person, line in [(dee, "7h last"), (mo, "draw"), (dee, "7s")]:
        person.say(line)
    world.clock.advance(200)
    [(mu,)] = world.sql("SELECT mu FROM careers WHERE player_id = 1")
    return mu


def test_a_walk_over_is_not_rated(world):
    dee, mo = world.people(2)
    world.deal([dee, mo], "7h 7s", "4h 5s")
    dee.say("7h")
    mo.say("/leave yes")
    assert dee.find("A walk-over, so it isn't rated.")
    assert rated(world) == {}


def test_nor_is_a_win_over_someone_who_never_turned_up(telegram):
    dee, mo = telegram.people(2)
    telegram.deal([dee, mo], "7h 8h 9h 10h", "4h 5s")
    for card in ("7h", "8h 9h", "draw"):
        dee.say(card)
        telegram.wait(36)
    assert dee.find("Dee wins!")
    assert rated(telegram) == {}


def test_leaving_a_game_is_a_rated_loss_and_no_shows_pad_nothing(telegram):
    dee, mo, nia = telegram.people(3)
    telegram.deal([dee, mo, nia], "7h 7s", "4h 5s", "6d 6s")
    for person, line in [(dee, "7h"), (mo, "draw"), (nia, "/leave yes"), (mo, "/leave yes")]:
        person.say(line)
    assert rated(telegram) == {"Dee": 1, "Mo": 1}


@pytest.mark.slow
def test_the_same_pair_counts_for_less_and_less_in_a_day(telegram):
    dee, mo = telegram.people(2)
    skills = [ratings.NEWCOMER.mu, *(win_a_short_round(telegram, dee, mo) for _ in range(ratings.MOST_A_DAY + 1))]
    gains = [after - before for before, after in pairwise(skills)]
    assert all(later <= earlier * ratings.REPEAT_WEIGHT for earlier, later in pairwise(gains))
    assert gains[-1] == 0
    assert dee.find("so much today that this one isn't rated")
    assert rated(telegram)["Dee"] == ratings.MOST_A_DAY
    telegram.skip(86_400)
    assert win_a_short_round(telegram, dee, mo) - skills[-1] > gains[5]


def test_a_second_account_that_erases_itself_is_no_fresh_opponent(world):
    dee, mo = world.people(2)
    skills = [ratings.NEWCOMER.mu]
    for _ in range(4):
        skills.append(win_a_short_round(world, dee, mo))
        mo.say("/forgetme yes")
        mo.say("/start")
    gains = [after - before for before, after in pairwise(skills)]
    assert all(later <= earlier * ratings.REPEAT_WEIGHT for earlier, later in pairwise(gains))

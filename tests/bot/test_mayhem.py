"""People do anything, in any order, with repeats, races and crashes. The books must balance and nothing may break."""

import random
from functools import partial

import pytest

from bot.table.model import Phase
from tests import monkey
from tests.players import by_button, prompt

LINES = [
    "/host", "/classic", "/tournament 50", "/settings stake 400", "/settings stake 100", "/settings match 2",
    "/settings timer off", "/deal now", "/deal now", "/deal now", "/rematch", "/bet 300 200", "/bet 100", "/double",
    "/split", "/insure", "/hit", "/stand", "/stand", "/draw", "/leave yes", "/close yes", "/pause", "/resume",
    "/resume", "/back", "/chips", "/addbot easy", "/forgetme yes", "/kick Mo yes", "/invite Mo", "/table", "/history",
    "/quick", "/join", "/settings seats 2", "/settings stays on", "/crew ban Mo yes", "/crew unban Mo", "/crew alerts",
]  # fmt: skip


def check_books(world):
    """Every chip that the bank gave out or the dealer lost is in a balance, or in a pot that a live table holds."""
    [(held, issued, won_by_dealer)] = world.sql(
        "SELECT (SELECT sum(chips) FROM players), (SELECT sum(amount) FROM ledger WHERE pot IS NULL),"
        " (SELECT coalesce(sum(amount), 0) FROM ledger WHERE player_id IS NULL)"
    )
    unpaid = dict(
        world.sql(
            "SELECT pot, -sum(amount) FROM ledger"
            " WHERE pot NOT IN (SELECT pot FROM payouts) AND pot IS NOT NULL GROUP BY pot"
        )
    )
    assert held + sum(unpaid.values()) + won_by_dealer == issued
    live = {table.pot_key: table for table in world.tables() if table.phase is Phase.PLAYING}
    assert set(unpaid) <= set(live)
    for key, table in live.items():
        if table.game != "classic":
            assert unpaid.get(key, 0) == table.pot.amount
    seated = {member.id for table in world.tables() if table.phase is not Phase.CLOSED for member in table.humans}
    assert {player for (player,) in world.sql("SELECT player_id FROM seats WHERE seated")} <= seated


def anything(world, dice, person, crew):
    group = dice.choice([None, crew])
    messages = [shown for shown in (group or person).messages[-3:] if shown.buttons]
    roll = dice.random()
    if roll < 0.3 and prompt(person):
        return lambda: by_button(person)
    if roll < 0.45 and world.tables():
        return partial(person.say, f"/join {dice.choice(world.tables()[-2:]).code}", group)
    if roll < 0.55 and messages:
        shown = dice.choice(messages)
        return partial(person.press, shown, dice.choice(shown.buttons), group)
    return partial(person.say, dice.choice(LINES), group)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "opening"), [(0, "/host"), (1, "/classic"), (2, "/tournament 300")])
def test_whatever_people_do_the_books_balance(world, seed, opening):
    dice, people = random.Random(seed), world.people(5)
    crew = world.telegram.group("Crew", admins=people[-1:])
    world.seat(people, *["stake 300", "match 3"] * (opening == "/host"), group=crew, command=opening)
    for person in people:
        person.say("/bet 100 50" if opening == "/classic" else "/deal", crew)
    for _ in range(45):
        world.together(*(anything(world, dice, person, crew) for person in dice.sample(people, 2)))
        roll = dice.random()
        if roll < 0.1:
            world.telegram.repeat_last_update()
        elif roll < 0.14:
            world.restart()
        elif roll < 0.25:
            world.wait(40)
        elif roll < 0.28:
            world.skip(86_400)
        check_books(world)
    for _ in range(12):
        world.skip(86_400)
    assert {table.phase for table in world.tables()} == {Phase.CLOSED}
    assert world.sql("SELECT count(*) FROM payouts") != [(0,)]
    check_books(world)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "opening"), [(0, "/host"), (1, "/classic"), (2, "/tournament"), (3, "/host chaos"), (4, "/crew new")]
)
def test_whatever_guests_do_nothing_is_queued_for_them_and_every_table_ends(fresh_world, seed, opening):
    with fresh_world("telegram-in-process", "whatsapp-in-process", pages=True, seed=seed) as world:
        people = [*world.people(2), world.person("Nia", on="twilio" if seed % 2 else "telegram")]
        crew = None if seed % 2 else world.telegram.group("Crew", admins=people[:1])
        guests = [*map(world.guest, ("Kit", "Ash", "Bea"))]
        if opening == "/crew new":  # a guest founds it, and hosts
            guests[0].say(opening)
            guests[0].host()
        else:
            people[0].say(opening, crew)
        for person in people[1:]:
            person.say(f"/join {world.table.code}")
        for part, mischief in enumerate((0, 0.3, 0.7)):
            monkey.play(world, people, crew, f"{seed} {part}", steps=40, mischief=mischief, guests=guests)
            world.restart(after=60)
        assert any(member.is_guest for table in world.tables() for member in table.members)
        for _ in range(12):
            world.skip(86_400)
        assert {table.phase for table in world.tables()} == {Phase.CLOSED}
        monkey.check_outbox(world)
        check_books(world)

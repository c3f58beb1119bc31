"""Short tournaments, for tests of what happens around their tables."""

from bot.audience import prompts
from bot.table.model import Phase
from engine import street
from tests.players import by_button


def heats(world):
    return [table for table in world.tables() if table.parent and table.phase is Phase.PLAYING]


def shorten(world, table, hands=("9d 4s", "7h", "10h 6s", "10s 4h"), deck=("3c", "4c", "5c", "6c")):
    """Swap a table's deal for one that its second seat wins on its first turn."""

    def swap(uow):
        heat = uow.table(table.id)
        seats, record = len(heat.round.seats), heat.round.record
        record["deal"] = {"hands": [hand.split() for hand in hands[:seats]], "starter": "7c", "deck": list(deck)}
        record["dealer"], record["moves"] = seats - 1, ["1 last"]
        heat.round.state, heat.clocks = street.to_json(street.replay(record).state), {}
        prompts.follow(uow, heat)

    world.app.transactions.run(swap)


def play_stage(world, people):
    by_name = {person.name: person for person in people}
    while tables := heats(world):
        with world.at_once():
            for table in tables:
                by_button(by_name[table.at_seat(table.round.state["turn"]).name])


def quick_stage(world, people):
    with world.at_once():
        for table in heats(world):
            shorten(world, table)
    play_stage(world, people)

from bot.audience import prompts
from bot.table.model import Phase
from engine import classic


def deal(world, shoe, *taps):
    """Deal by these (person, group) pairs, then swap the shoe."""
    with world.at_once():
        for person, group in taps:
            person.say("/deal", group)

        def swap(uow):
            table = uow.table(table_id)
            assert table.phase is Phase.PLAYING
            table.round.record["shoe"] = shoe.split()
            table.round.state, table.clocks = classic.to_json(classic.replay(table.round.record).state), {}
            prompts.follow(uow, table)

        table_id = world.table.id
        world.app.transactions.run(swap)

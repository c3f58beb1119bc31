def raise_the_stake_until_refused(world, host, guests):
    """Returns how many questions the guests were sent. They agree each time, or they wouldn't be asked again."""
    asked = 0
    for stake in range(1, 61):
        before = sum(len(each.messages) for each in guests)
        host.say(f"/settings stake {stake}")
        if world.table.stake != stake:
            return asked
        asked += sum(len(each.messages) for each in guests) - before
        world.clock.advance(6)
        with world.at_once():
            for guest in guests:
                guest.tap("I'm in")
    raise AssertionError("the host was never refused")

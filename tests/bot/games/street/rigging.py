"""Short rounds of Street Blackjack, for tests of what comes after one."""

QUICK = ["preset pro"]


def go_out(world, people):
    """The second of them wins the round in play."""
    world.rig(*["9d 4s", "7h", "10h 6s", "10s 4h"][: len(people)], called=[1])
    people[0].say("draw")
    people[1].say("7h")


def start(world, people, *settings, group=None):
    world.seat(people, *QUICK, *settings, group=group)
    people[0].say("/deal", group)


def throw_it_away(world, dee, mo, group=None):
    """Dee draws when she could have gone out, and Mo wins."""
    world.deal([dee, mo], "7h 7s", "4c", settings=["preset switch"], group=group)
    dee.say("draw")
    mo.say("4c last")

"""People who pass through a table that stays open, in every way that leaves a trace there."""

from itertools import count


class Passing:
    """Dee hosts a table of three seats with Mo. Each visitor has a name of their own, all of one length."""

    def __init__(self, world, command="/host"):
        self.world, self._numbers = world, count(100)
        self.dee, self.mo = world.people(2)
        self.code = world.seat([self.dee, self.mo], "seats 3", command=command)

    def joins(self):
        self.world.clock.advance(5)
        person = self.world.person(f"V{next(self._numbers)}", started=False)
        person.say(f"/start {self.code}")
        return person

    def talks(self):
        person = self.joins()
        person.say("/say hello")
        person.say("/leave")
        return person

    def queues(self):
        sitter, waiter = self.joins(), self.joins()
        waiter.say("/rematch")
        waiter.say("/unqueue")
        sitter.say("/leave")

    def wins(self):
        world, winner = self.world, self.joins()
        people = [self.dee, self.mo, winner]
        if world.table.round is None:
            self.dee.say("/deal")
        else:
            for person in people:
                person.say("/rematch")
        world.rig("9s 4s", "9h 5s", "7h", called=[2])
        while person := world.on_turn(people):
            person.say("7h" if person is winner else "draw")
        winner.say("/leave")
        return winner

    def refuses(self):
        person = self.joins()
        self.dee.say("/rematch")
        for each in (person, self.mo):
            each.say("/rematch no")
        self.mo.say("/back")
        person.say("/leave")

    def hosts(self):
        person = self.joins()
        self.dee.say(f"/makehost {person.name}")
        person.say("/makehost Dee")
        person.say("/leave")

    def is_kicked(self):
        person = self.joins()
        for ruling in ("/mute {}", "/kick {} yes"):
            self.dee.say(ruling.format(person.name))
        return person

    def is_invited_back(self):
        self.dee.say(f"/invite {self.is_kicked().name}")

    def is_erased(self):
        self.joins().say("/forgetme yes")

    def is_a_bot(self):
        self.dee.say("/addbot")
        self.dee.say(f"/kick #{self.world.table.members[-1].id} yes")

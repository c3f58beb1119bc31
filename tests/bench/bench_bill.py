"""What strangers can take of a day's WhatsApp messages with nothing set, and what that leaves a crew."""

from bot.billing import bill
from bot.table.model import Phase
from tests.bench.bench_messages import scratch_world
from tests.players import by_button, play_round, prompt

HOUR = 3600


def spent(world):
    return world.app.transactions.run(bill.spent)


def play_solo(world, strangers):
    """For an hour each plays on, a tap every 6 seconds, and asks for another game every few minutes."""
    until, ask_at = world.clock() + HOUR, {}
    while world.clock() < until:
        playing = {
            each.name: table for table in world.tables() if table.phase is Phase.PLAYING for each in table.humans
        }
        with world.at_once():
            for person in strangers:
                if (table := playing.get(person.name)) is None:
                    if ask_at.get(person.name, 0) <= world.clock():
                        person.say("/solo")
                        ask_at[person.name] = world.clock() + 300
                elif any(clock.started_at for clock in table.clocks.values()) and prompt(person):
                    ask_at.pop(person.name, None)
                    by_button(person)
        world.wait(6 if playing else 60)
    return sum(table.phase is Phase.PLAYING for table in world.tables())


def play_evening(world, size):
    """Returns the rounds that a crew plays, at 8 seconds a tap, before one is refused."""
    crew, rounds = [world.person(f"Crew{number}") for number in range(size)], 0
    world.seat(crew, "timer 2m")
    for person in crew if "official" in world.platforms else ():
        person.join_group(world.platform.groups[-1].link)
    crew[0].say("/deal")

    def move(person):
        world.wait(8)
        by_button(person)

    while world.table.phase is Phase.PLAYING:
        play_round(world, crew, move)
        rounds += 1
        world.wait(20)
        with world.at_once():
            for person in crew:
                person.say("/rematch")
    return rounds


def measure(platform, strangers, crew):
    with scratch_world(platform) as world:
        people = [world.person(f"S{number}") for number in range(strangers)]
        unfinished = play_solo(world, people) if people else 0
        taken, rounds = spent(world), play_evening(world, crew)
        return f"strangers took {taken} ({unfinished} games unfinished); {rounds} crew rounds; {spent(world)} in all"


def main():
    for platform, strangers, crew in [
        ("whatsapp-in-process", 1, 4),
        ("whatsapp-in-process", 50, 4),
        ("whatsapp-in-process", 50, 6),
        ("official", 0, 4),
    ]:
        print(f"{platform}, {strangers} strangers, a crew of {crew}:", measure(platform, strangers, crew), flush=True)

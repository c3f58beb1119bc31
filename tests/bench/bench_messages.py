"""What a round costs in messages, on the stand-ins and with time simulated."""

import operator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from functools import partial

from tests import evenings
from tests.pages import turns_on_pages
from tests.players import by_button, play_round
from tests.world import IN_PROCESS, World, scratch_folder

ROUNDS, EVENING = 20, 6
QUIET = {"WHATSAPP_QUIET": "1"}


@contextmanager
def scratch_world(*platforms, **options):
    with scratch_folder() as folder, closing(World(f"sqlite:///{folder}/cards.db", *platforms, **options)) as world:
        yield world


def world_on(platform, **options):
    """A world that sends as many messages as one over HTTP, for a third of the work."""
    return scratch_world(IN_PROCESS.get(platform, platform), pages=True, **options)


def seat_four(world, platform):
    """Returns them, and their Telegram group. The timer is long, so that slow play costs nobody a turn."""
    people = world.people(4)
    crew = world.platform.group("Crew") if platform == "telegram" else None
    world.seat(people, "timer 2m", group=crew)
    if platform == "official":
        for person in people:
            person.join_group(world.platform.groups[0].link)
    return people, crew


def cost_of(traffic, platform, people):
    """Sends and edits. A WhatsApp group's message is billed for each person in it."""
    sent = [each for each in traffic if each.kind in ("send", "edit")]
    return sum(len(people) if platform == "official" and each.chat not in people else 1 for each in sent)


def measure(platform, think, whole_round, talk_every=0, **env):
    """`think` is the seconds from prompt to tap; with 0, a player taps the instant that the prompt is there.

    With `talk_every`, a player says something after every so many taps.
    """
    turns = messages = deletes = throttled = 0
    worst = dearest = 0
    for seed in range(ROUNDS):
        with world_on(platform, seed=seed, **env) as world:
            stand_in = world.platform
            people, crew = seat_four(world, platform)
            world.wait(300)
            marks = [len(stand_in.traffic)]
            people[0].say("/deal", crew)
            marks.append(len(stand_in.traffic))

            def move(person, world=world, marks=marks, people=people):
                while not (clock := next(iter(world.table.clocks.values()))).started_at:
                    world.wait(0.05)
                world.wait(max(0, clock.started_at + think - world.clock()))
                marks.append(len(world.platform.traffic))
                with world.at_once(then_settle=False):
                    by_button(person)
                    if talk_every and len(marks) % talk_every == 0:
                        people[len(marks) // talk_every % len(people)].say("/say ooh, nasty")

            play_round(world, people, move)
            world.wait(10)
            counted = stand_in.traffic[marks[0] :] if whole_round else stand_in.traffic[marks[1] : marks[-1]]
            cost = cost_of(counted, platform, people)
            played, dearest = world.state.turns - (not whole_round), max(dearest, cost)
            turns, messages, worst = turns + played, messages + cost, max(worst, cost / played)
            deletes += sum(each.kind == "delete" for each in counted)
            throttled += stand_in.throttled
    return (
        f"{messages / turns:.2f} a turn (worst round {worst:.2f}; {deletes / turns:.2f} deletes), "
        f"{messages / ROUNDS:.0f} a round of {turns / ROUNDS:.0f} turns (at most {dearest}), "
        f"{throttled} refused for rate"
    )


def on_pages(platform):
    """Everyone has their page open from before the deal, and takes 8 seconds over a turn."""
    turns = between = whole = 0
    for seed in range(ROUNDS):
        with world_on(platform, seed=seed) as world:
            (people, _), traffic = seat_four(world, platform), world.platform.traffic
            pages = [world.page(each) for each in people]
            world.wait(60)
            for page in pages:
                page.show()
            marks = [len(traffic)]
            pages[0].say("/deal")
            for _ in turns_on_pages(world, pages, think=8):
                marks.append(len(traffic))
            world.wait(10)
            between += cost_of(traffic[marks[1] : marks[-1]], platform, people)
            whole += cost_of(traffic[marks[0] :], platform, people)
            turns += world.state.turns
    return (
        f"{between / (turns - ROUNDS):.2f} a turn between deal and result; "
        f"with them {whole / turns:.2f} a turn, {whole / ROUNDS:.1f} a round of {turns / ROUNDS:.0f} turns"
    )


def evening(play, **options):
    """Counts every paid message from the first /host on."""
    with world_on("twilio") as world:
        play(world, rounds=EVENING, **options)
        return f"{evenings.paid(world)} in an evening of {EVENING} rounds, {evenings.paid(world) / EVENING:.2f} a round"


ROWS = {
    "Telegram group, deal to result, moving at once": partial(measure, "telegram", 0, False),
    "Telegram group, deal to result, 8 s a tap": partial(measure, "telegram", 8, False),
    "Twilio, deal and result included, 8 s a tap": partial(measure, "twilio", 8, True),
    "Twilio, with a line of talk every 6 taps": partial(measure, "twilio", 8, True, 6),
    "Twilio, 25 s a tap": partial(measure, "twilio", 25, True),
    "Twilio, quiet, with that talk and 25 s a tap": partial(measure, "twilio", 25, True, 6, **QUIET),
    "A real WhatsApp group, 8 s a tap": partial(measure, "official", 8, True),
    "The same, quiet": partial(measure, "official", 8, True, **QUIET),
    "Telegram group, all on the live table": partial(on_pages, "telegram"),
    "Twilio, all on the live table": partial(on_pages, "twilio"),
    "A real WhatsApp group, all on the live table": partial(on_pages, "official"),
    "Eight guests at two tables": partial(evening, evenings.of_eight_guests),
    "Five guests, and a WhatsApp host on the page": partial(evening, evenings.with_a_host_on_whatsapp, guests=5),
    "The same, who waits in the chat until the deal": partial(
        evening, evenings.with_a_host_on_whatsapp, guests=5, opens_page_first=False
    ),
}


def main():
    print(f"{ROUNDS} four-player rounds each, played by the first whole-turn button", flush=True)
    with ProcessPoolExecutor() as pool:  # time is simulated, so the rows can't disturb each other
        for label, figures in zip(ROWS, pool.map(operator.call, ROWS.values()), strict=True):
            print(f"{label + ':':48}", figures, flush=True)

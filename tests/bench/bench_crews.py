"""A night of 60 players at 10 tables in one Telegram group."""

import heapq
import random
import statistics

from tests import players
from tests.bench.bench_messages import scratch_world
from tests.bot.crews.rigging import at, crowd

PLAYERS, MINUTES, TICK = 60, 5, 0.05
THINKING = (0.5, 5)  # seconds that a player takes over a turn


def main():
    """Everyone turns up within 30 s, and then plays by button, rematch after rematch, with pictures on."""
    dice = random.Random(1)
    with scratch_world("telegram", pictures=True) as world:
        people = {each.name: each for each in crowd(world, PLAYERS)}
        group = world.telegram.group("Crew", admins=[people["P0"]])
        for line in ("/crew zone London", "/night friday 8pm"):
            people["P0"].say(line, group)
        for person in people.values():
            person.tap("I'm in", group)
        world.skip_to(at(15, 19))
        world.skip_to(at(15, 20))
        began, seen, taps = world.clock(), len(world.telegram.traffic), []
        first, due = seen, [(began + dice.uniform(0, 30), name, "Take my seat") for name in people]
        heapq.heapify(due)
        with world.at_once(then_settle=False):
            while world.clock() < began + 60 * MINUTES:
                while due and due[0][0] <= world.clock():
                    _, name, label = heapq.heappop(due)
                    taps += _act(world, people[name], label)
                world.step()
                for each in world.telegram.traffic[seen:]:
                    if label := each.kind in ("send", "edit") and each.chat is not group and _wanted(each):
                        tap = (each.at + dice.uniform(*THINKING), each.chat.name, label)
                        if tap[1:] not in [entry[1:] for entry in due]:
                            heapq.heappush(due, tap)
                seen = len(world.telegram.traffic)
                world.clock.advance(TICK)
        _report(world, group, taps, world.telegram.traffic[first:])


def _wanted(sent):
    labels = [label for row in sent.labels for label in row]
    if sent.text.startswith(players.ASKS):
        return "move"
    if "Deal" in labels and "\nfull" in sent.text:
        return "Deal"
    return "Again" if "Again" in labels and " wins!" in sent.text else None


def _act(world, person, label):
    """For a move that ends a turn, when it was made and who is to be prompted."""
    if label != "move":
        person.tap(label)
        return []
    if not players.prompt(person):
        return []
    players.by_button(person)
    table = next(each for each in world.tables() if person.name in [member.name for member in each.present])
    return [(world.clock(), table.member(each).name) for each in table.clocks]


def _report(world, group, taps, traffic):
    sends, prompts = [each for each in traffic if each.kind in ("send", "edit")], {}
    for each in sends:
        if each.text.startswith(players.ASKS):
            prompts.setdefault(each.chat.title, []).append(each.at)
    answered = [(tapped, name) for tapped, name in taps if tapped < world.clock() - 10]
    waits = [next((at for at in prompts[name] if at >= tapped), world.clock()) - tapped for tapped, name in answered]
    in_group = [each.at for each in sends if each.chat is group]
    busiest = max(sum(start <= each < start + 60 for each in in_group) for start in in_group)
    [(rounds,)] = world.sql("SELECT count(*) FROM rounds")
    print(
        f"{PLAYERS} players at {len(world.tables())} tables, {len(waits)} moves and {rounds} rounds: tap to prompt "
        f"{statistics.median(waits):.2f} s (p99 {statistics.quantiles(waits, n=100)[98]:.2f} s, "
        f"longest {max(waits):.2f} s); {len(in_group)} messages to the group, at most {busiest} in a minute; "
        f"{world.telegram.throttled} refused for rate",
        flush=True,
    )

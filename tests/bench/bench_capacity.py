"""What one token's 30 messages a second carry, on the strict stand-in and with time simulated."""

import heapq
import os
import statistics
from collections import Counter

from tests.bench import crowd
from tests.bench.bench_messages import scratch_world
from tests.fakes.base import Choice
from tests.fakes.telegram_chats import Group, Posted, TelegramPerson

TURN_EVERY, SECONDS, TICK = 8, 64, 0.05
MANY = int(os.environ.get("MANY", 10_000))


def populate(telegram, numbers, players):
    for number in numbers:
        group = telegram.chats[-number] = Group(telegram, number, f"group {number}", (), False)
        group.id = -number
        for user in range(number * 10, number * 10 + players):
            telegram.chats[user] = TelegramPerson(telegram, user, f"P{user % 10}")
            telegram.chats[user].started = True


def sends(world, since=0):
    return [each for each in world.telegram.traffic[since:] if each.kind in ("send", "edit")]


def tables_carried(count):
    with scratch_world("telegram-in-process") as world:
        telegram, numbers, began = world.telegram, list(range(1, count + 1)), world.clock() + 15
        populate(telegram, numbers, 4)
        tables = crowd.deal_tables(world.app, numbers, settings=["timer 12h"])
        due = [
            (began + (turn + number / count) * TURN_EVERY, number, tap)
            for table, number in zip(tables, numbers, strict=True)
            for turn, tap in enumerate(crowd.script(table, number, SECONDS // TURN_EVERY))
        ]
        heapq.heapify(due)
        taps, world.clock.now = [], began
        while due or world.clock() < began + SECONDS + 15:
            while due and due[0][0] <= world.clock():
                _, number, tap = heapq.heappop(due)
                person = telegram.chats[tap.user]
                person.press(Posted("1", "hand", chat=person, place=person.next_place()), Choice("move", tap.data))
                taps.append((world.clock(), number, tap.prompts))
            world.step()
            world.clock.advance(TICK)
        prompts, boards = {}, {}
        for each in sends(world):
            if each.chat.id < 0 or each.text.startswith("Your turn"):
                (boards if each.chat.id < 0 else prompts).setdefault(each.chat.id, []).append(each.at)
        waits = [
            next((at for at in prompts.get(user, []) if at >= tapped), world.clock()) - tapped
            for tapped, _, user in taps
        ]
        drawn = sum(at < began + SECONDS for times in boards.values() for at in times)
        print(
            f"{count} tables: prompts after {statistics.median(waits):.2f} s "
            f"(p99 {statistics.quantiles(waits, n=100)[98]:.2f} s), "
            f"{drawn / len(taps):.2f} boards a turn, {telegram.throttled} refused for rate",
            flush=True,
        )


def restart():
    with scratch_world("telegram-in-process") as world:
        numbers = list(range(1, MANY + 1))
        populate(world.telegram, numbers, 2)
        crowd.deal_tables(world.app, numbers, players=2)
        world.restart(after=60)
        began, prompted, seen = world.clock(), {}, 0
        while len(prompted) < MANY:
            world.wait(1)
            for each in sends(world, seen):
                if each.text.startswith("Your turn"):
                    prompted.setdefault(each.chat.id // 10, "ran out of time" in each.text)
            seen = len(world.telegram.traffic)
        busiest = max(Counter(int(each.at) for each in sends(world)).values())
        print(
            f"After a restart, all {MANY:,} clocks ran again within {world.clock() - began:.0f} s, "
            f"at no more than {busiest} messages a second; {sum(prompted.values())} timed out first, "
            f"{world.telegram.throttled} refused for rate"
        )


def main():
    for count in (60, 100, 150, 200):
        tables_carried(count)
    if MANY:
        restart()

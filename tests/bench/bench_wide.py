"""Every command, route and periodic job, ranked by its time over a plain move's.

It runs on a new database and on one with years of use, and there again at the largest table, tournament and crew.
`DATABASES` (`sqlite`, `postgres`) narrows a run, and `ROWS` says how many of the ranking to print.
"""

import os
import statistics
import tempfile
from contextlib import closing, contextmanager
from unittest.mock import patch

from bot.commands.registry import COMMANDS, Use, has, seat_handlers
from bot.crews import commands as crew_commands
from bot.crews import nights
from bot.owner.commands import VERBS
from tests import postgres
from tests.bench.wide import crews, routes, tables, years
from tests.bench.wide.cast import LARGEST, ORDINARY, gather
from tests.bench.wide.stopwatch import CHAT, PAGE, ROUTE, Stopwatch, Timing
from tests.world import World

OWNERS = f"{5_000_000_001},{5_000_000_001 + ORDINARY.members + 1}"  # the stand-in numbers people and groups in order
FOR_GUESTS_ONLY = {"phone"}


@contextmanager
def _world(watch, url, *platforms, **options):
    """Run a world that sends only when the stopwatch does, and within no platform's rate."""
    with patch("tests.world.FakeClock", lambda: watch.clock):  # each goes on from where the last one stopped
        world = World(url, *platforms, pictures=True, budgets=False, **options)
    with closing(world):
        for platform in world.platforms.values():
            platform.rates = False
        watch.world = world
        with world.at_once(then_settle=False):
            yield world


def measure(url, sizes, *, used):
    """Return the timings at each size, by way and label."""
    found, rules = [], {routes.STREAM}
    with Stopwatch().watching() as watch:
        with _world(watch, url, "telegram-in-process", pages=True, OWNERS=OWNERS, METRICS_TOKEN="m" * 32) as world:
            casts = [gather(watch, size) for size in sizes]
            if used:
                _add_years(watch, casts)
            for cast in casts:
                watch.timings.clear()
                _play(watch, cast)
                found.append(dict(watch.timings))
            rules |= routes.rules_of(world.app.public_site)
        watch.timings.clear()
        with _world(watch, url, "telegram", "twilio", "cloud") as world:
            routes.webhooks(watch)
            rules |= routes.rules_of(world.app.public_site)
        with _world(watch, url) as world:
            routes.the_playground(watch)
            rules |= routes.rules_of(world.app.local_site)
    for timings in found:
        assert not (missing := left_out(timings | watch.timings, rules)), f"Not timed: {', '.join(missing)}"
    found[0] |= watch.timings
    return [
        {case: Timing(*map(statistics.median, zip(*all_, strict=True))) for case, all_ in each.items()}
        for each in found
    ]


def _add_years(watch, casts):
    closed = []
    for cast in casts:
        lead = tables.seat(watch, cast, 4)[0]
        watch.step(lead, "/deal")
        tables.finish(watch, lead, None)
        closed.append(watch.table_of(lead))
        tables.close(watch, lead)
    lead = tables.seat(watch, casts[0], 4)[0]
    watch.step(lead, "/deal")
    years.fill(watch.world.app.database, watch.world.clock(), casts, closed, watch.table_of(lead))
    tables.finish(watch, lead, None)
    tables.close(watch, lead)


def _play(watch, cast):
    for watch.way in (CHAT, PAGE):
        for scene in tables.SCENES:
            scene(watch, cast)
    routes.the_live_table(watch, cast)
    watch.way = CHAT
    for scene in (*crews.SCENES, routes.guests, crews.erasure):
        scene(watch, cast)


def left_out(cases, rules):
    """List the commands, sub-commands and routes that no case is named after."""
    words = {"admin": VERBS, "crew": [*crew_commands._FOR_MEMBERS, *crew_commands._FOR_ORGANISERS, "new", "all"]}
    words["night"] = [*nights._ACTIONS, "restart"]
    wanted = {(PAGE if name in FOR_GUESTS_ONLY else CHAT, f"/{name}") for name in COMMANDS}
    wanted |= {(PAGE, f"/{name}") for name in COMMANDS if has(name, Use.ON_PAGE) or seat_handlers(name)}
    wanted |= {(CHAT, f"/{name} {word}".strip()) for name, its in words.items() for word in its}
    wanted |= {(ROUTE, rule) for rule in rules}
    timed = {(way, " ".join(label.replace(",", "").split()[:size])) for way, label in cases for size in (1, 2)}
    return sorted(f"{label} by {way}" for way, label in wanted - timed)


def report(columns, cold, rows):
    """Print each case over the plain move of its database when new."""
    moves = {name: timings[CHAT, tables.PLAIN_MOVE] for name, timings in columns.items()}
    unit = {name: moves[name[0], "new"].seconds for name in columns}

    def rank(title, field, names):
        ratios = {
            name: {case: getattr(each, field) / unit[name] for case, each in columns[name].items()} for name in names
        }
        cases = {case for each in ratios.values() for case in each}
        print(f"\n| {title} | By | {' | '.join(', '.join(name) for name in names)} |\n|---|---|{'--:|' * len(names)}")
        for case in sorted(cases, key=lambda case: -max(each.get(case, 0) for each in ratios.values()))[:rows]:
            cells = (f"{each[case]:.1f}" if case in each else "" for each in ratios.values())
            print(f"| `{case[1]}` | {case[0]} | {' | '.join(cells)} |")

    print(f"{len({case for each in columns.values() for case in each})} cases. A plain move is a draw in a chat, at a")
    print("table of four in a group on a new database, with its hands and board drawn and sent.")
    for name, move in moves.items():
        print(f"  {', '.join(name)}: {1000 * move.seconds:.1f} ms, of which a write takes {1000 * move.held:.1f}")
    rank("Time, in plain moves", "seconds", [*columns])
    rank("Longest write, in plain moves", "held", [*columns])
    warm = next(iter(columns.values()))
    extra = sorted(
        ((each.held - warm[case].held, case[1]) for case, each in cold.items() if case in warm), reverse=True
    )
    print(f"\nFirst use adds most to the write of: {'; '.join(f'{label} {1000 * s:.0f} ms' for s, label in extra[:5])}")


@contextmanager
def _new_databases(kind):
    """Yield a function that makes one, and returns its URL."""
    if kind == "postgres":
        with closing(postgres.Postgres(durable=True)) as server:
            yield server.new_database
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield lambda: f"sqlite:///{tempfile.mkdtemp(dir=folder)}/cards.db"


def main():
    columns, cold = {}, None
    for kind in os.environ.get("DATABASES", "sqlite postgres").split():
        with _new_databases(kind) as new:
            cold = cold or measure(new(), [ORDINARY], used=False)[0]
            [columns[kind, "new"]] = measure(new(), [ORDINARY], used=False)
            columns[kind, "years"], columns[kind, "largest"] = measure(new(), [ORDINARY, LARGEST], used=True)
    report(columns, cold, int(os.environ.get("ROWS", 25)))

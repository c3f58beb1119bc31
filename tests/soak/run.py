"""One soak from start to finish."""

import random
import time
from contextlib import ExitStack, closing, suppress

from bot.channels.telegram.webhook import secret_for
from tests.fakes import cloud
from tests.postgres import Postgres
from tests.processes import Processes, wait_for
from tests.soak import evidence
from tests.soak.checks import is_stuck
from tests.soak.chores import Chores
from tests.soak.crowd import Crowd
from tests.soak.faults import Faults
from tests.soak.fleet import Fleet, Router
from tests.soak.platforms import Platforms


def soak(plan, folder, tell=lambda news: None):
    """Returns the `Evidence`. The logs and any SQLite file go in `folder`."""
    began = time.monotonic()

    def dice(purpose):
        return random.Random(f"{plan.seed} {purpose}")

    with ExitStack() as stack:
        postgres = stack.enter_context(closing(Postgres(durable=True))) if plan.database == "postgres" else None
        url = postgres.new_database() if postgres else f"sqlite:///{folder / 'soak.db'}"
        processes = Processes(folder, DATABASE_URL=url, TURN_SECONDS=str(plan.turn_seconds))
        fleet, chores = Fleet(processes, plan.copies), Chores()
        router = stack.enter_context(closing(Router(fleet)))
        platforms = stack.enter_context(closing(Platforms(router, chores, dice("updates"), plan.turn_seconds / 20)))
        processes.env |= platforms.env() | {"TELEGRAM_POLLING": str(int(plan.polling))}
        stack.enter_context(processes)
        stack.callback(chores.close)  # first, or it would start what has just been killed

        chores.every(0.05, fleet.tend)
        updates = platforms.telegram.updates
        wait_for(lambda: fleet.listening and (updates.url or updates.polls), "the bot to start", plan.patience)
        crowd = Crowd(plan, platforms, chores, dice("players"))
        crowd.seat()
        tell(f"{plan.tables} tables are seated; the faults begin")
        faults, faults_at = Faults(plan, fleet, platforms, postgres, dice("faults")), time.time()
        faults.run()
        crowd.calm_at = time.time()
        tell("the faults have stopped")
        with suppress(AssertionError):  # the checks say which tables are stuck
            wait_for(lambda: _all_have_moved_on(url, crowd, platforms), "every table to move on", plan.patience)
        recovery = time.time() - crowd.calm_at
        fleet.stop()
        chores.close()
        mishaps = [*fleet.mishaps, *chores.crashes, *platforms.telegram.violations, *platforms.whatsapp.violations]
        mishaps += [f"a webhook was answered {status}" for status in router.statuses if status not in (200, 503)]
        stories, chips, discrepancies = evidence.read_database(url, crowd.parties)

    evidence.add_phones(stories, crowd.parties, platforms)
    buttons = [button for story in stories for button in story.buttons]
    rounds = [dealt for story in stories for dealt in story.rounds]
    figures = {
        "tables": plan.tables,
        "players": len(chips),
        **faults.done,
        "starts refused for a fault": fleet.refused_starts,
        **{f"updates {how}": number for how, number in platforms.mischief.items()},
        "taps": sum(len(button.sent) for button in buttons),
        "taps acknowledged": sum(len(button.acknowledged) for button in buttons),
        "moves recorded": sum(len(dealt.record["moves"]) for dealt in rounds),
        "rounds finished": sum(dealt.kept for dealt in rounds),
        "messages checked": sum(len(story.delivered) for story in stories),
        "sends over a platform's rate": sum(platform.throttled for platform in platforms),
        "seconds of faults": round(crowd.calm_at - faults_at),
        "seconds until every table had moved on": round(recovery),
        "seconds in all": round(time.monotonic() - began),
    }
    token = platforms.telegram.token
    secrets = [token.partition(":")[2], secret_for(token), cloud.TOKEN, cloud.APP_SECRET, cloud.VERIFY_TOKEN]
    logs = [process.log for process in processes.started]
    return evidence.Evidence(stories, chips, discrepancies, crowd.calm_at, logs, secrets, mishaps, figures)


def _all_have_moved_on(url, crowd, platforms):
    if not all(map(_seems_to_have_moved_on, crowd.parties)):
        return False
    # A tap on a stale Classic screen is acknowledged too, so only the records can be sure.
    stories, _, _ = evidence.read_database(url, crowd.parties)
    evidence.add_phones(stories, crowd.parties, platforms)
    return not any(is_stuck(story, crowd.calm_at) for story in stories)


def _seems_to_have_moved_on(party):
    if party.sleeper:
        return any(person.find("ran out of time") or person.find("forfeited") for person in party.people)
    return party.moved_on

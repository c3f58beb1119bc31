"""`streetjack doctor`: what is wrong with this set-up, and what to do about it."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing

from bot.admin import mistakes, reach
from bot.admin.samples import Samples, recipient
from bot.app import channels, database_of, unusable
from bot.channels.base import Finding
from bot.messages import TryAgain
from bot.settings import Settings
from bot.support import clock, hosting
from bot.web import probe
from storage import files, heartbeats, ledger, suitability
from storage.database import Database, Unavailable
from storage.migrate import migrate

_NEEDS_DATABASE = "It can't be checked until the database works."
_ONLY_LINKS = "None is set up, so everyone plays by link. Set TELEGRAM_BOT_TOKEN to add Telegram."
_ONLY_PLAYGROUND = (
    "None is set up, so the playground runs. Set PUBLIC_URL for phones, or TELEGRAM_BOT_TOKEN for Telegram."
)


def examine(
    settings: Settings,
    environ: Mapping[str, str] = os.environ,
    *,
    send_to: str | None = None,
    now: Callable[[], float] = time.time,
    sleep: Callable[[float], None] = time.sleep,
) -> Iterator[tuple[str, Finding]]:
    ids = frozenset() if send_to is None else recipient(send_to)
    yield from (("settings", Finding(each.harmless, each.text)) for each in mistakes.find(settings, environ))
    with ExitStack() as stack:
        database = stack.enter_context(closing(database_of(settings)))
        findings = list(_disk(database, environ))
        if database.file and not database.file.exists() and os.access(database.file.parent, os.W_OK):
            # One made here would pass for the bot's own, if this is the wrong directory.
            yield "database", Finding(True, f"SQLite. The bot's first start will make {database.file.resolve()}.")
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            database = stack.enter_context(closing(Database(f"sqlite:///{folder}/scratch.db")))
            findings += [each for each in _database(database, now) if not each.ok]
        else:
            findings = [*_database(database, now), *findings]
        yield from (("database", finding) for finding in findings)
        if settings.public_url:
            yield "address", _address(settings, database, now())
        yield from _platforms(Samples(settings, database, now, sleep), ids)


def _address(settings: Settings, database: Database, now: float) -> Finding:
    try:
        return reach.check(settings, probe.leave_word(database, now))
    except Unavailable:
        return Finding(False, _NEEDS_DATABASE)


def _platforms(samples: Samples, ids: frozenset[str]) -> Iterator[tuple[str, Finding]]:
    settings, unsent = samples.settings, bool(ids)
    if not settings.has_platform:
        yield "platforms", Finding(True, _ONLY_LINKS if settings.public_url else _ONLY_PLAYGROUND)
    for channel in channels(settings, samples.database, samples.now, playground=False) if settings.has_platform else ():
        name = channel.traits.name
        try:
            yield from ((name, finding) for finding in channel.check())
            if chat := samples.chat(channel, ids):
                unsent = False
                yield from ((name, finding) for finding in samples.send(channel, chat))
        except (TryAgain, Unavailable):
            yield name, Finding(False, _NEEDS_DATABASE)
        finally:
            channel.stop()
    if unsent:
        needs = "Telegram needs a user id, and WhatsApp a number with + and the country code"
        yield "platforms", Finding(False, f"Nothing was sent, since none of them can reach that person: {needs}.")


def _database(database: Database, now: Callable[[], float]) -> Iterator[Finding]:
    try:
        suitability.check(database)
        migrate(database)
        suitability.try_writing(database)
        wrong, lead = database.read(ledger.discrepancies), database.read(heartbeats.latest) - now()
    except Unavailable as error:
        yield Finding(False, str(unusable(error)))
        return
    yield Finding(True, f"SQLite, in {database.file}." if database.file else "PostgreSQL answers.")
    if database.file and (exposed := files.exposed(database.file)):
        yield Finding(False, f"Other users can open {exposed[0]}, and the bot can't change that: give it mode 600.")
    if wrong:
        yield Finding(False, f"The chips don't add up for {', '.join(wrong[:5])}. Restore a backup, and report it.")
    if lead > clock.JUMP_AFTER:
        yield Finding(True, clock.ahead_by(lead))


def _disk(database: Database, environ: Mapping[str, str]) -> Iterator[Finding]:
    if database.file and (host := hosting.managed_host(environ)):
        yield Finding(
            False,
            f"On {host} the disk is wiped at each restart, and this file with it, unless it is on a volume. "
            "Add PostgreSQL and set DATABASE_URL.",
        )

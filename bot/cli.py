"""The `streetjack` command. Each subcommand imports what it needs, so that `replay` starts quickly."""

import io
import json
import logging
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.ai import LEVELS

if TYPE_CHECKING:
    from bot.settings import Settings
    from storage.database import Database

_PLAYGROUND = click.option("--playground", is_flag=True, help="Open the playground too.")


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="streetjack")
@_PLAYGROUND
@click.pass_context
def main(context: click.Context, playground: bool) -> None:
    """Cards with your friends, by link or in a chat. With no command, it serves."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every console has suit signs
    context.obj = playground
    if context.invoked_subcommand is None:
        context.invoke(serve)


@contextmanager
def _settings() -> Iterator["Settings"]:
    from bot import settings
    from bot.app import unusable
    from bot.support import logs
    from storage.database import Unavailable

    try:
        found = settings.load()
        logs.configure(found.secrets)
        yield found
    except settings.SetupError as error:
        sys.exit(str(error))
    except Unavailable as error:
        sys.exit(str(unusable(error)))


@contextmanager
def _database(*, create: bool = False, upgrade: bool = True) -> Iterator["Database"]:
    from bot.app import database_of
    from bot.settings import SetupError
    from storage import suitability
    from storage.migrate import migrate

    with _settings() as settings, closing(database_of(settings)) as database:
        if not create and not suitability.exists(database):
            where = database.file.resolve() if database.file else "DATABASE_URL"
            raise SetupError(f"No bot has used {where}: run this in the bot's directory, or set its DATABASE_URL.")
        if upgrade:
            suitability.check_sqlite(database)
            migrate(database)
        yield database


@main.command()
@_PLAYGROUND
@click.pass_obj
def serve(asked_before: bool, playground: bool) -> None:
    """Run the bot. With no PUBLIC_URL and no platform, run the playground."""
    from bot import serving
    from bot.admin import mistakes
    from bot.app import App

    playground = playground or asked_before
    with _settings() as settings:
        found = mistakes.find(settings)
        if not playground and (fatal := [each.text for each in found if each.fatal]):
            sys.exit(fatal[0])
        for mistake in found:
            logging.warning("%s", mistake.text)
        serving.serve(App(settings, playground=playground))


@main.command()
def migrate() -> None:
    """Bring the database up to date. Serving does this too."""
    with _database(create=True):
        click.echo("The database is up to date.")


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the SQLite database to FILE. The bot may be running."""
    from bot.admin.backup import write

    with _database(upgrade=False) as database:  # the backup before an upgrade must open in the old version
        write(database, file)
    click.echo(f"Backed up to {file}.")


@main.command()
@click.option(
    "--send",
    metavar="ID",
    help="Also send one message of each kind to your own Telegram id or +number. On WhatsApp that is 4 paid messages.",
)
def doctor(send: str | None = None) -> None:
    """Check the settings, the database, PUBLIC_URL and each platform, and say what to fix."""
    from bot.admin.doctor import examine

    faults = 0
    with _settings() as settings:
        for subject, finding in examine(settings, send_to=send):
            click.echo(f"{'ok ' if finding.ok else 'FIX'}  {subject}: {finding.text}")
            faults += not finding.ok
    sys.exit(bool(faults))


@main.command()
@click.argument("numbers", nargs=-1, type=int)
@click.option("--export", is_flag=True, help="Print their game records, one a line, for `streetjack replay`.")
def reports(numbers: tuple[int, ...], export: bool) -> None:
    """List players' bug reports: all of them, or those with these NUMBERS."""
    from bot.admin.reports import show

    with _database() as database:
        show(database, numbers, export=export)


@main.command()
@click.argument("words", nargs=-1)
@click.option("--yes", is_flag=True, help="Don't ask before a ban, a close or an announcement.")
@click.option("--free", is_flag=True, help="Announce only where messages cost nothing.")
def admin(words: tuple[str, ...], yes: bool, free: bool) -> None:
    """Do what /admin does, beside the running bot. With no WORDS, show the overview.

    \b
    To look:  tables, table CODE, reports, report N, faults, bans, log
    To act:   answer N TEXT, ban HANDLE, unban HANDLE, close CODE,
              announce TEXT, recall, stop, start
    """
    from bot.admin import console

    with _database(), _settings() as settings:
        console.run(settings, words, yes=yes, free=free)


@main.command()
@click.option("--revoke", is_flag=True, help="Take the powers back from everyone who opened such a link.")
def owner(revoke: bool) -> None:
    """Print a link that makes whoever opens it an owner, with no chat. It works once."""
    from bot.app import App
    from bot.owner import links
    from storage.phone_links import MINUTES

    with _database(), _settings() as settings, closing(App(settings)) as app:
        app.catch_up()
        if revoke:
            click.echo(f"Revoked. Owners by link: {app.transactions.run(links.revoke)} before, and none now.")
        elif settings.is_public and not settings.public_url:
            sys.exit("That link needs a site: set PUBLIC_URL, or name yourself in OWNERS.")
        else:
            playground = "" if settings.public_url else f"http://127.0.0.1:{settings.port}"
            click.echo(playground + app.transactions.run(links.new))
            click.echo(f"Whoever opens it becomes an owner. It works once, within {MINUTES} minutes.", err=True)


@main.command()
@click.argument("file", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print each final position as one line.")
@click.option(
    "--advise", "level", type=click.Choice(LEVELS, case_sensitive=False), help="Add a computer player's turn."
)
@click.option("--review", "seat", type=click.IntRange(0), help="Add what this seat could have done better.")
def replay(file: io.BufferedReader, as_json: bool, level: str | None, seat: int | None) -> None:
    """Tell each round in FILE move by move. FILE may be - for standard input."""
    from bot.admin.records import read_records
    from bot.admin.replay import position, telling
    from bot.support.files import text_lines
    from engine.record import BadRecord

    faults, number = 0, None
    for number, record in enumerate(read_records(text_lines(file), patient=file.seekable())):
        try:
            if as_json:
                click.echo(json.dumps(position(record, level, seat)))
            else:
                click.echo(("\n" if number else "") + "\n".join(telling(record, level, seat)))
        except BadRecord as error:
            click.echo(json.dumps({"error": str(error)}))
            faults += 1
    if number is None:
        click.echo("There are no records in that.", err=True)
    sys.exit(bool(faults))

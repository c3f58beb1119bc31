"""`streetjack reports`: players' bug reports, to read or to replay."""

import json
import sys
from collections.abc import Collection
from datetime import UTC, datetime

import click

from storage.database import Database
from storage.reports import every


def show(database: Database, numbers: Collection[int], *, export: bool) -> None:
    """Print the reports with these numbers, or all of them if none is given."""
    found = [report for report in database.read(every) if not numbers or report.id in numbers]
    if missing := set(numbers) - {report.id for report in found}:
        sys.exit(f"There is no report {min(missing)}.")
    if not found:
        click.echo("No reports.", err=export)
    for report in found:
        when = datetime.fromtimestamp(report.at, UTC).strftime("%Y-%m-%d %H:%M UTC")
        records = [each for each in (report.earlier, report.record) if each]
        if not export:
            games = "; ".join(f"{each['game']}, {len(each['moves'])} moves" for each in records) or "no round"
            click.echo("\n    ".join([f"{report.id}  {when}  ({games})  {report.words}", *report.talk]))
        elif records:
            about = {"number": report.id, "at": when, "words": report.words, "talk": report.talk}
            click.echo("\n".join(json.dumps(each | {"report": about}) for each in records))
        else:
            click.echo(f"Report {report.id} was made outside a round, so it has no record.", err=True)

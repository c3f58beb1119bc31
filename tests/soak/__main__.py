import resource
import shutil
import signal
import sys
import tempfile
import time
import traceback
from pathlib import Path

import click

from tests import postgres
from tests.soak.checks import verdicts
from tests.soak.keeping import keep
from tests.soak.plan import Plan
from tests.soak.run import soak

_SHOWN = 10


@click.command(context_settings={"show_default": True})
@click.option("--database", type=click.Choice(["sqlite", "postgres", "both"]), default="both")
@click.option("--tables", type=click.IntRange(1, 1000), default=Plan.tables)
@click.option("--kills", type=click.IntRange(0, 500), default=Plan.kills)
@click.option("--seconds", type=click.IntRange(10, 3600), default=Plan.seconds, help="How long the faults last.")
@click.option("--seed", default=Plan.seed, help="For the faults' schedule and the players' pace.")
def main(database, **options):
    """Play on real processes while things go wrong, then check that no harm was done."""
    if database != "sqlite" and not postgres.programs():
        sys.exit("PostgreSQL is not installed: install it, or pass --database sqlite.")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("Stopped."))  # so that it still cleans up
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))  # each page and tap holds a socket
    away, deaf = min(Plan.away, options["seconds"] / 3), min(Plan.deaf, options["seconds"] / 2)
    names = ["sqlite", "postgres"] if database == "both" else [database]
    sys.exit(max(_fails(Plan(name, away=away, deaf=deaf, **options)) for name in names))


def _fails(plan):
    folder, began = Path(tempfile.mkdtemp(prefix="streetjack-soak-")), time.monotonic()

    def tell(news):
        click.echo(f"{plan.database} {time.monotonic() - began:4.0f} s: {news}")

    tell(f"the logs go in {folder}")
    try:
        evidence = soak(plan, folder, tell)
    except Exception:  # the other database still gets its run
        tell(f"FAILED to finish, and the logs and the database are in {folder}\n{traceback.format_exc()}")
        return True
    keep(evidence, folder)
    for name, figure in evidence.figures.items():
        click.echo(f"{figure:>8,}  {name}")
    found = verdicts(evidence)
    for claim, faults in found.items():
        click.echo(f"FAILED    {claim} ({len(faults)})" if faults else f"ok        {claim}")
        for fault in faults[:_SHOWN]:
            click.echo(f"            {fault}")
    if failed := any(found.values()):
        (folder / "faults.txt").write_text("".join(f"{fault}\n" for faults in found.values() for fault in faults))
        tell(f"every fault, the logs, the database and what happened in each room are in {folder}")
    else:
        shutil.rmtree(folder)
        tell("passed")
    return failed


if __name__ == "__main__":
    main()

"""Telling the bot's owners what they would want to know."""

import logging
import traceback
from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from bot.owner.screens import alerts as screens
from bot.owner.screens.views import report as report_screen
from bot.table.config import Config
from bot.table.model import Phase
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Draft
from storage import faults, memos, players, reports, tables
from storage.outbox import Priority
from storage.pruning import DAY

if TYPE_CHECKING:
    from bot.runtime.transactions import Rooms

log = logging.getLogger(__name__)

KEY_DAYS = 30
REPORTS_TOLD_AN_HOUR = 10
_OUR_CODE = [Path(__file__).parents[2] / package for package in ("bot", "engine", "storage")]


def reachable(uow: UnitOfWork) -> list[tuple[int, str]]:
    """(player, channel) for each owner who can be written to now."""
    config = uow.config
    return players.reachable(uow.db, list(config.traits), list(config.owners), uow.now) if config.owners else []


def tell_owners(uow: UnitOfWork, draft: Draft, once: str = "", key: str = "") -> None:
    """With a key in `once`, each owner gets it at most once in `KEY_DAYS`, whichever copy asks.

    It waits for up to a day, so it outlasts an outage.
    """
    for owner, channel in reachable(uow):
        if not once or memos.claim(uow.db, f"told {owner}: {once}", uow.now, uow.now + KEY_DAYS * DAY):
            uow.notify(owner, channel, draft, Priority.RESULT, key)


def tell_of_faults(uow: UnitOfWork) -> None:
    """Marked as told before it is sent, so a fault in sending this can't cause another like it."""
    if news := [fault for fault in faults.untold(uow.db, uow.now) if faults.mark_told(uow.db, fault, uow.now)]:
        tell_owners(uow, screens.new_faults(news, uow.now))


def record_bug(rooms: "Rooms", error: Exception) -> None:
    """By its type and place alone, since its text may quote a hand. Raises nothing."""
    frames = traceback.extract_tb(error.__traceback__)
    ours = [each for each in frames if any(map(Path(each.filename).is_relative_to, _OUR_CODE))]
    place = f"{Path(ours[-1].filename).stem} line {ours[-1].lineno}" if ours else "a library"
    code = f"{type(error).__name__} in {place}"
    try:
        rooms.database.write(lambda db: faults.record(db, rooms.now(), "", code, "A bug. The log has its traceback."))
    except Exception:
        log.warning("That bug couldn't be recorded for the owners")


def is_owner(db: Connection, config: Config, player_id: int) -> bool:
    return not config.owners.isdisjoint(players.user_ids(db, player_id))


def tell_of_report(uow: UnitOfWork, number: int) -> None:
    heading, hour = reports.heading(uow.db, number), int(uow.now // 3600)
    if heading is None or reports.count_all_since(uow.db, hour * 3600) > REPORTS_TOLD_AN_HOUR:
        tell_owners(uow, screens.MANY_REPORTS, once=f"reports in hour {hour}")
        return
    for owner, channel in reachable(uow):
        uow.notify(owner, channel, report_screen(as_read_by(uow, owner, heading), uow.now), Priority.RESULT)


def as_read_by(uow: UnitOfWork, owner: int | None, report: reports.Heading) -> reports.Heading:
    """A reporter may name their own cards, so their words wait while the owner is in a round with them."""
    table_id = owner and owner != report.player_id and tables.seat_of(uow.db, owner)
    own = uow.peek([table_id]) if table_id else []
    if any(table.phase is Phase.PLAYING and report.player_id in table.dealt_in for table in own):
        return report._replace(words="", talk=[])
    return report

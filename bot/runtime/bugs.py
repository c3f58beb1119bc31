"""What is done about a bug in handling someone's request."""

import logging

from bot.owner import alerts
from bot.support.metrics import Metrics
from bot.table.transaction import Transactions

log = logging.getLogger(__name__)


def report(transactions: Transactions, metrics: Metrics, what: str, error: Exception) -> None:
    """Log a bug, count it and record it for the owners. `what` must hold none of a player's words."""
    log.error("%s hit a bug", what, exc_info=error)
    metrics.bugs.inc()
    alerts.record_bug(transactions, error)

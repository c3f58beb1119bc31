"""The figures that `/metrics` serves."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from storage import outbox, tables
from storage.database import Database


class Metrics:
    """Counters are this process's own; gauges are read from the database."""

    def __init__(self, database: Database) -> None:
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.moves = Counter("streetjack_moves", "Turns and decisions applied", registry=registry)
        self.bugs = Counter("streetjack_bugs", "Updates that hit a bug", registry=registry)
        self.latency = Histogram(
            "streetjack_update_seconds", "From an update's arrival to its commit", registry=registry
        )
        self.leading = Gauge("streetjack_leading", "1 in the process that polls and sends", registry=registry)
        self.streams = Gauge("streetjack_live_streams", "Pages open on the live table", registry=registry)
        self.views = Counter("streetjack_live_views", "Views built for open pages", registry=registry)
        self._sent = Counter("streetjack_sent", "Messages sent or edited", ["channel"], registry=registry)
        self._paid = Counter("streetjack_paid_messages", "Messages that cost money", ["channel"], registry=registry)
        self._errors = Counter("streetjack_platform_errors", "Failed sends", ["channel", "fault"], registry=registry)
        open_tables = Gauge("streetjack_open_tables", "Tables that are open", registry=registry)
        open_tables.set_function(lambda: database.read(tables.count_open))
        depth = Gauge("streetjack_outbox_depth", "Screens and notices owed", registry=registry)
        depth.set_function(lambda: database.read(outbox.depth))

    def sent(self, channel: str, paid: int) -> None:
        self._sent.labels(channel).inc()
        self._paid.labels(channel).inc(paid)

    def failed(self, channel: str, fault: str) -> None:
        self._errors.labels(channel, fault).inc()

    def exposition(self) -> bytes:
        return generate_latest(self._registry)

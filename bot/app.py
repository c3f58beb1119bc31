"""The one place where it is all wired."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import cached_property, partial
from random import Random, SystemRandom

from flask import Blueprint, Flask

from bot.billing import alerts
from bot.channels.base import Channel
from bot.channels.guests import GuestChannel
from bot.commands.parsing import random_code
from bot.commands.registry import menu
from bot.delivery.send import Sends
from bot.delivery.sender import OutboxSender
from bot.messages import TryAgain
from bot.owner import alerts as owner_alerts
from bot.registry.games import read_table
from bot.runtime import http, wiring
from bot.runtime.ai_pool import AiPool, process_pool
from bot.runtime.asgi import AsyncRoutes
from bot.runtime.inbox import Inbox
from bot.runtime.scheduler import Scheduler
from bot.settings import PassingSetupError, Settings, SetupError
from bot.support import user_ids
from bot.support.clock import SteadyClock
from bot.support.metrics import Metrics
from bot.table.config import Config
from bot.table.transaction import AfterCommit, Transactions
from bot.ui.pictures.avatar import avatar
from bot.web import moved
from bot.web import routes as live_routes
from bot.web.crew_page import CrewPages
from bot.web.events import Events
from bot.web.guests import routes as guest_routes
from bot.web.guests.service import Guests
from bot.web.hub import Hub
from bot.web.limits import Limits
from bot.web.posts import Posts
from bot.web.probe import Probe
from bot.web.service import LiveTable
from bot.web.site import calendar, shared_rounds
from bot.web.site import routes as site_routes
from storage import heartbeats, memos, outbox, suitability
from storage.database import Database, Misconfigured, Unavailable
from storage.locks import FileLock
from storage.migrate import migrate
from storage.players import GUESTS


class App:
    """The whole bot, which `serving` runs. Constructing it touches neither the database nor the network."""

    def __init__(
        self,
        settings: Settings,
        *,
        playground: bool = False,
        now: Callable[[], float] | None = None,
        monotonic: Callable[[], float] | None = None,
        thinking_pool: Callable[[], Executor] = process_pool,
        dice: Random | None = None,
        budgets: bool = True,
        extra_channels: Sequence[Channel] = (),
    ) -> None:
        self.settings = settings
        self.now = now = SteadyClock(now, monotonic or now) if now else SteadyClock()
        self.database = database = database_of(settings)
        playground = playground or not (settings.is_public or extra_channels)
        configured = channels(settings, database, now, playground)
        self.channels = {each.traits.name: each for each in [*extra_channels, *configured]}
        traits = {name: channel.traits for name, channel in self.channels.items()}
        rng = dice or SystemRandom()
        config = Config(
            traits=traits,
            invite=lambda name, code: self.channels[name].invite(code),
            turn_seconds=settings.turn_seconds,
            daily_limit=settings.whatsapp_daily_limit,
            hosts=user_ids.read_loosely(settings.who_may_host),
            owners=user_ids.read(settings.owners).ids,
            message_price=settings.whatsapp_price,
            inbound_price=settings.twilio_inbound_price,
            terms_url=settings.terms_url,
            community_url=settings.community_url,
            classic=settings.classic_blackjack,
            rng=rng,
            new_code=partial(random_code, rng),
            public_url=settings.public_url,
            quick=settings.quick_play,
            locale=settings.language_default,
            quiet=settings.whatsapp_quiet,
            mini_app=lambda name, start: self.channels[name].mini_app_link(start) if name in self.channels else "",
        )
        if not budgets:
            traits = {
                name: replace(each, private_pace=(), group_pace=(), ceiling=None) for name, each in traits.items()
            }
        self.metrics = Metrics(database)
        self.transactions = Transactions(database, config, read_table, now, wiring.on_event, wiring.before_commit)
        sends = Sends(self.transactions, self.channels, self.metrics)
        self.sender = OutboxSender(self.transactions, traits, sends)
        self.inbox = Inbox(self.transactions, self.channels, self.sender.in_flight, sends, self.metrics)
        self.scheduler = Scheduler(self.transactions, self.channels)
        self.ai_pool = AiPool(self.transactions, thinking_pool)
        self.outbox_changed = threading.Event()  # for a copy that doesn't send to pass on to the one that does
        self.transactions.after_commit.append(self._follow_up)
        self._only_copy = FileLock(database.file, "serving") if database.file else None

        routes = {name: channel.routes(self.inbox.receive) for name, channel in self.channels.items()}
        operations = http.operations(database, self.metrics, settings.metrics_token, now, lambda: self.sender.stalled)
        self.hub = Hub(self.transactions, self.metrics)
        live, limits = LiveTable(self.transactions, self.channels.values(), self.hub), Limits(now)
        self._posts = Posts(live, limits, now, database)
        events = Events(live, self.hub, limits, now, Probe(database, now))
        self.async_routes = AsyncRoutes(events.stream, self._posts.answer)
        pages = live_routes.blueprint(live, self._posts, CrewPages(self.transactions), limits)
        public = [each for name, each in routes.items() if not traits[name].local]
        local = [each for name, each in routes.items() if traits[name].local]
        guests = Guests(self.transactions, self.metrics)
        if settings.public_url:
            public += self._guest_routes(guests, settings.public_url)
        if local:
            local += self._guest_routes(guests, "")
        self._public = [*public, operations, pages] if public else []
        self._local = [*local, operations, pages] if local else []

    @cached_property
    def public_site(self) -> Flask | None:
        """Build it when it is first asked for, since a command or a test may never serve it."""
        return http.site(self._public) if self._public else None

    @cached_property
    def local_site(self) -> Flask | None:
        return http.site(self._local) if self._local else None

    def _guest_routes(self, guests: Guests, public_url: str) -> list[Blueprint]:
        pages = site_routes.blueprint(self.transactions, at_root=bool(public_url))
        guest_routes.protect(pages, guests, public_url)
        others = [each.blueprint(self.transactions) for each in (calendar, moved, shared_rounds)]
        return [guest_routes.blueprint(guests, public_url), pages, *others]

    def open(self) -> None:
        """Get ready to take updates, or raise `SetupError`. After a `PassingSetupError` it may be called again."""
        try:
            if self._only_copy and not self._only_copy.acquire(wait=2):
                raise SetupError(
                    f"Another Streetjack is using {self.database.file}. Stop it, or use PostgreSQL for several."
                )
            suitability.check(self.database)
            migrate(self.database, serving=True)
            suitability.try_writing(self.database)
            self.catch_up()
            self.transactions.run(owner_alerts.remind_if_stopped)
            for channel in self.channels.values():
                channel.start()
            alerts.log_possible_cost(self.transactions.config)
        except (Unavailable, TryAgain) as error:
            raise unusable(error) from None

    def catch_up(self) -> None:
        """Move the clock on to the time of whichever process last led, in case this machine's is behind it."""
        self.now.catch_up(self.database.read(heartbeats.latest))

    def lead(self) -> None:
        """Become the process that polls and sends."""
        self.catch_up()
        self.scheduler.reset_health()
        self.sender.in_flight.forget_budgets()
        for channel in self.channels.values():
            channel.lead(self.inbox.receive)
        self.metrics.leading.set(1)

    def stand_down(self) -> None:
        self.sender.stop()  # first, since another copy may be sending already
        for channel in self.channels.values():
            channel.stand_down()
        self.scheduler.stop()
        self.sender.drain()
        self.metrics.leading.set(0)

    def close(self) -> None:
        self.hub.close()
        self._posts.close()
        self.ai_pool.close()
        self.sender.close()
        for channel in self.channels.values():
            channel.stop()
        self.database.close()
        if self._only_copy:
            self._only_copy.release()

    def _follow_up(self, after: AfterCommit) -> None:
        if after.queued is not None:
            self.sender.notify(urgent=after.queued <= outbox.LEAST_URGENT)
            self.outbox_changed.set()
        self.hub.hear_of(after.saved.values())
        for alarm in after.alarms:
            self.scheduler.set_alarm(*alarm)
        for job in after.ai_jobs:
            self.ai_pool.submit(job)
        if after.moves:
            self.metrics.moves.inc(after.moves)


def unusable(error: Exception) -> SetupError:
    cause = error.args[0] if isinstance(error, TryAgain) and error.args else error
    kind = SetupError if isinstance(cause, Misconfigured) else PassingSetupError
    return kind(f"The database can't be used: {error}. Check DATABASE_URL.")


def database_of(settings: Settings) -> Database:
    return Database(settings.database_url, settings.database_pool_size)


def channels(settings: Settings, database: Database, now: Callable[[], float], playground: bool) -> list[Channel]:
    """Make the channels that are set up. Their libraries are slow to load, so only those are imported."""
    found: list[Channel] = []
    if settings.telegram_bot_token:
        from bot.channels.telegram import TelegramChannel

        commands = menu(settings.classic_blackjack, settings.quick_play)
        found.append(TelegramChannel(settings, _Memory(database, "telegram", now), now, commands, picture=avatar))
    if settings.twilio_account_sid:
        from bot.channels.twilio import TwilioChannel

        found.append(TwilioChannel(settings, _Memory(database, "twilio", now), now))
    if settings.whatsapp_phone_id:
        from bot.channels.whatsapp_cloud import CloudChannel

        found.append(CloudChannel(settings, _Memory(database, "whatsapp", now), now))
    if playground:
        from bot.channels.playground import PlaygroundChannel

        found.append(PlaygroundChannel(_Memory(database, "playground", now), now))
    if playground or settings.public_url:
        found.append(GuestChannel(GUESTS, settings.public_url))
    return found


class _Memory:
    def __init__(self, database: Database, channel: str, now: Callable[[], float]) -> None:
        self._database, self._channel, self._now = database, channel, now

    def get(self, key: str) -> bytes | None:
        try:
            return self._database.read(lambda db: memos.get(db, f"{self._channel}:{key}", self._now()))
        except Unavailable as error:
            raise TryAgain(error) from None

    def put(self, key: str, value: bytes, keep_for: float | None = None) -> None:
        expires_at = None if keep_for is None else self._now() + keep_for
        try:
            self._database.write(lambda db: memos.put(db, f"{self._channel}:{key}", value, expires_at))
        except Unavailable as error:
            raise TryAgain(error) from None

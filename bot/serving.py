"""Running the bot: the web servers, the contest to lead, and stopping cleanly."""

import errno
import logging
import os
import signal
import sys
import threading
import time
from collections.abc import Mapping
from contextlib import suppress

from bot.app import App, unusable
from bot.commands.vocabulary import vocabularies
from bot.runtime import proxies
from bot.runtime.asgi import Server, Site
from bot.settings import PassingSetupError, Settings, SetupError
from bot.support import garbage, hosting
from bot.support.i18n import locales
from storage.database import Outdated, Unavailable
from storage.locks import LeaderLock

log = logging.getLogger(__name__)

_THREADS = 4  # more only queue for the interpreter
_PLAYGROUND_THREADS = 8  # its pages hold some while they wait for news
_GRACE, _PLAYGROUND_GRACE = 5, 1  # seconds for the requests in hand
_FILES = 16_384
_CONTEST_EVERY = 1.0
_OPEN_EVERY = 2.0
_REMIND_EVERY = 60.0
_STOP_WITHIN = 0.1
_NOTIFY_EVERY = 0.01  # at most
# A prompt gives up the interpreter at each query and each card painted, and by default waits 5 ms to get it back.
_SWITCH_EVERY = 0.0005


def serve(app: App) -> None:
    """Serve until SIGTERM or Ctrl-C, and return once all that was in hand is finished.

    Raise `SetupError` if it can't start, or once a newer release has migrated its database.
    """
    stopping = threading.Event()
    leader = threading.Thread(target=_contest, args=(app, stopping), name="leader", daemon=True)
    servers: list[Server] = []
    signal.signal(signal.SIGTERM, _exit)
    try:
        _open(app)
        _allow_many_connections()
        servers += _servers(app)
        locales()  # or the first message would wait for their catalogues
        vocabularies()  # and the first typed line for these
        sys.setswitchinterval(_SWITCH_EVERY)
        leader.start()
        for server in servers:
            server.start()
        with suppress(SystemExit, KeyboardInterrupt), garbage.collecting():
            while all(server.is_running for server in servers):
                if app.database.outdated:
                    raise unusable(Outdated())
                time.sleep(_CONTEST_EVERY)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        app.hub.close()  # first, or the servers would wait for the streams
        for server in servers:
            server.stop()
        stopping.set()
        if leader.is_alive():
            leader.join()
        app.close()


def _allow_many_connections() -> None:
    """Raise the limit on open files, usually 1,024, since each open page holds one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _FILES)) if hard > 0 else _FILES, hard))


def _open(app: App) -> None:
    """Open the app, waiting for as long as the database or a platform is away."""
    remind_at = 0.0
    while True:
        try:
            return app.open()
        except PassingSetupError as error:
            if time.monotonic() >= remind_at:
                log.warning("Waiting to start. %s", error)
                remind_at = time.monotonic() + _REMIND_EVERY
            time.sleep(_OPEN_EVERY)


def _exit(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second one would cut the finishing short
    log.info("Finishing what is in hand, then stopping")
    raise SystemExit


def _servers(app: App) -> list[Server]:
    port, servers, trusted = app.settings.port, [], proxies.trusted(app.settings)
    if app.public_site:
        address = _address(app.settings, os.environ)
        servers.append(_server(Site(app.public_site, app.async_routes, _THREADS), address, port, _GRACE, trusted))
        labels = dict.fromkeys(channel.traits.label for channel in app.channels.values() if not channel.traits.local)
        log.info(
            "Streetjack is dealing on %s, and listening on port %s of %s",
            " and ".join(labels),
            servers[-1].port,
            address,
        )
        if app.settings.public_url:
            log.info("To play, open %s on a phone. If it doesn't load, run: streetjack doctor", app.settings.public_url)
    if app.local_site:
        site = Site(app.local_site, app.async_routes, _PLAYGROUND_THREADS)
        servers.append(_server(site, "127.0.0.1", port and port + len(servers), _PLAYGROUND_GRACE, trusted))
        log.info("The playground is open at http://127.0.0.1:%s", servers[-1].port)
    return servers


def _address(settings: Settings, environ: Mapping[str, str]) -> str:
    """Choose where to listen: on loopback, unless a proxy, a metrics scraper or the host must reach the bot."""
    if settings.listen_address:
        return settings.listen_address
    is_published = settings.public_url and not settings.is_on_loopback
    return "0.0.0.0" if is_published or settings.metrics_token or hosting.managed_host(environ) else "127.0.0.1"


def _server(site: Site, host: str, port: int, grace: int, trusted: list[str]) -> Server:
    try:
        return Server(site, host, port, grace=grace, proxies=trusted)
    except OSError as error:
        why = os.strerror(error.errno or 0)
        if error.errno in (errno.EADDRINUSE, errno.EACCES):
            raise SetupError(f"Port {port} can't be used ({why}): set PORT to a free one.") from None
        raise SetupError(f"{host} can't be listened on ({why}): set LISTEN_ADDRESS to one of this machine's.") from None


def _contest(app: App, stopping: threading.Event) -> None:
    lock, leading = LeaderLock(app.database), False
    while not stopping.is_set():
        held = lock.hold()
        if held and not leading:
            leading = _take_lead(app)
        elif leading and not held:
            log.warning("Lost the database lock, so this process no longer sends")
            app.stand_down()
            leading = False
        if not leading:
            with suppress(Unavailable):
                app.catch_up()
                app.scheduler.note_refused_writes()
        if app.database.file:
            stopping.wait(_CONTEST_EVERY)
        else:
            _relay(app, lock, leading, stopping)
    if leading:
        finishing = threading.Thread(target=app.stand_down, name="finishing")
        finishing.start()
        while finishing.is_alive() and lock.hold():  # or the next leader would repeat the sends still in flight
            finishing.join(_CONTEST_EVERY)
        finishing.join()
    lock.release()


def _relay(app: App, lock: LeaderLock, leading: bool, stopping: threading.Event) -> None:
    """Until the next contest, carry word of what other copies owe to the one that sends."""
    until = time.monotonic() + _CONTEST_EVERY
    while time.monotonic() < until and not stopping.is_set():
        if leading and lock.wait_for_notify(_STOP_WITHIN):
            app.sender.notify(urgent=True)
        elif not leading and app.outbox_changed.wait(_STOP_WITHIN):
            app.outbox_changed.clear()
            lock.notify()
            stopping.wait(_NOTIFY_EVERY)


def _take_lead(app: App) -> bool:
    try:
        app.lead()
    except Unavailable:
        return False
    app.sender.start()
    app.scheduler.start()
    if not app.database.file:
        log.info("This process now polls and sends")
    return True

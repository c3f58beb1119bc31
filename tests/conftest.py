import gc
import logging
import shutil
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from bot.support import i18n
from bot.web import http
from storage import ledger
from storage.database import Database
from storage.migrate import migrate
from tests import needs, postgres, pseudo
from tests.processes import PATIENCE
from tests.repeats import repeat
from tests.unit import Unit
from tests.world import IN_PROCESS, World, scratch_folder

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("quick")

ON_THE_WIRE = [Path(__file__).parent / folder for folder in ("bot/channels", "bot/delivery")]
SLOW_ON_THE_WIRE = [pytest.mark.slow, pytest.mark.wire]
CHROMIUM_FLAGS = [
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu",
    # Drawing a toolbar for each window costs more than most tests do. The last line is from Playwright's own list.
    "--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    "DestroyProfileOnBrowserClose,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding",
]


def pytest_generate_tests(metafunc):
    """A test that opens a world runs in process, and again over HTTP among the slow ones, unless it needs the wire."""
    test = metafunc.definition
    on_the_wire = test.get_closest_marker("wire") or any(map(test.path.is_relative_to, ON_THE_WIRE))
    if "transport" in metafunc.fixturenames and not on_the_wire:
        metafunc.parametrize("transport", [pytest.param("in_process", marks=pytest.mark.in_process), repeat("http")])


@pytest.hookimpl(tryfirst=True)  # before -m looks at the marks
def pytest_collection_modifyitems(items):
    """A parameter that is marked `wire` has no run in process. Whatever starts PostgreSQL or Chromium is slow."""
    items[:] = [item for item in items if not all(map(item.get_closest_marker, ("wire", "in_process")))]
    for item in items:
        if {"postgres_server", "browser"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


def pytest_configure(config):
    config.addinivalue_line("markers", "in_process: the run of a test whose platforms are reached without HTTP")
    gc.set_threshold(20_000)  # already while collecting, which makes millions of objects


def pytest_collection_finish():
    # Each world leaves garbage, and every full collection would walk all the libraries.
    gc.freeze()


def migrated(url):
    database = Database(url)
    migrate(database)
    database.close()
    return url


@pytest.fixture(scope="session")
def postgres_server():
    if not postgres.programs():
        needs.missing("PostgreSQL")
    server = postgres.Postgres()
    yield server
    server.close()


@pytest.fixture(scope="session")
def _postgres_template(postgres_server):
    return migrated(postgres_server.new_database())


@pytest.fixture(scope="session")
def _sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "cards.db"
    migrated(f"sqlite:///{file}")
    return file


@contextmanager
def copy_of(sqlite_file):
    with scratch_folder() as folder:
        yield f"sqlite:///{shutil.copy(sqlite_file, folder)}"


@pytest.fixture
def sqlite_url(_sqlite_template):
    with copy_of(_sqlite_template) as url:
        yield url


@pytest.fixture
def postgres_url(postgres_server, _postgres_template):
    url = postgres_server.new_database(like=_postgres_template)
    yield url
    postgres_server.drop(url)


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=SLOW_ON_THE_WIRE)])
def database_url(request):
    """Runs the test on each database. A world's run over HTTP is enough to cover PostgreSQL."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture(scope="module")
def browser():
    """Chromium, which can reach only loopback. Playwright holds this thread's event loop, so it can't last longer."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        needs.missing("Chromium")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def _pseudo_catalogue(tmp_path_factory):
    return pseudo.write_catalogue(tmp_path_factory.mktemp("locales"))


@pytest.fixture
def pseudo_locale(_pseudo_catalogue, monkeypatch):
    """Installs `tests.pseudo`'s locale."""
    i18n.typed_words()  # while they can still be found
    monkeypatch.setattr(i18n, "CATALOGUES", _pseudo_catalogue)
    for name in ("_translations", "_by_name"):
        monkeypatch.setattr(i18n, name, cache(getattr(i18n, name).__wrapped__))
    monkeypatch.setattr(http, "_served", cache(http._served.__wrapped__))
    i18n.page_words.cache_clear()
    yield
    i18n.page_words.cache_clear()


@contextmanager
def no_bugs_logged(world):
    bugs, handler = [], logging.Handler(logging.ERROR)
    handler.emit = lambda record: bugs.append(handler.format(record))
    logging.root.addHandler(handler)
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
    assert not bugs or world.expects_bugs, "\n".join(bugs)


@pytest.fixture(scope="session")
def fresh_world(_sqlite_template):
    """For property tests: `with fresh_world("telegram-in-process") as world` has a database of its own each time."""

    @contextmanager
    def opened(*platforms, **options):
        with copy_of(_sqlite_template) as url, closing(World(url, *platforms, **options)) as world:
            with no_bugs_logged(world):
                yield world
            world.check()

    return opened


@pytest.fixture
def transport():
    """How `open_world` reaches its platforms, where `pytest_generate_tests` doesn't say."""
    return "http"


@pytest.fixture
def open_world(request, caplog, transport):
    """Opens a `World`: on each database if the test asks for `database_url`, and otherwise on SQLite.

    Afterwards it checks what has to hold after any test.
    """
    url = request.getfixturevalue("database_url" if "database_url" in request.fixturenames else "sqlite_url")
    worlds = []

    def opened(*platforms, **options):
        names = [IN_PROCESS[name] for name in platforms] if transport == "in_process" else platforms
        worlds.append(World(url, *dict.fromkeys(names), **options))
        return worlds[-1]

    yield opened
    try:
        for world in worlds:
            world.check()
    finally:
        for world in worlds:
            world.close()
    if not any(world.expects_bugs for world in worlds):
        bugs = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
        assert not bugs, "\n".join(map(logging.Formatter().format, bugs))


@pytest.fixture
def world(open_world, database_url):
    """Telegram, on each database."""
    return open_world("telegram")


@pytest.fixture
def telegram(open_world):
    """Telegram on SQLite alone, for tests of what is said rather than of what is stored."""
    return open_world("telegram")


@pytest.fixture
def telegram_at(open_world, transport):
    """Opens Telegram with this `PUBLIC_URL`. No webhook could reach it, so over HTTP the bot polls."""
    return lambda url: open_world("telegram", PUBLIC_URL=url, TELEGRAM_POLLING="1" if transport == "http" else "")


@pytest.fixture(params=["telegram", repeat("twilio"), pytest.param("cloud", marks=SLOW_ON_THE_WIRE)])
def anywhere(request, open_world):
    """Each platform in turn. Only Telegram is among the quick tests, and in process there is only one WhatsApp."""
    return open_world(request.param)


@pytest.fixture
def unit(sqlite_url):
    """A `Unit`: rules without a world."""
    with closing(Database(sqlite_url)) as database, database.engine.connect() as db:
        yield Unit(db)
        assert ledger.discrepancies(db) == []

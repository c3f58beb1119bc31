"""What only real processes can show: starting, stopping, dying, taking over, and the real scheduler and pool."""

import re
import shlex
import signal
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import psycopg
import pytest

from bot.registry.games import read_table
from tests.fakes.telegram import FakeTelegram
from tests.pages import Page, token_in, views
from tests.players import prompt
from tests.postgres import free_port
from tests.processes import ROOT, Processes, wait_for

pytestmark = pytest.mark.slow

METRICS = {"Authorization": "Bearer open-sesame"}
TAKEOVER_SECONDS = 10


def procfile(kind):
    lines = dict(line.split(": ", 1) for line in (ROOT / "Procfile").read_text().splitlines())
    return shlex.split(lines[kind])


def query(file, statement):
    with closing(sqlite3.connect(file)) as db:
        return db.execute(statement).fetchall()


def latest_round(file):
    [(state,)] = query(file, "SELECT state FROM tables ORDER BY id DESC LIMIT 1")
    return read_table(state).round


@pytest.fixture
def api():
    with closing(FakeTelegram(time.time)) as telegram:
        yield telegram


@pytest.fixture
def processes(api, tmp_path):
    with Processes(tmp_path, **api.env()) as started:
        yield started


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    """The Procfile, run as a host runs it."""
    folder = tmp_path_factory.mktemp("host")
    file = folder / "streetjack.db"
    with closing(FakeTelegram(time.time)) as api, Processes(folder, **api.env()) as processes:
        released = processes.start(command=procfile("release")).wait()
        versions = query(file, "SELECT * FROM alembic_version")
        port = free_port()
        web = processes.start(command=procfile("web"), PORT=str(port), METRICS_TOKEN="open-sesame", TURN_SECONDS="2")
        web.wait_listening()
        second = processes.start()  # it waits a while for the file, so it is started early
        yield SimpleNamespace(
            api=api, second=second, file=file, released=released, versions=versions, port=port, web=web
        )


def test_the_procfile_migrates_on_release_and_serves_on_its_port(host):
    assert host.released == 0
    assert len(host.versions) == 1
    assert host.web.port == host.port
    wait_for(lambda: host.web.request("/healthz")[0] == 200, "a good bill of health")


def test_metrics_need_their_token(host):
    assert host.web.request("/metrics")[0] == 401
    assert host.web.request("/metrics", headers={"Authorization": "Bearer open-barley"})[0] == 401
    status, figures = host.web.request("/metrics", headers=METRICS)
    assert status == 200
    assert {"open_tables", "moves_total", "update_seconds_count", "outbox_depth"} <= set(
        re.findall(r"(?m)^streetjack_(\w+) ", figures)
    )


def test_a_body_over_a_megabyte_is_refused_before_it_is_sent(host):
    with socket.create_connection(("127.0.0.1", host.web.port), timeout=5) as connection:
        connection.sendall(b"POST /telegram HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000001\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_the_scheduler_times_a_player_out_and_not_early(host):
    dee, mo, group = host.api.person("Dee"), host.api.person("Mo"), host.api.group("Crew")
    wait_for(lambda: host.web.request("/healthz")[0] == 200, "the first heartbeat")
    for person, line, where in [(dee, "/start", None), (mo, "/start", None), (dee, "/host", group)]:
        person.say(line, where)
    mo.say("/join", group)
    dee.say("/deal", group)
    wait_for(lambda: prompt(dee) or prompt(mo), "a prompt")
    asked_at = next(each.at for each in host.api.traffic if re.match("Your turn|Name a suit", each.text))
    [move, *_] = wait_for(lambda: latest_round(host.file).record["moves"], "a timeout")
    assert move.endswith("timeout")
    assert 2 <= time.time() - asked_at < 10


def test_the_owners_command_works_beside_the_running_bot(host):
    joy = host.api.person("Joy")
    joy.say("/report hello?")
    wait_for(lambda: joy.messages, "thanks")
    with Processes(host.file.parent / "terminal", **host.api.env(), DATABASE_URL=f"sqlite:///{host.file}") as terminal:
        terminal.folder.mkdir()
        assert terminal.start("admin", "answer", "1", "Hello back").wait() == 0
    wait_for(lambda: joy.find("Hello back"), "the answer")


def test_a_second_copy_on_one_sqlite_file_is_refused_in_one_line(host):
    assert host.second.wait() == 1
    assert host.second.log == "Another Streetjack is using streetjack.db. Stop it, or use PostgreSQL for several.\n"
    assert host.web.alive


def test_a_round_against_the_hard_computer_carries_on_after_kill_9(api, processes, tmp_path):
    file, dee = tmp_path / "streetjack.db", api.person("Dee")

    def computer_moves():
        return [move for move in latest_round(file).record["moves"] if move.startswith("1 ")]

    def play_until_the_computer_moves(process):
        before, tapped = computer_moves(), set()

        def play():
            shown = prompt(dee)
            # She lays no card, so that she can't win before the computer has moved.
            choice = shown and next((each for each in shown.buttons if each.data.startswith(("draw", "suit"))), None)
            if choice and choice.data not in tapped:
                tapped.add(choice.data)
                dee.press(shown, choice)
            return computer_moves() != before

        wait_for(play, "the computer's move")
        assert any("spawn_main" in child for child in process.children())

    first = processes.start()
    dee.say("/solo hard")
    wait_for(lambda: dee.messages, "the deal")
    play_until_the_computer_moves(first)
    assert first.request("/metrics", headers=METRICS)[0] == 404  # it has no token
    first.kill()
    wait_for(lambda: not first.children(), "the thinking processes to go too")
    before = latest_round(file).record

    second = processes.start()
    play_until_the_computer_moves(second)
    after = latest_round(file).record
    assert after["seed"] == before["seed"]
    assert after["moves"][: len(before["moves"])] == before["moves"]
    assert second.stop() == 0
    wait_for(lambda: not second.children(), "SIGTERM to leave no child", 5)


def test_of_three_copies_one_leads_through_a_kill_and_a_database_restart(
    api, processes, postgres_server, record_property
):
    empty = postgres_server.new_database()  # so that they race to migrate it too
    copies = [processes.start(DATABASE_URL=empty, METRICS_TOKEN="open-sesame") for _ in range(3)]

    def leaders():
        living = (each for each in copies if each.alive)
        return [each for each in living if "\nstreetjack_leading 1" in each.request("/metrics", headers=METRICS)[1]]

    def seconds_to_answer(name):
        person, began = api.person(name), time.monotonic()
        person.say("/help")
        wait_for(lambda: person.messages, "an answer")
        return time.monotonic() - began

    for copy in copies:
        copy.wait_listening()
    seconds_to_answer("Dee")
    [leader] = leaders()
    leader.kill()
    takeover = seconds_to_answer("Mo")
    record_property("takeover_seconds", takeover)
    assert takeover < TAKEOVER_SECONDS
    assert len(leaders()) == 1
    assert not any("answered 409" in each.log for each in copies)

    survivors = [each for each in copies if each is not leader]
    postgres_server.stop()
    try:
        for each in survivors:
            status, body = each.request("/healthz")
            assert status == 503
            assert body == '{"database":"down","sender":"unknown"}\n'
        wait_for(lambda: any("no longer sends" in each.log for each in survivors), "the leader to stand down")
    finally:
        postgres_server.start()
    seconds_to_answer("Nia")
    assert len(leaders()) == 1
    assert [each.request("/healthz")[0] for each in survivors] == [200, 200]
    assert not any("Traceback" in each.log or " ERROR " in each.log for each in copies)


def test_a_copy_stops_once_a_newer_one_has_migrated(api, processes, postgres_url):
    bot = processes.start(DATABASE_URL=postgres_url)
    wait_for(lambda: bot.request("/healthz")[0] == 200, "a good bill of health")
    assert "of 127.0.0.1" in bot.log
    with psycopg.connect(postgres_url) as db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    api.person("Dee").say("/start")
    assert bot.wait() == 1
    assert "a newer Streetjack wrote it, so upgrade this one" in bot.log.splitlines()[-1]
    assert len(api.updates.pending()) == 1  # for the new copy


def test_sigterm_finishes_the_request_in_hand(api, processes, postgres_url):
    port, dee = free_port(), api.person("Dee")
    bot = processes.start(DATABASE_URL=postgres_url, PORT=str(port), PUBLIC_URL=f"http://127.0.0.1:{port}")
    wait_for(lambda: api.updates.url, "the webhook")
    with ThreadPoolExecutor(1) as phone, psycopg.connect(postgres_url) as db:
        db.execute("LOCK TABLE ledger")  # a newcomer's chips wait for it
        said = phone.submit(dee.say, "/start")
        held = "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'ledger'::regclass"
        wait_for(lambda: db.execute(held).fetchone(), "the request to be in hand")
        bot.signal(signal.SIGTERM)
        wait_for(lambda: "then stopping" in bot.log, "the signal to land")
        bot.signal(signal.SIGTERM)
        db.commit()
        said.result()
        assert bot.wait() == 0
        assert api.updates.pending() == []  # it was answered 200
        assert db.execute("SELECT name FROM players").fetchall() == [("Dee",)]


def test_sigterm_ends_the_streams_and_does_not_wait_for_them(api, processes):
    port, dee = free_port(), api.person("Dee")
    bot = processes.start(PORT=str(port), PUBLIC_URL=f"http://127.0.0.1:{port}")
    wait_for(lambda: api.updates.url, "the webhook")
    dee.say("/host")
    wait_for(lambda: dee.find("seats free"), "the lobby")
    dee.say("/live")
    page = Page(bot.url, token_in(wait_for(lambda: dee.find("Your live table."), "her link")))
    with page.stream() as stream:
        next(seen := views(stream))
        bot.signal(signal.SIGTERM)
        assert list(seen) == []  # one that was cut off at the end of the grace would raise
    assert bot.wait() == 0
    assert page.token not in bot.log

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from bot.admin.doctor import examine
from bot.cli import main
from bot.settings import load
from tests.fakes.clock import FakeClock
from tests.fakes.telegram import FakeTelegram
from tests.fakes.twilio import FakeTwilio
from tests.postgres import free_port

ROOT = Path(__file__).parents[2]
CASES = [
    line for game in ("street", "classic") for line in (ROOT / f"tests/data/{game}.jsonl").read_text().splitlines()
]
RECORD = json.loads(CASES[0])
JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=4)
    | st.sampled_from(["7h", "0 draw", "0 hit"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["hands", "starter", "deck"]), inner),
    max_leaves=8,
)


def replay(content, *flags):
    result = CliRunner().invoke(main, ["replay", *flags, "-"], input=content, catch_exceptions=False)
    return result.exit_code, result.stdout


def positions(content, *flags):
    status, output = replay(content, "--json", *flags)
    return status, [json.loads(line) for line in output.splitlines()]


def test_replay_gives_the_position_of_every_worked_example():
    assert positions("\n".join(CASES)) == (0, [json.loads(case)["expect"] for case in CASES])


def test_replay_tells_a_round_move_by_move():
    assert replay(json.dumps(RECORD | {"moves": ["0 play 7h", "1 draw", "0 end", "1 play Kd"]}))[1].splitlines() == [
        "Seat 0 is dealt 7♥ 9♠",
        "Seat 1 is dealt K♦ K♠",
        "First card up: 7♣",
        "Seat 0 played 7♥",
        "Seat 1 tried K♦. K♦ doesn't go on 7♥. Wrong move: Seat 1 picked up 2. Seat 1 got 3♣ 4♣",
        "Move 1 (1 draw) was refused: it is not that seat's turn",
        "The round goes on: it is seat 0's turn",
    ]
    assert replay("\n".join(CASES))[1].count("\n\n") == len(CASES) - 1


@pytest.mark.parametrize(
    "saved",
    [
        lambda line: (line + "\n").encode("utf-8-sig"),
        lambda line: (line + "\r\n").encode("utf-16"),
        lambda line: f"\r\n\r\n   {line}\r\n\r\n".encode(),
        lambda line: json.dumps(json.loads(line), indent=2).replace("\n", "\r\n").encode(),
        lambda line: f"```json\n{line}\n```".encode(),
        lambda line: json.dumps([json.loads(line)], indent=2).encode(),
        lambda line: (
            line.upper().replace("TRUE", "true").replace("FALSE", "false").replace('"CASE"', '"case"').encode()
        ),
        lambda line: re.sub(r'"([^"]*)"', r"“\1”", line).encode(),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(saved):
    assert positions(saved(CASES[0])) == (0, [RECORD["expect"]])


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("not json", "this is not JSON"),
        (CASES[0][:-1], "stops short"),
        ("[" * 100_000, "nested too deep"),
        ("7", "must be a JSON object"),
        (json.dumps(RECORD | {"format": 3}), "needs a newer Streetjack"),
        (json.dumps(RECORD | {"format": 2, "rules": {"hand_size": 9}}), "from 3 to 8"),
        (json.dumps(RECORD | {"format": 2, "rules": {"runs": "pairs"}}), "one of runs, sets, singles"),
        (json.dumps(RECORD | {"format": 2, "rules": {"powers": {"2": "fire 10"}}}), "'fire 10' is not a power"),
        (json.dumps(RECORD | {"format": 2, "rules": {"powers": {"Z": "wild"}}}), "'z' is not a rank or a card"),
        (json.dumps(RECORD | {"format": 2, "rules": {"powers": ["wild"]}}), "must be a JSON object"),
        (json.dumps(RECORD | {"game": "poker"}), "street or classic"),
        (json.dumps(RECORD | {"players": 7}), "'players' must be a whole number from 2 to 6"),
        (json.dumps(RECORD | {"moves": ["0 play 1x"]}), "move 0 ('0 play 1x'): '1x' is not a card"),
        (json.dumps(RECORD | {"moves": ["2 draw"]}), "a seat from 0 to 1"),
        (json.dumps(RECORD | {"rules": {"bring_backs": "no"}}), "must be true or false"),
        (json.dumps(RECORD | {"deal": RECORD["deal"] | {"starter": "7h"}}), "7h is in the deal more than once"),
        (json.dumps(RECORD | {"seed": "\ud800"}), "half of a character"),
    ],
    ids=lambda value: value[:20],
)
def test_a_record_that_makes_no_sense_gets_an_error_on_its_own_line(line, why):
    status, (first, bad, last) = positions("\n".join([CASES[0], line, CASES[0]]))
    assert status == 1
    assert first == last == RECORD["expect"]
    assert why in bad["error"]


@given(st.sampled_from([CASES[0], CASES[-2]]), st.data())
def test_any_mangled_record_gets_a_position_or_an_error(case, data):
    record = json.loads(case)
    record[data.draw(st.sampled_from(sorted(record)))] = data.draw(JSON)
    status, [answer] = positions(json.dumps(record), "--advise", "medium")
    assert ("error" if status else "over") in answer


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_advice_is_a_whole_turn_and_always_the_same(level):
    record = {"game": "street", "seed": "advice", "players": 3}
    _, [first, second] = positions(f"{json.dumps(record)}\n" * 2, "--advise", level)
    _, [after] = positions(json.dumps(record | {"moves": first["advice"]}))
    assert first == second
    assert after["refused"] == []
    assert after["hands"] != first["hands"]


def test_standard_input_is_answered_line_by_line():
    command = [sys.executable, "-m", "bot", "replay", "--json", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, cwd=ROOT) as process:
        for line, key in [(CASES[0], "over"), ('{"format": 1', "error"), (CASES[-1], "dealer")]:
            process.stdin.write(line + "\n")
            process.stdin.flush()
            assert key in json.loads(process.stdout.readline())
    assert process.returncode == 1


def test_the_examples_in_the_docs_replay():
    page = (ROOT / "docs/records.md").read_text(encoding="utf-8")
    status, found = positions("\n".join(re.findall(r"```json\n(.*?)```", page, re.DOTALL)))
    assert status == 0
    assert [each["refused"] for each in found] == [[], []]


@pytest.mark.slow
def test_a_database_that_cannot_be_opened_stops_the_start_with_one_line(tmp_path):
    (tmp_path / "notes.db").write_text("not a database, but long enough to have a header" * 9)
    for name in ("missing/cards.db", "notes.db"):
        env = {"DATABASE_URL": f"sqlite:///{tmp_path / name}", "PORT": "0"}
        ran = subprocess.run(
            [sys.executable, "-m", "bot"], env=env, cwd=ROOT, capture_output=True, text=True, timeout=60
        )
        assert ran.returncode == 1
        assert re.fullmatch(r"The database can't be used: .*\. Check DATABASE_URL\.\n", ran.stderr)


def test_the_doctor_says_what_to_fix(sqlite_url):
    telegram, twilio = FakeTelegram(FakeClock()), FakeTwilio(FakeClock(), trial=True)
    url = f"https://127.0.0.1:{free_port()}"
    env = telegram.env() | twilio.env() | {"DATABASE_URL": sqlite_url, "PUBLIC_URL": url}
    try:
        found = list(examine(load(env, None), {"DYNO": "web.1"}))
        refused = list(examine(load(env | {"TELEGRAM_BOT_TOKEN": "1:wrong"}, None), {}))
    finally:
        telegram.close()
        twilio.close()
    faults = " ".join(finding.text for _, finding in found if not finding.ok)
    everything = " ".join(finding.text for _, finding in found)
    assert "On Heroku the disk is wiped" in faults
    assert "trial" in faults
    assert f"{url}/twilio" in everything
    assert "rivacy mode" in everything
    assert any("TELEGRAM_BOT_TOKEN" in finding.text for _, finding in refused if not finding.ok)

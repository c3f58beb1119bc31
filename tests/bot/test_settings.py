import logging
import sys
from decimal import Decimal

import pytest

from bot.settings import SetupError, load
from bot.support import logs

TOKEN = "123456:ABC-def"
CLEAN = f"TELEGRAM_BOT_TOKEN={TOKEN}\nTURN_SECONDS=20\n"
TWILIO = {"TWILIO_ACCOUNT_SID": "AC1", "TWILIO_AUTH_TOKEN": "t", "TWILIO_WHATSAPP_FROM": "+1 415-523-8886"}


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        f"\n\n# mine\n  telegram_bot_token = '{TOKEN}'  \n\n\texport Turn_Seconds=\"20\" # short\nPORT=\n".encode(),
        f"TELEGRAM_BOT_TOKEN=“{TOKEN}”\nTURN_SECONDS=20".encode(),
    ],
)
def test_an_env_file_reads_the_same_however_it_was_saved(tmp_path, content):
    (tmp_path / ".env").write_bytes(content)
    assert load({}, tmp_path / ".env") == load({"TELEGRAM_BOT_TOKEN": TOKEN, "TURN_SECONDS": "20"}, None)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *((each, "") for each in ["#off", " # off", "\t#off", '"" # off', "; off", " // off", "# it's 'off'"]),
        *((each, "abc") for each in ["abc # mine", "abc\t#mine", '"abc" # my "own"', "'abc'#mine", "“abc” # mine"]),
        ("a#b", "a#b"),
        ('"#abc"', "#abc"),
        ("'a #b' # mine", "a #b"),
    ],
)
def test_a_comment_is_never_a_value(tmp_path, written, meant):
    (tmp_path / ".env").write_text(f"METRICS_TOKEN={written}\n", encoding="utf-8")
    assert load({}, tmp_path / ".env").metrics_token == meant
    assert load({"METRICS_TOKEN": written}, None).metrics_token == meant  # as Docker's --env-file passes it


@pytest.mark.parametrize(("variable", "host"), [("DYNO", "Heroku"), ("RENDER", "Render"), ("FLY_APP_NAME", "Fly.io")])
def test_a_host_that_throws_its_disk_away_needs_a_database_named(variable, host):
    with pytest.raises(SetupError, match=f"^{host} throws its disk away.* set DATABASE_URL"):
        load({variable: "x", "DATABASE_URL": ""}, None)
    assert load({variable: "x", "DATABASE_URL": "sqlite:///streetjack.db"}, None) == load({}, None)


def test_the_environment_wins_over_the_file(tmp_path):
    (tmp_path / ".env").write_text(CLEAN)
    assert load({"TURN_SECONDS": "50"}, tmp_path / ".env").turn_seconds == 50


@pytest.mark.parametrize("line", [TOKEN, f"TELEGRAM_BOT_TOKEN: {TOKEN}", "TURN_SECONDS='20"])
def test_a_line_that_is_no_setting_is_named_by_its_number(tmp_path, line):
    (tmp_path / ".env").write_text(f"PORT=80\n\n{line}\n")
    with pytest.raises(SetupError, match=r"^Line 3 of .* must look like NAME=value\.$"):
        load({}, tmp_path / ".env")


@pytest.mark.parametrize(
    ("given", "advice"),
    [
        ({"TELEGRAM_BOT_TOKEN": "hunter2"}, "TELEGRAM_BOT_TOKEN must be the token from @BotFather"),
        ({"TURN_SECONDS": "soon"}, "TURN_SECONDS must be a number of seconds"),
        ({"PORT": "99999"}, "PORT must be a port number"),
        ({"PUBLIC_URL": "http://cards.example.com"}, "PUBLIC_URL must be the https:// address"),
        ({"DATABASE_URL": "mysql://me:hunter2@db/cards"}, "DATABASE_URL must be sqlite:///FILE or postgresql://"),
        ({"CLASSIC_BLACKJACK": "maybe"}, "CLASSIC_BLACKJACK must be on or off"),
        ({"TWILIO_ACCOUNT_SID": "AC1"}, "set TWILIO_AUTH_TOKEN and TWILIO_WHATSAPP_FROM too"),
        ({"PUBLIC_URL": "http://8.8.8.8"}, "PUBLIC_URL must be the https:// address"),
        ({"PUBLIC_URL": "http://0.0.0.0:8000"}, "such as http://192.168.1.20:8000"),
        ({"TRUSTED_PROXIES": "caddy"}, "TRUSTED_PROXIES must be IP addresses or networks"),
        (TWILIO, "set PUBLIC_URL"),
        (TWILIO | {"PUBLIC_URL": "http://192.168.1.20:8000"}, "set PUBLIC_URL to the https:// address"),
    ],
)
def test_a_wrong_setting_gets_one_line_that_says_what_to_do(given, advice):
    with pytest.raises(SetupError) as raised:
        load(given, None)
    assert advice in str(raised.value)
    assert not any(unwanted in str(raised.value) for unwanted in ("\n", "hunter2"))


@pytest.mark.parametrize("host", ["192.168.1.20", "10.0.0.7", "100.101.102.103", "[fd00::1]", "Dees-MacBook.local"])
def test_an_address_on_the_same_wifi_needs_no_https_and_takes_no_webhook(host):
    given = load({"PUBLIC_URL": f"http://{host}:8000/", "TELEGRAM_BOT_TOKEN": TOKEN}, None)
    assert given.public_url == f"http://{host}:8000"
    assert not given.has_telegram_webhook


def test_a_log_line_holds_no_secret_number_or_exception_text():
    given = load({"TELEGRAM_BOT_TOKEN": TOKEN, "DATABASE_URL": "postgres://me:hunter2@db/cards"}, None)
    hand = "7h 8h"
    try:
        raise ValueError(hand)
    except ValueError:
        record = logging.LogRecord("x", 40, "", 1, "bot%s hunter2 +447700900123", (TOKEN,), sys.exc_info())
    line = logs.RedactingFormatter(given.secrets).format(record)
    assert "bot123456:[secret] [secret] [number]" in line
    assert line.endswith("builtins.ValueError")
    assert hand not in line


@pytest.mark.parametrize(
    "written", ["2000", "2.000", "2,000", "2 000", "2\u202f000", "2’000", "2_000", "2000.0", "٢٠٠٠"]
)
def test_a_count_may_be_written_as_in_any_country(written):
    assert load({"WHATSAPP_DAILY_LIMIT": written}, None).whatsapp_daily_limit == 2000


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *((each, "0.025") for each in ["", "0.025", "0,025", ".025", "$0.025", "0,025 €", "R$ 0,025", "٠٫٠٢٥"]),
        ("0.025 USD", "0.025"),
        ("Rp 350", "350"),
        ("1.234,5", "1234.5"),
        ("1 500", "1500"),
        ("1,50", "1.5"),
        ("0", "0"),
    ],
)
def test_a_price_may_be_written_as_in_any_country(written, meant):
    assert load({"WHATSAPP_PRICE": written}, None).whatsapp_price == Decimal(meant)


@pytest.mark.parametrize(
    ("name", "written"),
    [
        *(("WHATSAPP_PRICE", each) for each in ["1.500", "1,500", "2.5 cents", "2¢", "-1", "NaN", "$", "1.234.5"]),
        *(("WHATSAPP_DAILY_LIMIT", each) for each in ["2k", "2,5", "2.000,000", "-1"]),
        *(("OWNERS", each) for each in ["@dee", "123456789, 07700 900001"]),
        ("TWILIO_WHATSAPP_FROM", "(415) 523-8886"),
        ("DATABASE_URL", "postgres://me:p@ss@db/cards"),
        ("DATABASE_POOL_SIZE", "1"),
        ("LISTEN_ADDRESS", "0.0.0.0:8000"),
        ("TERMS_URL", "see the website"),
    ],
)
def test_a_value_that_cannot_be_read_for_certain_is_refused_by_name(name, written):
    with pytest.raises(SetupError, match=f"^{name} must be "):
        load({name: written}, None)


@pytest.mark.parametrize(
    ("name", "written", "meant"),
    [
        ("TWILIO_WHATSAPP_FROM", "+44 (0)7700 900001", "whatsapp:+447700900001"),
        ("TWILIO_WHATSAPP_FROM", "WhatsApp:0044 7700 900001", "whatsapp:+447700900001"),
        ("TWILIO_WHATSAPP_FROM", "14155238886", "whatsapp:+14155238886"),
        ("TWILIO_WHATSAPP_FROM", "whatsapp: +52 1 55 1234 5678", "whatsapp:+5215512345678"),
        ("PORT", "8.000", 8000),
        ("TURN_SECONDS", "1.000", 1000),
        ("TURN_SECONDS", "35.000", 35),
        ("TURN_SECONDS", "３５", 35),
        ("DATABASE_URL", "postgres://me@host:pw@db/cards", "postgres://me@host:pw@db/cards"),
    ],
)
def test_a_value_means_what_its_writer_meant(name, written, meant):
    given = TWILIO | {"PUBLIC_URL": "https://cards.example.com", name: written}
    assert getattr(load(given, None), name.lower()) == meant

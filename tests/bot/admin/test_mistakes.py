import re
from pathlib import Path

import pytest

from bot.admin import mistakes
from bot.settings import load

ROOT = Path(__file__).parents[3]
TOKEN = "123456:ABC-def"
TELEGRAM = f"TELEGRAM_BOT_TOKEN={TOKEN}\n"
TWILIO = (
    "TWILIO_ACCOUNT_SID=AC1\nTWILIO_AUTH_TOKEN=t\nTWILIO_WHATSAPP_FROM=+14155238886\nPUBLIC_URL=https://a.example\n"
)


@pytest.fixture
def find(tmp_path):
    def found(content="", **environ):
        file = tmp_path / ".env"
        file.write_text(content)
        return mistakes.find(load(environ, file), environ, file)

    return found


@pytest.mark.parametrize(
    "name", ["TELEGRAM_TOKEN", "telegram_api_key", "TELEGRAM_BOT_TOKN", "STREETJACK_TELEGRAM_BOT_TOKEN"]
)
def test_a_token_under_another_name_stops_a_bot_that_would_only_be_a_playground(find, name):
    for [mistake] in (find(f"{name}={TOKEN}"), find(**{name: TOKEN})):
        assert mistake.text.startswith(name)
        assert mistake.text.endswith("did you mean TELEGRAM_BOT_TOKEN?")
        assert mistake.fatal


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("WHATSAPP_DAILY_LIMT=2000", "WHATSAPP_DAILY_LIMIT"),
        ("DAILY_LIMIT=2000", "WHATSAPP_DAILY_LIMIT"),
        ("WHO_MAY_HOTS=123456789", "WHO_MAY_HOST"),
        ("OWNER=123456789", "OWNERS"),
        ("DATABASE_URI=postgres://db/cards", "DATABASE_URL"),
        ("TURN-SECONDS=20", "TURN_SECONDS"),
        (f"TELEGRAM_TOKEN={TOKEN}", "TELEGRAM_BOT_TOKEN"),
    ],
)
def test_a_bot_that_works_without_a_misspelt_setting_is_only_warned(find, line, meant):
    for [mistake] in (find(TWILIO + line), find(TWILIO, **dict([line.split("=")]))):
        assert mistake.text.endswith(f"did you mean {meant}?")
        assert not mistake.fatal
        assert not mistake.harmless


@pytest.mark.parametrize("line", [f"TELEGRAM_TOKEN={TOKEN}", "EDITOR=vi"])
def test_a_spare_line_is_named_and_harmless(find, line):
    [mistake] = find(TELEGRAM + line)
    assert mistake.text.startswith(line.partition("=")[0])
    assert mistake.harmless


def test_another_programs_token_stops_nothing(find):
    [mistake] = find(BOT_TOKEN=TOKEN)
    assert not mistake.fatal


def test_a_hosts_own_variables_are_passed_over(find):
    host = {"DATABASE_USER": "cards", "DATABASE_PORT": "5432", "PGPORT": "5432", "OWNER": "root", "TERM": "xterm"}
    host |= {"TELEGRAM_CHAT_ID": "12345", "TWILIO_API_KEY": "SK1", "GITHUB_TOKEN": "ghp", "PUBLIC_IP": "192.0.2.1"}
    host |= {"DATABASE_PUBLIC_URL": "postgres://db/cards", "API_URL": "https://a.example", "SECONDS": "5", "_": "x"}
    assert find(**host) == []


@pytest.mark.parametrize(
    ("platform", "line"),
    [
        (TELEGRAM, "WHO_MAY_HOST=@dee"),
        (TELEGRAM, "WHO_MAY_HOST=+44 7700 900001"),
        (TELEGRAM, "OWNERS=+44 7700 900001"),
        (TWILIO, "WHO_MAY_HOST=07700 900001"),
        (TWILIO, "WHO_MAY_HOST=55 1234 5678"),
        (TWILIO, "OWNERS=4155550123"),
    ],
)
def test_a_list_that_would_lock_everyone_out_stops_the_start(find, platform, line):
    [mistake] = find(platform + line)
    assert mistake.text.startswith(line.partition("=")[0] + " names nobody")
    assert mistake.fatal


@pytest.mark.parametrize("listed", ["123456789, @mo", "Dee 123456789", "nobody"])
def test_a_list_that_works_in_part_is_only_warned_of(find, listed):
    [mistake] = find(f"{TELEGRAM}WHO_MAY_HOST={listed}")
    assert "WHO_MAY_HOST" in mistake.text
    assert not mistake.fatal


@pytest.mark.parametrize("given", ["WHO_MAY_HOST=nobody", "WHO_MAY_HOST=123456789", f"{TELEGRAM}WHO_MAY_HOST=nobody"])
def test_a_site_where_nobody_can_be_listed_as_a_host_points_to_the_owners_link(find, given):
    [mistake] = find(f"PUBLIC_URL=https://a.example\n{given}")
    assert mistake.harmless
    assert "streetjack owner" in mistake.text


def test_a_public_url_that_ends_in_a_route_is_named(find):
    [mistake] = find(f"{TELEGRAM}PUBLIC_URL=https://a.example/telegram/")
    assert mistake.text.startswith("PUBLIC_URL ends in /telegram")


def test_a_file_that_an_editor_saved_as_text_is_named(tmp_path):
    (tmp_path / ".env.txt").write_text(TELEGRAM)
    [mistake] = mistakes.find(load({}, None), {}, tmp_path / ".env")
    assert mistake.text.endswith(".env.txt isn't read: rename it .env.")


def test_the_example_file_has_every_setting_and_changes_nothing(find):
    example = (ROOT / ".env.example").read_text()
    assert sorted(re.findall(r"(?m)^(\w+)=", example)) == sorted([*mistakes.NAMES, "POSTGRES_PASSWORD"])
    assert load({}, ROOT / ".env.example") == load({}, None)
    assert find(example.replace("POSTGRES_PASSWORD=", "POSTGRES_PASSWORD=x")) == []


def test_the_manual_has_a_row_for_every_setting():
    cells = re.findall(r"(?m)^\| (`[A-Z_]+`(?:, `[A-Z_]+`)*) \|", (ROOT / "docs/configuration.md").read_text("utf-8"))
    assert sorted(re.findall(r"\w+", " ".join(cells))) == sorted(mistakes.NAMES)

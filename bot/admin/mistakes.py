"""Settings that load, but that don't do what the operator meant."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from bot.settings import PEOPLE, Settings, accepts, bare, read_env_file
from bot.support import user_ids

NAMES = tuple(name.upper() for name in Settings.model_fields)
_TOKEN = "TELEGRAM_BOT_TOKEN"
_FOR_COMPOSE = ("POSTGRES_", "COMPOSE_")
_ALIKE = 0.85
_ROUTES = ("/telegram", "/twilio", "/whatsapp")


class Mistake(NamedTuple):
    text: str
    fatal: bool = False  # serving would be of no use
    harmless: bool = False


def find(settings: Settings, environ: Mapping[str, str] = os.environ, env_file: Path = Path(".env")) -> list[Mistake]:
    return [*_names(settings, environ, env_file), *_people(settings), *_public_url(settings)]


def _names(settings: Settings, environ: Mapping[str, str], env_file: Path) -> Iterator[Mistake]:
    in_file = read_env_file(env_file)
    if not env_file.exists() and (saved_as := env_file.with_name(f"{env_file.name}.txt")).exists():
        yield Mistake(f"{saved_as} isn't read: rename it {env_file.name}.")
    for name, value in in_file.items():
        if name.upper() not in NAMES and not name.upper().startswith(_FOR_COMPOSE):
            if meant := _meant(name, value) or _nearest(name, NAMES):
                yield _misspelt(f"{name} in {env_file}", meant, settings, ours=True)
            else:
                yield Mistake(f"{name} in {env_file} is not a setting, so it is ignored.", harmless=True)
    for name, value in environ.items():
        if name.upper() not in NAMES and name not in in_file and (meant := _meant(name, value)):
            yield _misspelt(name, meant, settings, ours=name.upper().startswith(("TEL", "STREETJACK")))


def _misspelt(where: str, meant: str, settings: Settings, *, ours: bool) -> Mistake:
    """Describe a misspelt setting. `ours` is false for a variable that may be another program's."""
    if meant.lower() in settings.model_fields_set:
        return Mistake(f"{where} is not a setting, so it is ignored. {meant} is used.", harmless=True)
    only_a_playground = meant == _TOKEN and not settings.is_public
    return Mistake(f"{where} is not a setting: did you mean {meant}?", fatal=ours and only_a_playground)


def _meant(name: str, value: str) -> str | None:
    """Find a setting with a similar name that would also accept this value, as none would for DATABASE_USER."""
    words = set(re.split(r"[\W_]+", name.upper())) - {"STREETJACK"}
    takers = [each for each in NAMES if bare(value) and accepts(each.lower(), bare(value))]
    shortened = [each for each in takers if len(words) > 1 and words <= set(each.split("_"))]
    if _TOKEN in takers and words & {"TELEGRAM", "TG"}:
        return _TOKEN
    return _nearest(name, takers) or (shortened[0] if len(shortened) == 1 else None)


def _nearest(name: str, names: Sequence[str]) -> str | None:
    given = name.upper().removeprefix("STREETJACK_")
    likeness, nearest = max(((_likeness(given, each), each) for each in names), default=(0, None))
    return nearest if likeness >= _ALIKE else None


def _likeness(given: str, name: str) -> float:
    return 1 if sorted(given) == sorted(name) else SequenceMatcher(None, given, name).ratio()


def _people(settings: Settings) -> Iterator[Mistake]:
    hosts = user_ids.read(settings.who_may_host)
    loosely = {each for each in user_ids.read_loosely(settings.who_may_host) if re.fullmatch(r"\+?[1-9]\d{6,}", each)}
    if settings.public_url and settings.who_may_host and not _may_name_a_host(settings):
        yield Mistake("WHO_MAY_HOST lets only an owner host: open the link from `streetjack owner`.", harmless=True)
    elif settings.who_may_host and not _any_can_write(hosts.ids | loosely, settings):
        # A word such as "nobody" is a way to close the bot to new tables.
        yield _names_nobody("WHO_MAY_HOST", fatal=not settings.who_may_host.isalpha())
    elif hosts.unread:
        yield Mistake(f"Entry {hosts.unread[0]} of WHO_MAY_HOST may name nobody: it must be {PEOPLE}.")
    if settings.owners and not _any_can_write(user_ids.read(settings.owners).ids, settings):
        yield _names_nobody("OWNERS", fatal=True)


def _may_name_a_host(settings: Settings) -> bool:
    """Say whether WHO_MAY_HOST can let anyone in. A guest has no id or number to list."""
    return settings.has_platform and settings.who_may_host.lower() != "nobody"


def _any_can_write(ids: frozenset[str], settings: Settings) -> bool:
    on_telegram = any(each.isdigit() for each in ids)
    on_whatsapp = any(user_ids.phone(each) or each[0].isalpha() for each in ids if not each.isdigit())
    if on_whatsapp and (settings.twilio_account_sid or settings.whatsapp_phone_id):
        return True
    return on_telegram if settings.telegram_bot_token else not settings.has_platform


def _names_nobody(name: str, *, fatal: bool) -> Mistake:
    return Mistake(
        f"{name} names nobody on the platforms that are set up: Telegram needs a user id (digits, not an @name or a "
        "phone number), and WhatsApp a number with + and the country code.",
        fatal,
    )


def _public_url(settings: Settings) -> Iterator[Mistake]:
    if route := next((each for each in _ROUTES if settings.public_url.endswith(each)), None):
        yield Mistake(f"PUBLIC_URL ends in {route}, which the bot adds itself: leave it off, unless a proxy needs it.")

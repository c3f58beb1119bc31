"""Finding a time zone from a city, a country or its own name."""

from functools import cache
from zoneinfo import available_timezones

from anyascii import anyascii
from babel import Locale
from babel.core import get_global

from bot.support.i18n import DEFAULT_LOCALE, current_locale

COMMON = (
    "Europe/London", "Europe/Paris", "Europe/Moscow", "Africa/Lagos", "Asia/Dubai", "America/New_York",
    "America/Los_Angeles", "America/Sao_Paulo", "Pacific/Auckland",
)  # fmt: skip
_COUNTRIES = {"uk": "GB", "england": "GB", "scotland": "GB", "wales": "GB", "britain": "GB", "usa": "US", "us": "US"}
_REGIONS = ("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


def city(zone: str) -> str:
    return _cities(current_locale()).get(zone) or _last_part(zone)


def _last_part(zone: str) -> str:
    return (zone or "UTC").rpartition("/")[2].replace("_", " ")


def matching(text: str, locale: str) -> list[str]:
    """List the zones that a text names. A country may have several."""
    wanted = _plain(text)
    own = (zone for zone, name in _cities(locale).items() if _plain(name) == wanted)
    if found := _by_name().get(wanted) or next(own, None):
        return [found]
    names = (Locale.parse(each).territories.items() for each in (locale, "en"))
    country = _COUNTRIES.get(wanted) or next(
        (code for each in names for code, name in each if _plain(name) == wanted), ""
    )
    return sorted(each for each in get_global("territory_zones").get(country, ()) if _plain(each) in _by_name())


def _plain(text: str) -> str:
    return " ".join(anyascii(text).lower().replace("_", " ").split())


@cache
def _by_name() -> dict[str, str]:
    """Index the zones by name, but for the likes of Etc/GMT+5, whose sign misleads, and GMT, which has no summer."""
    zones = sorted(each for each in available_timezones() if each.partition("/")[0] in _REGIONS or each == "UTC")
    return {_plain(name): zone for zone in zones for name in (zone, _last_part(zone))}


@cache
def _cities(locale: str) -> dict[str, str]:
    """Return the zones' cities, where the language has a name of its own for them."""
    named = Locale.parse(locale).time_zones if locale != DEFAULT_LOCALE else {}
    return {zone: names["city"] for zone, names in named.items() if "city" in names and _plain(zone) in _by_name()}

"""Finding a time zone from a city, a country, an offset or its own name."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from anyascii import anyascii
from babel import Locale
from babel.core import get_global

from bot.crews import gazetteer
from bot.crews.gazetteer import Area
from bot.support.i18n import current_locale, locales
from bot.support.text import folded

COMMON = (
    "Europe/London", "Europe/Paris", "Europe/Moscow", "Africa/Lagos", "Asia/Dubai", "America/New_York",
    "America/Los_Angeles", "America/Sao_Paulo", "Pacific/Auckland",
)  # fmt: skip
_COUNTRIES = {
    "GB": ("uk", "england", "scotland", "wales", "britain", "great britain", "Англия", "Inglaterra"),
    "US": ("usa", "us", "america", "США", "eeuu", "ee uu", "eua", "أمريكا"),
    "AE": ("uae", "ОАЭ", "الإمارات"),
    "SA": ("ksa", "السعودية"),
    "NL": ("holland",),
    "TR": ("turkey",),
}
# People say EST and GMT all year round, so each stands for a place and its summer time.
_CLOCKS = {
    "Europe/London": ("gmt", "bst", "uk", "british"),
    "Europe/Paris": ("cet", "cest"),
    "Europe/Berlin": ("mez", "mesz", "deutscher", "deutsche"),
    "Europe/Moscow": ("msk", "Москве", "московскому"),
    "America/New_York": ("est", "edt", "et", "eastern", "nyc"),
    "America/Chicago": ("cst", "cdt", "ct", "central"),
    "America/Denver": ("mst", "mdt", "mountain"),
    "America/Los_Angeles": ("pst", "pdt", "pt", "pacific"),
    "America/Sao_Paulo": ("brt", "brasilia"),
    "Australia/Sydney": ("aest", "aedt"),
}
_REGIONS = ("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?:[:.]?(\d\d))?", re.ASCII)
_OUTWEIGHS = 10  # a city this many times the size of its namesake is the one that is meant
_BIG = 100_000
_QUARTER = 13  # weeks; every summer time lasts longer


class Place(NamedTuple):
    """A zone to offer. Of cities that share a name, each is told apart by its country, or in the US by its state."""

    zone: str
    country: str = ""
    name: str = ""


def city(zone: str) -> str:
    """Name a zone in the reader's language: by its city, or by a country that has no other zone and a short name."""
    if found := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(found[1]):+}"  # the database's sign is the reverse of the usual one
    country = _sole_zones().get(get_global("zone_aliases").get(zone, zone))
    name = str(Locale.parse(current_locale()).territories.get(country, "")) if zone not in COMMON else ""
    return name if name.isalpha() else _city(zone or "UTC", current_locale())


def label(place: Place) -> str:
    return place.name or Locale.parse(current_locale()).territories.get(place.country) or city(place.zone)


def plainly(text: str) -> list[Place]:
    """Find the zone that a text names beyond doubt."""
    wanted, zone = _plain(text), _by_offset(text) or _by_id().get(text.strip().lower())
    if wanted == "gmt":
        return [Place("Europe/London"), Place("UTC")]
    if not zone and (named := _by_name().get(wanted)) in COMMON:
        zone = named
    return [Place(zone)] if zone else []


def in_a_line(words: str) -> str:
    """Return the zone that words beside a time name, as in "8pm EST" or "8pm Madrid time", or else nothing."""
    return _by_offset(words) or _by_name().get(_plain(words), "")


def matching(text: str, now: float) -> list[Place]:
    """List the places that a text could name, the most people first, and one for each set of clock rules."""
    regions, name = gazetteer.regions(), " ".join(re.findall(r"[\w'’.-]+", text)).strip(".")
    if offset := _minutes_ahead(text):
        ahead = timedelta(minutes=offset)
        zones = {zone for zone in {each.zone for each in regions} if ahead in _rules(zone, now, every=_QUARTER)}
        return _by_population([each for each in regions if each.zone in zones], now)
    if region := _region(name, regions):
        # Washington is a state, and a city somewhere else.
        namesakes = (each for each in gazetteer.called(name) if each.name.lower() == name.lower())
        return _by_population([*region, *(each for each in namesakes if each.population > 5 * _BIG)], now)
    if _plain(name) in _clocks():
        return [Place(_clocks()[_plain(name)])]
    if found := gazetteer.called(name) or _with_its_region(name):
        return _namesakes(name, found, now)
    return [Place(zone)] if (zone := _by_name().get(_plain(name))) else []


def _region(name: str, areas: list[Area]) -> list[Area]:
    """Keep the areas that are in the country or the US state that has this name."""
    country, state = _countries().get(_plain(name)), _us_states().get(_plain(name))
    return [each for each in areas if each.country == country or (each.country, each.state) == ("US", state)]


def _with_its_region(name: str) -> list[Area]:
    """Find a city that is followed by its country or its state, or their code, as in "London, UK"."""
    words = name.split()
    for size in range(1, min(len(words), 4)):
        found, region = gazetteer.called(" ".join(words[:-size])), " ".join(words[-size:])
        if there := _region(region, found) or [each for each in found if region.upper() in (each.country, each.state)]:
            return there
    return []


def _namesakes(name: str, found: list[Area], now: float) -> list[Place]:
    # The list has many old names and nicknames, which must not outweigh a big city's own name.
    own = [each for each in found if _plain(each.name) == _plain(name) and each.population > _BIG]
    least = (own or found)[0].population / _OUTWEIGHS
    rivals = [each for each in found if each.population >= least]
    biggest = {each.zone: each for each in reversed(rivals)}
    distinct = [biggest[zone] for zone in _distinct((each.zone for each in rivals), now)]
    in_country = Counter(each.country for each in distinct)
    return [
        Place(each.zone, each.country)
        if in_country[each.country] == 1
        else Place(each.zone, name=f"{each.name}, {each.state}" if each.country == "US" else "")
        for each in distinct
    ]


def _by_population(areas: list[Area], now: float) -> list[Place]:
    people = Counter[str]()
    for each in areas:
        people[each.zone] += each.population
    return [Place(zone) for zone in _distinct((zone for zone, _ in people.most_common()), now)]


def _distinct(zones: Iterable[str], now: float) -> list[str]:
    """Keep the first zone of each that have the same clocks for the next year."""
    first: dict[tuple[timedelta | None, ...], str] = {}
    for zone in zones:
        first.setdefault(_rules(zone, now), zone)
    return list(first.values())


def _rules(zone: str, now: float, every: int = 1) -> tuple[timedelta | None, ...]:
    """Return a zone's offsets over the next year, at one in `every` so many weeks."""
    start, clocks = datetime.fromtimestamp(now, UTC), ZoneInfo(zone)
    return tuple((start + timedelta(weeks=week)).astimezone(clocks).utcoffset() for week in range(0, 53, every))


def _minutes_ahead(text: str) -> int | None:
    found = _OFFSET.fullmatch(folded(text).replace("−", "-").strip())
    return found and (int(found[2]) * 60 + int(found[3] or 0)) * (1 if found[1] == "+" else -1)


def _by_offset(text: str) -> str:
    """Return the zone that is a whole number of hours from UTC all year round."""
    if (minutes := _minutes_ahead(text)) is None or minutes % 60:
        return ""
    return _by_id().get(f"etc/gmt{-minutes // 60:+}" if minutes else "utc", "")


def _plain(text: str) -> str:
    return " ".join(re.findall(r"[a-z0-9]+", anyascii(folded(text).replace("ة", "ه").replace(".", "")).lower()))


def _city(zone: str, locale: str) -> str:
    return _cities(locale).get(get_global("zone_aliases").get(zone, zone)) or zone.rpartition("/")[2].replace("_", " ")


@cache
def _cities(locale: str) -> dict[str, str]:
    """Return what a language calls the zones' cities, where that isn't the zone's own name."""
    return {zone: names.get("city", "") for zone, names in Locale.parse(locale).time_zones.items()}


@cache
def _by_id() -> dict[str, str]:
    """Index the zones that are places or plain offsets, and not the likes of EST, which has no summer."""
    zones = (each for each in available_timezones() if each.partition("/")[0] in _REGIONS or each.startswith("Etc/GMT"))
    return {zone.lower(): zone for zone in (*zones, "UTC")}


@cache
def _by_name() -> dict[str, str]:
    """Index the zones by their own names, their cities in every language, and what their clocks are called."""
    zones = sorted(each for each in _by_id().values() if not each.startswith("Etc/"))
    cities = {_plain(_city(zone, locale)): zone for locale in reversed(locales()) for zone in zones}
    return cities | {_plain(name): zone for zone in zones for name in (zone, zone.rpartition("/")[2])} | _clocks()


@cache
def _sole_zones() -> dict[str, str]:
    """Return the countries that have one zone, by that zone."""
    return {its[0]: country for country, its in get_global("territory_zones").items() if len(its) == 1}


@cache
def _clocks() -> dict[str, str]:
    return {_plain(name): zone for zone, names in _CLOCKS.items() for name in names}


@cache
def _us_states() -> dict[str, str]:
    return {_plain(each.name): each.state for each in gazetteer.regions() if each.name}


@cache
def _countries() -> dict[str, str]:
    official = (each for locale in locales() for each in Locale.parse(locale).territories.items() if each[0].isalpha())
    informal = ((code, name) for code, names in _COUNTRIES.items() for name in names)
    return {_plain(name): code for code, name in (*official, *informal)}

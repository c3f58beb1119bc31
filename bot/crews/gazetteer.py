"""Looking up cities in GeoNames' list of those with over 15,000 people. `python -m tests.gazetteer` writes the file.

Its lines are searched as bytes, since as objects they would take a second to load and tens of megabytes to hold.
"""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zipfile import ZipFile

from anyascii import anyascii

FILE, CITIES, REGIONS = "gazetteer.zip", "cities.tsv", "regions.tsv"
_SPELLINGS = ("-", " "), (".", ""), ("'", ""), ("’", ""), *zip("ёأإآةى", "еاااهي", strict=True)


class Area(NamedTuple):
    """A city, or all the cities of a country or a US state that are in one zone."""

    name: str  # of the city or the state; empty for a country
    country: str
    state: str  # its code
    zone: str
    population: int


def called(name: str) -> list[Area]:
    """List the cities that have this name in some language, the biggest first."""
    if "|" in name:
        return []
    wanted = spelt(re.sub(r"(?i)^st\b\.? ?", "saint ", name))
    is_latin = all(char < "\u0250" for char in wanted)
    spellings = {each for each in (spelt(name), wanted, anyascii(wanted) if is_latin else wanted) if each}
    cities = _read(CITIES)  # each line ends with all of its city's names, between bars
    hits = (hit.start() for each in spellings for hit in re.finditer(re.escape(f"|{each}|".encode()), cities))
    starts = sorted({cities.rfind(b"\n", 0, each) + 1 for each in hits})
    return [_area(cities[start : cities.index(b"\n", start)]) for start in starts]


@cache
def regions() -> list[Area]:
    return [*map(_area, _read(REGIONS).splitlines())]


def spelt(name: str) -> str:
    """Spell a name as the file does."""
    name = name.lower()
    for old, new in _SPELLINGS:
        name = name.replace(old, new)
    return name


def _area(line: bytes) -> Area:
    name, country, state, zone, population, *_ = line.decode().split("\t")
    return Area(name, country, state, zone, int(population))


@cache
def _read(part: str) -> bytes:
    with (files("bot.crews") / FILE).open("rb") as file, ZipFile(file) as archive:
        return archive.read(part)

"""Translation. Words are put together inside `reading`, once it is known who they are for.

A message is a whole sentence with named values. `<b>` and `<code>` in it become marks, and whole numbers among its
values are written as the reader's locale writes them.
"""

import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date, datetime
from decimal import Decimal
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import Any

from babel import Locale
from babel.dates import format_skeleton, format_time, get_day_names
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from bot.support.text import folded, from_tags

DEFAULT_LOCALE = "en"
CATALOGUES = Path(__file__).parents[1] / "locales"
_TEMPLATE = CATALOGUES / "messages.pot"
_locale = ContextVar("locale", default=DEFAULT_LOCALE)


@contextmanager
def reading(locale: str) -> Iterator[None]:
    """Translate into this locale inside the block. One with no catalogue reads English."""
    token = _locale.set(known_locale(locale))
    try:
        yield
    finally:
        _locale.reset(token)


def known_locale(locale: str) -> str:
    return locale if locale in _translations() else DEFAULT_LOCALE


def locales() -> list[str]:
    return list(_translations())


def current_locale() -> str:
    return _locale.get()


def closest_locale(*tags: str) -> str | None:
    """Return the locale for the first tag that has one: `es-419` reads `es`, and `pt` reads `pt_BR`."""
    by_tag = {each.partition("_")[0]: each for each in reversed(locales())} | {each.lower(): each for each in locales()}
    spelt = (tag.lower().replace("-", "_") for tag in tags)
    return next(filter(None, (by_tag.get(tag) or by_tag.get(tag.partition("_")[0]) for tag in spelt)), None)


def language_name(locale: str) -> str:
    """Name a language in that language."""
    return str(Locale.parse(locale).language_name).capitalize()


def locale_named(name: str) -> str | None:
    """Find a locale by its name in that language, or in any other that the bot speaks."""
    return _by_name().get(folded(name).strip(" .!¡"))


@cache
def _by_name() -> dict[str, str]:
    languages = {each: Locale.parse(each).language for each in reversed(locales())}
    names = (Locale.parse(reader).languages for reader in locales())
    return {folded(known[language]): each for known in names for each, language in languages.items()}


@cache
def is_right_to_left(locale: str) -> bool:
    return Locale.parse(known_locale(locale)).text_direction == "rtl"


def translated(message: str, locale: str) -> str:
    """Translate a text that has no values, and may or may not be in the catalogue."""
    return _translations()[known_locale(locale)].gettext(message)


def _(message: str, /, **values: object) -> str:
    return _fill(_translations()[_locale.get()].gettext(message), values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """Translate English that means different things in different places."""
    return _fill(_translations()[_locale.get()].pgettext(context, message), values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> str:
    """Translate a message with a plural. It may use the number as `{n}`."""
    return _fill(_translations()[_locale.get()].ngettext(singular, plural, n), {"n": n, **values})


def N_(message: str) -> str:
    """Marks a message for the catalogue, where it is translated later by `_`."""
    return message


def number(value: int, *, signed: bool = False) -> str:
    return _number(value, signed, _locale.get())


def date_words(moment: datetime, skeleton: str = "MMMEd") -> str:
    """Word a date: by default, a weekday, a day and a month."""
    return format_skeleton(skeleton, moment.replace(tzinfo=None), locale=_locale.get())


def time_words(moment: datetime) -> str:
    return format_time(moment.time(), "short", locale=_locale.get()).replace("\u202f", " ")


def weekday_name(moment: date) -> str:
    return str(get_day_names("wide", locale=_locale.get())[moment.weekday()])


def money(amount: Decimal) -> str:
    """Format an amount with no sign, since the bot isn't told the operator's currency."""
    return format_decimal(amount, "#,##0.00####", locale=_locale.get())


@cache
def typed_words() -> Mapping[str, Mapping[str, Any]]:
    """Load each locale's `.toml`."""
    return {path.stem: tomllib.loads(path.read_text("utf-8")) for path in CATALOGUES.glob("*.toml")}


def in_own_words(move: str) -> str:
    """Rewrite a typed move with the reader's words for draw, end, last and the suits: the first in their file."""
    own = _own_words(_locale.get())
    return " ".join(own.get(word, word) for word in move.split(" "))


def crew_word(english: str) -> str:
    """Return the reader's word for one that follows `/crew`: the first in their file."""
    return str(typed_words().get(_locale.get(), {}).get("crew", {}).get(english, [english])[0])


@cache
def _own_words(locale: str) -> dict[str, str]:
    english, own = typed_words()[DEFAULT_LOCALE], typed_words().get(locale, {})
    tables = {"kinds": ("draw", "end", "last"), "suits": "cdhs"}
    listed = ((table, key) for table, keys in tables.items() for key in keys if key in own.get(table, {}))
    return {english[table][key][0]: own[table][key][0] for table, key in listed}


@cache
def page_words(locale: str) -> dict[str, str]:
    """Return the messages of the live table's scripts that this locale translates, by their English."""
    translations = _translations().get(locale, NullTranslations())
    return {each: words for each in _scripts_messages() if (words := translations.gettext(each)) != each}


@cache
def _scripts_messages() -> list[str]:
    template = read_po(BytesIO(_TEMPLATE.read_bytes()))
    return [str(each.id) for each in template if any(path.endswith(".js") for path, _line in each.locations)]


@lru_cache(maxsize=4096)
def _number(value: int, signed: bool, locale: str) -> str:
    return ("+" if signed and value >= 0 else "") + format_decimal(value, locale=locale)


def _fill(message: str, values: dict[str, object]) -> str:
    for key, value in values.items():
        if isinstance(value, int):
            values[key] = number(value)
    return from_tags(message).format_map(values)


@cache
def _translations() -> dict[str, NullTranslations]:
    """Load the catalogues. They are compiled in memory, so a `.po` file works however the bot was installed."""
    found = {DEFAULT_LOCALE: NullTranslations()}
    for path in sorted(CATALOGUES.glob("*.po")):
        compiled = BytesIO()
        write_mo(compiled, read_po(BytesIO(path.read_bytes())))
        found[path.stem] = GNUTranslations(BytesIO(compiled.getvalue()))
    return found

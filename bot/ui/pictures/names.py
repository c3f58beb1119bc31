"""Players' names, in their own script. A name that the fonts can't spell is written in Latin letters."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from math import ceil, sqrt
from pathlib import Path
from typing import NamedTuple

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont, features

from bot.support.text import shorten
from bot.ui.pictures.palette import Colour
from bot.ui.pictures.pen import Align, put

KEPT = 1024  # names as drawn, of 5 to 10 KB each

_FOLDER = Path(__file__).with_name("fonts")
_LATIN = "NotoSans"
_UNSHAPED = {_LATIN + script for script in ("", "Armenian", "Ethiopic", "Georgian", "JP", "KR", "SC", "TC")}
_FONT_SIZE, _CAPITAL = 56, 40
_HEIGHT = 120  # with space for the vowels that some scripts stack above and below
_JOINERS = "\u200c\u200d"
_LONGEST_SPELLING = 20


class Run(NamedTuple):
    """Letters of one font."""

    text: str
    font: Path


def can_shape() -> bool:
    """Say whether letters can be joined and reordered, for which Pillow needs the system's FriBiDi."""
    return bool(features.check_feature("raqm"))


def write_name(
    canvas: Image.Image,
    name: str,
    x: float,
    y: float,
    size: int,
    colour: Colour,
    max_width: int,
    align: Align = "centre",
) -> None:
    """Write a name. `size` is the height of a capital, and `y` its middle."""
    put(canvas, mask_of(name, size, max_width), x, y, colour, align)


@lru_cache(maxsize=KEPT)
def mask_of(name: str, size: int, max_width: int) -> Image.Image:
    """Make a mask of a name. One that is too wide is both condensed and shrunk."""
    line = _line(spelling(name))
    width, height = (side * size / _CAPITAL for side in line.size)
    squeeze = min(1, max_width / width)
    return line.resize((max(1, round(width * squeeze)), ceil(height * sqrt(squeeze))), Image.Resampling.HAMMING)


def spelling(name: str) -> str:
    """Return the letters to draw. Ornate ones become plain, and emoji are left out unless they are the whole name."""
    plain = "".join(char if _font_with(char) else unicodedata.normalize("NFKC", char) for char in name)
    kept = "".join(char for char in plain if _font_with(char) or char.isalnum() or char in " " + _JOINERS)
    kept = " ".join(kept.split()).strip(" " + _JOINERS)
    has_letters = any(char.isalpha() for char in kept)
    if (has_letters or kept == name) and all(_font_with(char) for char in kept if char.isalnum()):
        return kept
    said = "".join(char for char in plain if not has_letters or unicodedata.category(char)[0] != "S")
    words = anyascii(said).replace(":", " ").replace("_", " ").split()  # an emoji comes back as :its_name:
    return shorten(" ".join(words), _LONGEST_SPELLING) or "?"


def runs(text: str) -> list[Run]:
    """Split a text into runs of one font, from left to right. The shaper orders the letters within each."""
    found: list[Run] = []
    for char in unicodedata.normalize("NFC", text):
        font = _font_with(char)
        if found and (font is None or _has(found[-1].font, char)):
            found[-1] = Run(found[-1].text + char, found[-1].font)
        elif font:
            found.append(Run(char, font))
    ways = [list(alike)[:: -1 if leftward else 1] for leftward, alike in groupby(found, lambda run: _is_rtl(run.text))]
    return [run for way in ways[:: -1 if _is_rtl(text) else 1] for run in way]


def _is_rtl(text: str) -> bool:
    return next((kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")), "L") != "L"


def _line(text: str) -> Image.Image:
    shaped = can_shape()
    direction = ("rtl" if _is_rtl(text) else "ltr") if shaped else None
    pieces = [(run.text, _font(run.font, shaped)) for run in runs(text)]
    widths = [font.getlength(letters, direction=direction) for letters, font in pieces]
    line, x = Image.new("L", (ceil(sum(widths)) + 2 * _FONT_SIZE, _HEIGHT)), float(_FONT_SIZE)
    for (letters, font), width in zip(pieces, widths, strict=True):
        ImageDraw.Draw(line).text((x, (_HEIGHT + _CAPITAL) // 2), letters, 255, font, "ls", direction=direction)
        x += width
    left, _, right, _ = line.getbbox() or (0, 0, 1, 0)
    return line.crop((left, 0, right, _HEIGHT))


@cache
def _fonts(shaped: bool) -> list[Path]:
    usable = (file for file in _FOLDER.glob("*.?tf") if shaped or file.stem in _UNSHAPED)
    return sorted(usable, key=lambda file: file.stem)  # Latin first


@cache
def _font(file: Path, shaped: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.FreeTypeFont(
        file, _FONT_SIZE, layout_engine=ImageFont.Layout.RAQM if shaped else ImageFont.Layout.BASIC
    )


def _font_with(char: str) -> Path | None:
    return next((file for file in _fonts(can_shape()) if _has(file, char)), None)


@lru_cache(maxsize=8192)
def _has(file: Path, char: str) -> bool:
    """Say whether a font has a letter. These fonts have no box for a missing one: it leaves no ink."""
    _, top, _, bottom = _font(file, False).getbbox(char, anchor="ls")
    return bottom > top and char not in _JOINERS

"""Bold lettering from the font inside Pillow. Sizes are the height of a capital, in pixels."""

from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from bot.ui.pictures.names import mask_of
from bot.ui.pictures.palette import Colour
from bot.ui.pictures.pen import Align, put

_FONT_SIZE = 96
_BOLD = 3  # the font has one weight, so its outline is thickened
_CAPITAL = 74
_MARGIN = 20  # above and below the capitals, for commas and the tail of a Q
_TRACKING = 4


@cache
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(_FONT_SIZE)


@lru_cache(maxsize=128)
def _glyph(letter: str) -> Image.Image:
    sheet = Image.new("L", (_FONT_SIZE * 3 // 2, _CAPITAL + 2 * _MARGIN))
    baseline = (_MARGIN, _MARGIN + _CAPITAL - _BOLD)
    ImageDraw.Draw(sheet).text(baseline, letter, 255, _font(), "ls", stroke_width=_BOLD)
    left, _, right, _ = sheet.getbbox() or (0, 0, _FONT_SIZE // 5, 0)
    return sheet.crop((left - _TRACKING, 0, right + _TRACKING, sheet.height))


@lru_cache(maxsize=2048)
def lettering(text: str, size: int, max_width: int = 900) -> Image.Image:
    """Make a mask of the text, condensed if it would be wider than `max_width`."""
    if any(letter.isalpha() and not letter.isascii() for letter in text):
        return mask_of(text, size, max_width)  # the font has no others
    glyphs = [_glyph(letter) for letter in text or " "]
    line = Image.new("L", (sum(glyph.width for glyph in glyphs), glyphs[0].height))
    x = 0
    for glyph in glyphs:
        line.paste(glyph, (x, 0))
        x += glyph.width
    scale = size / _CAPITAL
    width = max(1, min(max_width, round(line.width * scale)))
    return line.resize((width, round(line.height * scale)), Image.Resampling.HAMMING)


def write(
    canvas: Image.Image,
    text: str,
    x: float,
    y: float,
    size: int,
    colour: Colour,
    max_width: int = 900,
    align: Align = "centre",
) -> int:
    """Write a text and return its width. `y` is the middle of the capitals."""
    return put(canvas, lettering(text, size, max_width), x, y, colour, align)

"""Every game's scenes, as JPEGs.

Telegram and WhatsApp turn any photo into one, and it is encoded in half the time of the quickest PNG.
"""

import os
from concurrent.futures import ThreadPoolExecutor

from PIL import Image

from bot.games.classic.picture import paint_classic
from bot.games.street.pictures.hand import paint_hand
from bot.games.street.pictures.table import paint_table
from bot.support.i18n import DEFAULT_LOCALE, is_right_to_left, reading
from bot.support.scenes import BracketScene, ClassicScene, HandScene, Scene, TableScene
from bot.tournament.picture import paint_bracket
from bot.ui.pictures.names import can_shape

_QUALITY = 90
_READERS = ThreadPoolExecutor(thread_name_prefix="jpeg")


def paint(scene: Scene, locale: str = DEFAULT_LOCALE) -> bytes:
    """Paint a scene as a JPEG. Any thread may: cached sprites are only read, and each call has its own canvas."""
    can_be_lettered = can_shape() or not is_right_to_left(locale)
    with reading(locale if can_be_lettered else DEFAULT_LOCALE):
        return _encoded(canvas_of(scene))


def _encoded(canvas: Image.Image) -> bytes:
    """Encode through a pipe. Pillow holds up every other thread while it writes to memory, and a disk may be full."""
    readable, writable = os.pipe()
    with os.fdopen(writable, "wb") as sink:
        jpeg = _READERS.submit(_read, readable)
        canvas.save(sink, "JPEG", quality=_QUALITY)
    return jpeg.result()


def _read(descriptor: int) -> bytes:
    with os.fdopen(descriptor, "rb") as source:
        return source.read()


def canvas_of(scene: Scene) -> Image.Image:
    """Paint a scene in RGB."""
    match scene:
        case HandScene():
            return paint_hand(scene)
        case TableScene():
            return paint_table(scene)
        case ClassicScene():
            return paint_classic(scene)
        case BracketScene():
            return paint_bracket(scene)

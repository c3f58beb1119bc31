"""Every game's scenes, as JPEGs.

Telegram and WhatsApp turn any photo into one, and it is encoded in half the time of the quickest PNG.
"""

from io import BytesIO

from PIL import Image

from bot.games.classic.picture import paint_classic
from bot.games.street.pictures.hand import paint_hand
from bot.games.street.pictures.table import paint_table
from bot.support.i18n import DEFAULT_LOCALE, is_right_to_left, reading
from bot.support.scenes import BracketScene, ClassicScene, HandScene, Scene, TableScene
from bot.tournament.picture import paint_bracket
from bot.ui.pictures.names import can_shape

_QUALITY = 90


def paint(scene: Scene, locale: str = DEFAULT_LOCALE) -> bytes:
    """Paint a scene as a JPEG. Any thread may: cached sprites are only read, and each call has its own canvas."""
    can_be_lettered = can_shape() or not is_right_to_left(locale)
    with reading(locale if can_be_lettered else DEFAULT_LOCALE):
        canvas, file = canvas_of(scene), BytesIO()
    canvas.save(file, "JPEG", quality=_QUALITY)
    return file.getvalue()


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

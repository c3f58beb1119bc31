"""Scenes as PNGs. Pillow's own font and drawn shapes are all they need."""

from bot.scenes import BracketScene, ClassicScene, HandScene, Scene, TableScene
from bot.screens.pictures.bracket import draw_bracket
from bot.screens.pictures.classic import draw_classic
from bot.screens.pictures.hand import draw_hand
from bot.screens.pictures.palette import encode
from bot.screens.pictures.table import draw_table

__all__ = ["draw"]


def draw(scene: Scene) -> bytes:
    """Safe from any thread: cached sprites are only ever read, and each call paints its own canvas."""
    match scene:
        case HandScene():
            return encode(draw_hand(scene))
        case TableScene():
            return encode(draw_table(scene))
        case ClassicScene():
            return encode(draw_classic(scene))
        case BracketScene():
            return encode(draw_bracket(scene))

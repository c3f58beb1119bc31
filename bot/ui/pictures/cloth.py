"""The felt, and the wooden rail round it."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.ui.pictures.palette import BLACK, GOLD, WOOD, felt, mix
from bot.ui.pictures.pen import Box, Pen

WIDTH = 900

# An ordered dither hides the steps between shades, looks woven and, unlike noise, compresses well.
_WEAVE = bytes((0, 4, 1, 5, 6, 2, 7, 3, 1, 5, 0, 4, 7, 3, 6, 2))
_LEVELS = 8


def cloth(height: int, brightest: int = 31) -> Image.Image:
    """Make the felt, lit from above the middle."""
    light = Image.radial_gradient("L").point(lambda far: brightest * _LEVELS * (1 - (far / 255) ** 1.7 / 2))
    light = light.resize((WIDTH, height), Image.Resampling.BILINEAR, (8, 24, 248, 248))
    rows = b"".join(_WEAVE[row * 4 : row * 4 + 4] * (WIDTH // 4) for row in range(4))
    weave = Image.frombytes("L", light.size, rows * (height // 4 + 1))
    shades = ImageChops.add(light, weave)
    shades.putpalette([part for level in range(256) for part in felt(level // _LEVELS)])
    return shades.convert("RGB")


def railed(height: int, box: Box, radius: int) -> Image.Image:
    """Make a table seen from above, on a dark floor. It may run off the canvas."""
    left, top, right, bottom = box
    pen = Pen(WIDTH, height, zoom=2)
    rings = ((0, mix(WOOD, BLACK, 0.5)), (3, mix(WOOD, BLACK, 0.125)), (7, WOOD), (15, mix(WOOD, BLACK, 0.25)))
    for inset, colour in (*rings, (22, mix(GOLD, WOOD, 0.5))):
        pen.box((left + inset, top + inset, right - inset, bottom - inset), radius - inset, colour)
    opening = Image.new("L", (WIDTH * 2, height * 2))
    inner = (2 * (left + 25), 2 * (top + 25), 2 * (right - 25), 2 * (bottom - 25))
    ImageDraw.Draw(opening).rounded_rectangle(inner, 2 * (radius - 25), 255)
    opening = opening.reduce(2)
    surface = cloth(height)
    surface.paste(BLACK, (0, 0), ImageChops.invert(opening).filter(ImageFilter.BoxBlur(12)))
    floor, rail = cloth(height, 13), pen.finish()
    floor.paste(BLACK, (0, 8), rail.getchannel("A").filter(ImageFilter.BoxBlur(12)))
    floor.paste(rail, (0, 0), rail)
    return Image.composite(surface, floor, opening)

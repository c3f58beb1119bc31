"""Classic Blackjack: the dealer above, and a grid of hands that tightens as it fills."""

from functools import cache
from math import ceil
from typing import NamedTuple

from PIL import Image

from bot.support.i18n import _, number
from bot.support.scenes import MOST_NAMED_BOXES, BoxScene, ClassicScene
from bot.ui.pictures.badges import plate, seat_disc, tag
from bot.ui.pictures.cards import BACK, BLANK, lay
from bot.ui.pictures.cloth import WIDTH, railed
from bot.ui.pictures.faces import card_height, index_width
from bot.ui.pictures.icons import chip
from bot.ui.pictures.lettering import write
from bot.ui.pictures.names import write_name
from bot.ui.pictures.palette import (
    BLUE,
    CORAL,
    GOLD,
    INK,
    LINE,
    MINT,
    MUTED,
    PANEL,
    PAPER,
    RED,
    SEATS,
    Colour,
    felt,
)
from bot.ui.pictures.pen import place

HEIGHT = 800
_MARGIN = 12
_GAP = 8
_WIDTHS = (150, 124, 104, 68, 50, 40)  # few, so that the sprites are shared
_TOTAL_COLOURS = {"": PAPER, "bust": CORAL, "blackjack": GOLD}
_CHIPS = ((500, SEATS[2]), (100, INK), (50, RED), (0, BLUE))


class Grid(NamedTuple):
    columns: int
    rows: int
    card: int  # a player's card's width
    text: int
    dealer: int  # the dealer's card's width

    @property
    def spacious(self) -> bool:
        """Say whether the name and the total get a line of their own."""
        return self.columns * self.rows <= MOST_NAMED_BOXES


class Cell(NamedTuple):
    x: int
    y: int
    width: int
    height: int


_GRIDS = (
    Grid(1, 1, 150, 38, 150),
    Grid(2, 1, 150, 36, 150),
    Grid(3, 1, 124, 32, 150),
    Grid(2, 2, 104, 28, 124),
    Grid(3, 2, 104, 28, 124),
    Grid(3, 3, 68, 23, 104),
    Grid(4, 3, 68, 23, 104),
    Grid(4, 4, 68, 22, 104),
    Grid(5, 5, 50, 20, 104),
    Grid(6, 6, 40, 18, 104),
)


def arrange(count: int) -> tuple[Grid, list[Cell]]:
    grid = next((each for each in _GRIDS if count <= each.columns * each.rows), _GRIDS[-1])
    top = card_height(grid.dealer) + (110 if grid.rows == 1 else 40)
    rows = max(1, ceil(count / grid.columns))
    across = min(520, (WIDTH - 2 * _MARGIN) // grid.columns)
    space = HEIGHT - 28 - top
    down = min(space // rows, card_height(grid.card) + grid.text * (5 if grid.spacious else 3))
    cells = []
    for index in range(count):
        row, column = divmod(index, grid.columns)
        in_row = min(grid.columns, count - row * grid.columns)
        x = WIDTH // 2 + (2 * column - in_row + 1) * across // 2
        y = top + space // 2 + (2 * row - rows + 1) * down // 2
        cells.append(Cell(x, y, across - _GAP, down - _GAP))
    return grid, cells


@cache
def backdrop() -> Image.Image:
    return railed(HEIGHT, (-28, -200, WIDTH + 28, HEIGHT + 4), 70)


def paint_classic(scene: ClassicScene) -> Image.Image:
    canvas = backdrop().copy()
    grid, cells = arrange(len(scene.boxes))
    _dealer(canvas, scene, grid)
    for box, cell in zip(scene.boxes, cells, strict=True):
        fill, edge = (felt(18), LINE) if grid.spacious else (PANEL, None)
        size = cell.width, cell.height
        plate(canvas, cell.x, cell.y, size, grid.text * 2 // 3, fill, GOLD if box.active else edge)
        (_spacious_box if grid.spacious else _tight_box)(canvas, box, grid, cell)
    return canvas


def _dealer(canvas: Image.Image, scene: ClassicScene, grid: Grid) -> None:
    top = 44 if grid.rows == 1 else 22
    y = top + card_height(grid.dealer) // 2
    _row(canvas, scene.dealer + ((BACK,) if len(scene.dealer) == 1 else ()), WIDTH // 2, y, grid.dealer, 450)
    write(canvas, _("DEALER"), 116, y - 24, 30, GOLD)
    write(canvas, _("STANDS ON 17"), 116, y + 22, 19, MUTED, 190)
    if total := scene.dealer_total.upper():
        size = 44 if len(total) <= 2 else 34 if len(total) <= 4 else 21 if len(total) > 7 else 27
        tag(canvas, total, WIDTH - 114, y, size, PANEL, _TOTAL_COLOURS[scene.dealer_fate])
    if grid.rows == 1:
        write(canvas, _("BLACKJACK PAYS 3 TO 2"), WIDTH // 2, top + card_height(grid.dealer) + 52, 24, MUTED)


def _row(canvas: Image.Image, names: tuple[str, ...], x: int, y: int, widest: int, space: int) -> None:
    """Paint overlapping cards, shrunk until every index shows. Failing that, fold the earliest into a count."""
    for width in (each for each in _WIDTHS if each <= widest):
        most = (space - width) // index_width(width) + 1
        if len(names) <= most:
            break
    top = y - card_height(width) // 2
    folded = len(names) - most + 1 if len(names) > most else 0
    shown = (BLANK, *names[folded:]) if folded else names
    step = min(width * 0.7, (space - width) / max(1, len(shown) - 1))
    left = x - (width + step * (len(shown) - 1)) / 2
    for index, name in enumerate(shown):
        lay(canvas, name, round(left + index * step), top, width, "dim" if name == BLANK else "plain")
    if folded:
        strip = index_width(width)
        write(canvas, f"+{folded}", left + strip / 2, top + width * 0.7, strip * 2 // 3, INK, strip - 2)


def _spacious_box(canvas: Image.Image, box: BoxScene, grid: Grid, cell: Cell) -> None:
    size, pad = grid.text, grid.text // 2
    left, right = cell.x - cell.width // 2 + pad, cell.x + cell.width // 2 - pad
    height = card_height(grid.card)
    reach = (cell.height + height) // 4
    _row(canvas, box.cards, cell.x, cell.y, grid.card, right - left)
    badge = size * 3 // 2
    space, y = right - left - badge - pad, cell.y - reach
    taken = write(canvas, box.total.upper(), right, y, size, _TOTAL_COLOURS[box.fate], (right - left) // 2, "right")
    write_name(canvas, box.name or str(box.seat), left, y, size * 4 // 5, MINT, right - left - taken - pad, "left")
    y, small = cell.y + reach, size * 9 // 10
    place(canvas, chip(size * 4 // 3, _chip_colour(box.bet)), left + badge // 2, y)
    taken = write(canvas, number(box.bet), left + badge + size // 6, y, small, PAPER, space // 2, "left")
    if box.net is not None:
        words = number(box.net, signed=True) if box.net else _("PUSH")
        write(canvas, words, right, y, small, _net_colour(box.net), space - taken, "right")


def _tight_box(canvas: Image.Image, box: BoxScene, grid: Grid, cell: Cell) -> None:
    """Paint a box with one line under its cards, where the result takes the place of the bet."""
    size = grid.text
    left, right = cell.x - cell.width // 2 + 5, cell.x + cell.width // 2 - 5
    height, badge = card_height(grid.card), size * 4 // 3
    spare = (cell.height - height - badge) // 3
    top = cell.y - cell.height // 2 + spare + 1
    _row(canvas, box.cards, cell.x, top + height // 2, grid.card, right - left)
    y = top + height + spare + badge // 2
    seat_disc(canvas, box.seat, left + badge // 2, y, badge)
    total = box.short_total or box.total
    space = right - left - badge - 10
    space -= write(canvas, total, left + badge + 3, y, size, _TOTAL_COLOURS[box.fate], space * 9 // 20, "left")
    if box.net is None:
        taken = write(canvas, _short(box.bet), right, y, size, GOLD, space - size, "right")
        place(canvas, chip(size, _chip_colour(box.bet)), right - taken - size // 2 - 1, y)
    else:
        words = ("+" if box.net > 0 else "-") + _short(abs(box.net)) if box.net else _("PUSH")
        write(canvas, words, right, y, size, _net_colour(box.net), space, "right")


def _short(chips: int) -> str:
    """Write an amount briefly but never rounded: `1.5k`, but `1502`."""
    return f"{chips / 1000:g}k" if chips >= 1000 and chips % 100 == 0 else str(chips)


def _net_colour(net: int) -> Colour:
    return MINT if net > 0 else CORAL if net < 0 else MUTED


def _chip_colour(bet: int) -> Colour:
    return next(colour for least, colour in _CHIPS if bet >= least)

"""A knockout, left to right: each table is a plate of names, joined to the table its winner goes on to."""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from PIL import Image

from bot.support.i18n import _
from bot.support.scenes import BracketScene, HeatScene
from bot.ui.pictures.badges import plate, tag
from bot.ui.pictures.cloth import WIDTH, cloth
from bot.ui.pictures.icons import trophy
from bot.ui.pictures.lettering import write
from bot.ui.pictures.names import write_name
from bot.ui.pictures.palette import GOLD, INK, LINE, MUTED, PANEL, PAPER, Colour
from bot.ui.pictures.pen import place

HEIGHT = 720
_HEADER = 62
_SEATS = 4
_MARGIN = 14

Stage = tuple[HeatScene, ...]
Names = Callable[[int], str]


class Style(NamedTuple):
    """How a stage's plates are drawn."""

    columns: int
    text: int


_WIDTHS = {1: (420,), 2: (380, 380), 3: (316, 224, 224)}  # by the number of stages


def onward(stage: Stage, following: Stage) -> list[int | None]:
    """List the table that each winner goes to: where they sit if they are drawn, or else an even share, in order."""
    seated = {entrant: index for index, heat in enumerate(following) for entrant in heat.entrants}
    alive = [index for index, heat in enumerate(stage) if heat.winner is not None or not heat.done]
    each, over = divmod(len(alive), len(following))
    shares = [table for table in range(len(following)) for _ in range(each + (table < over))]
    planned = dict(zip(alive, shares, strict=True))
    return [seated[heat.winner] if heat.winner in seated else planned.get(index) for index, heat in enumerate(stage)]


@cache
def backdrop() -> Image.Image:
    canvas = cloth(HEIGHT)
    canvas.paste(PANEL, (0, 0, WIDTH, _HEADER - 2))
    canvas.paste(GOLD, (0, _HEADER - 2, WIDTH, _HEADER))
    return canvas


def paint_bracket(scene: BracketScene) -> Image.Image:
    canvas = backdrop().copy()
    stages = [stage for stage in scene.stages if stage]
    if not stages:
        return canvas

    def name(entrant: int) -> str:
        return scene.names[entrant - 1] if scene.names else str(entrant)

    widths = _WIDTHS[len(stages)]
    gap = (WIDTH - 2 * _MARGIN - sum(widths)) // max(1, len(stages) - 1)
    left = (WIDTH - sum(widths) - gap * (len(stages) - 1)) // 2
    columns = [left + sum(widths[:index]) + gap * index + width // 2 for index, width in enumerate(widths)]
    styles = [Style(2, 17) if len(stage) > _SEATS else Style(1, 20 if len(stage) > 2 else 26) for stage in stages]
    space = HEIGHT - _HEADER - 12
    rows = [[_HEADER + 6 + space * (2 * row + 1) // (2 * len(stage)) for row in range(len(stage))] for stage in stages]
    seats = [[_SEATS] * len(stages[0])]
    for index, (stage, following) in enumerate(pairwise(stages)):
        targets = onward(stage, following)
        seats.append([targets.count(table) for table in range(len(following))])
        # Decided lines go last, to lie over the trunk that they share with the others.
        for heat, y, target in sorted(zip(stage, rows[index], targets, strict=True), key=lambda each: each[0].done):
            if target is not None:
                start = columns[index] + widths[index] // 2
                ends = start, y, start + gap, rows[index + 1][target]
                _link(canvas, *ends, 10 * (2 * target - len(following) + 1) // 2, GOLD if heat.done else MUTED)
    for index, (stage, x) in enumerate(zip(stages, columns, strict=True)):
        title = _("FINAL") if index == len(stages) - 1 else _("STAGE {stage}", stage=index + 1)
        write(canvas, title, x, _HEADER // 2, 26, GOLD if any(heat.entrants for heat in stage) else MUTED)
        for heat, y, expected in zip(stage, rows[index], seats[index], strict=True):
            _heat(canvas, heat, name, x, y, styles[index], widths[index], expected)
    _prize(canvas, stages[-1][0], name, columns[-1], rows[-1][0], styles[-1], widths[-1])
    return canvas


def _link(canvas: Image.Image, x: int, y: int, to_x: int, to_y: int, stagger: int, colour: Colour) -> None:
    trunk = (x + to_x) // 2 + stagger
    canvas.paste(colour, (x, y - 2, trunk + 2, y + 2))
    canvas.paste(colour, (trunk - 2, min(y, to_y), trunk + 2, max(y, to_y)))
    canvas.paste(colour, (trunk - 2, to_y - 2, to_x, to_y + 2))


def _heat(
    canvas: Image.Image, heat: HeatScene, names: Names, x: int, y: int, style: Style, width: int, expected: int
) -> None:
    count = len(heat.entrants) or expected
    columns = style.columns if count > 1 else 1
    rows, line, across = max(1, ceil(count / columns)), style.text * 7 // 4, (width - 12) // columns
    playing = bool(heat.entrants) and not heat.done
    plate(canvas, x, y, (width, rows * line + 12), 14, PANEL, MUTED if playing else None)
    for index in range(count):
        row, column = divmod(index, columns)
        at = x + (2 * column - columns + 1) * across // 2, y + (2 * row - rows + 1) * line // 2
        if heat.entrants:
            won = heat.entrants[index] == heat.winner
            if won:
                plate(canvas, *at, (across, line), 10, GOLD)
            ink = INK if won else MUTED if heat.done else PAPER
            write_name(canvas, names(heat.entrants[index]), *at, style.text, ink, across - 12)
        elif not heat.done:
            write(canvas, "?", *at, style.text, LINE)


def _prize(canvas: Image.Image, final: HeatScene, names: Names, x: int, y: int, style: Style, width: int) -> None:
    clear = _SEATS * style.text * 7 // 8 + 14
    place(canvas, trophy(180, PANEL if final.winner is None else GOLD), x, y - clear - 90)
    if final.winner is not None:
        tag(canvas, _("CHAMPION"), x, y + clear + 30, 24, PANEL, GOLD)
        plate(canvas, x, y + clear + 106, (width, 84), 24, GOLD, PAPER)
        write_name(canvas, names(final.winner), x, y + clear + 106, 36, INK, width - 28)
    elif final.done:
        tag(canvas, _("NO WINNER"), x, y + clear + 30, 24, PANEL, MUTED)

"""A tournament's bracket on the live table."""

import math

from bot.support.i18n import _
from bot.support.text import render
from bot.table.model import Phase
from bot.tournament.screens import TABLE_SIZE, waiting_for
from bot.tournament.state import Bracket, Heat, TournamentTable, heat_title
from bot.ui import view_parts
from bot.ui.parts import Viewer
from bot.ui.view_parts import Data


def view(table: TournamentTable, viewer: Viewer) -> Data:
    bracket, title = table.bracket, _("Tournament {code}", code=table.code)
    if bracket is None:
        return {"title": title, "bracket": None, "champion": None}
    stages = list(bracket.stages)
    while len(stages[-1]) > 1 and table.phase is Phase.PLAYING:
        stages.append([Heat([], 0, "")] * math.ceil(len(stages[-1]) / TABLE_SIZE))
    entrants = [table.member(each) for each in bracket.entrants]
    left = [each for each in entrants if not (each.gone or each.sitting_out)]
    return {
        "title": title,
        "seats": [view_parts.seat(table, each, badges=[] if each in left else [_("out")]) for each in entrants],
        "you": _number(bracket, viewer.member.id if viewer.member else None),
        "choices": [],
        "pot": table.pot.amount,
        "notice": render(waiting_for(table, viewer.member, bracket.stages[-1])),
        "bracket": [
            [_heat(bracket, heat, heat_title(stage, number, len(heats) == 1)) for number, heat in enumerate(heats, 1)]
            for stage, heats in enumerate(stages, 1)
        ],
        "champion": _number(bracket, left[0].id) if table.phase is Phase.FINISHED and len(left) == 1 else None,
    }


def _heat(bracket: Bracket, heat: Heat, title: str) -> Data:
    seats = [_number(bracket, each) for each in heat.entrants]
    winner = _number(bracket, heat.winner)
    return {"code": heat.code or None, "title": title, "seats": seats, "winner": winner, "done": heat.done}


def _number(bracket: Bracket, member_id: int | None) -> int | None:
    return bracket.entrants.index(member_id) if member_id in bracket.entrants else None

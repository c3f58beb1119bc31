"""Keeping track of how a tournament's tables are going, for those who are out or waiting."""

from bot.games.street.state import state_of
from bot.table.events import Progressed
from bot.table.model import Phase
from bot.table.transaction import UnitOfWork
from bot.tournament.state import HeatTable, Report, TournamentTable

# While no table finishes, a report needs both to have passed.
_SECONDS_BETWEEN, _TURNS_BETWEEN = 180.0, 4


def follow(uow: UnitOfWork, table: TournamentTable) -> None:
    if table.bracket is None or table.phase is not Phase.PLAYING:
        return
    last, report = table.report, Report(uow.now, len(table.bracket.stages), len(table.open_heats))
    for heat in table.open_heats:
        if played := uow.table_of(HeatTable, heat.table_id):
            state = state_of(played)
            hands = zip(played.dealt.seats, state.hands, strict=True)
            heat.cards = {member_id: len(hand) for member_id, hand in hands if hand}
            report.turns += state.turns
    moved_on = (report.stage, report.tables) != (last.stage, last.tables)
    if moved_on or (report.at - last.at >= _SECONDS_BETWEEN and abs(report.turns - last.turns) >= _TURNS_BETWEEN):
        table.report = report
        uow.emit(Progressed(table, is_final=len(table.bracket.stages[-1]) == 1))

"""Telling those who are out, or waiting, how it goes, where their bracket can't be edited."""

from bot.audience import bulletins
from bot.games.street.state import state_of
from bot.table.model import Phase
from bot.table.transaction import UnitOfWork
from bot.tournament.state import HeatTable, Report, TournamentTable

# While no table finishes, a report needs both to have passed.
_SECONDS_BETWEEN, _TURNS_BETWEEN = 180.0, 4


def follow(uow: UnitOfWork, table: TournamentTable) -> None:
    if table.bracket is None or table.phase is not Phase.PLAYING:
        return
    final_in_group = len(table.bracket.stages[-1]) == 1 and table.group  # its own board is posted there
    readers = bulletins.readers(uow, (each for each in table.watchers if not (final_in_group and each.in_group)))
    if not readers:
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
        bulletins.note_change(table)
        bulletins.after_silence(uow, table, readers)

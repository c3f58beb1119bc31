"""One table of a tournament. It only plays; its tournament comes to collect the result."""

from collections.abc import Mapping
from functools import cached_property, partial
from types import MappingProxyType

from bot.billing import waiting
from bot.games.street import match
from bot.games.street.game import Street
from bot.games.street.state import state_of
from bot.table.game import Handler
from bot.table.model import Member, Phase
from bot.table.transaction import Decline, UnitOfWork
from bot.tournament import screens
from bot.tournament.state import HeatTable
from bot.ui.drafts import Draft
from engine.street import MIN_SEATS, Action


class HeatGame(Street[HeatTable]):
    key = "heat"
    table_type = HeatTable
    manual = None
    openers = MappingProxyType({})
    settings = ()

    @cached_property
    def commands(self) -> Mapping[str, Handler[HeatTable]]:
        return self._moves

    def heading(self, table: HeatTable) -> str:
        return table.title

    def admit(self, table: HeatTable) -> None:
        raise Decline(screens.EVENT_STARTED)

    def advance(self, uow: UnitOfWork, table: HeatTable) -> None:
        """After a stalemate."""
        players = [member for member in table.humans if not member.sitting_out]
        if len(players) >= MIN_SEATS:
            if not waiting.to_deal(uow, table, players):
                match.deal(uow, table, players)
            return
        table.phase = Phase.FINISHED
        for member in players:
            member.wins = 1

    def result_for(self, table: HeatTable, member: Member, result: Draft) -> Draft:
        if table.phase is Phase.BETWEEN:
            return result.followed_by(screens.replayed)
        return result if table.is_final else result.followed_by(partial(screens.after_heat, winner_of(table) is member))


def winner_of(table: HeatTable) -> Member | None:
    """Being the last to run out of misses is no win for someone who never made a move."""
    winner = next((member for member in table.humans if member.wins), None)
    seat = table.seat_of(winner)
    if seat is None or not state_of(table).misses[seat]:
        return winner
    own = [move for move in table.dealt.record["moves"] if move.startswith(f"{seat} ")]
    return None if all(move.endswith(Action.TIMEOUT) for move in own) else winner

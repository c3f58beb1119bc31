"""One table of a tournament. It only plays; its tournament comes to collect the result."""

from bot.billing import waiting
from bot.games.street import match
from bot.games.street.play import StreetPlay
from bot.games.street.state import StreetTable, state_of
from bot.table.model import Member
from bot.table.transaction import UnitOfWork
from bot.tournament import screens
from bot.ui.drafts import Decline
from engine.street import MIN_SEATS, Action


class HeatPlay(StreetPlay):
    def admit(self, table: StreetTable, *, was_sitting_out: bool = False) -> None:
        raise Decline(screens.EVENT_STARTED)

    def advance(self, uow: UnitOfWork, table: StreetTable) -> None:
        """Deal again after a stalemate."""
        players = [member for member in table.humans if not member.sitting_out]
        if len(players) < MIN_SEATS:
            match.walk_over(uow, table, next(iter(players), None))
        elif not waiting.to_deal(uow, table, players):
            match.deal(uow, table, players)


def winner_of(table: StreetTable) -> Member | None:
    """Return the table's winner. Being the last to run out of misses is no win for someone who never moved."""
    winner = next((member for member in table.humans if member.wins), None)
    seat = table.seat_of(winner)
    if seat is None or not state_of(table).misses[seat]:
        return winner
    own = [move for move in table.dealt.record["moves"] if move.startswith(f"{seat} ")]
    return None if all(move.endswith(Action.TIMEOUT) for move in own) else winner

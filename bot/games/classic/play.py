"""Classic Blackjack, as the rules of a table see it."""

from bot.games.classic import betting, rounds
from bot.games.classic.state import decisions, slip_of, state_of
from bot.table import moderation
from bot.table.contest import Play
from bot.table.events import Changed, Decided
from bot.table.model import Member, Phase, Table
from bot.table.transaction import UnitOfWork
from engine import classic
from engine.classic import Action, Move

_TALLY = "0123456789abcdefghijklmnopqrstuvwxyz"


class ClassicPlay(Play[Table]):
    can_excuse = False

    def stamp(self, table: Table, member: Member | None) -> str:
        """Tally each seat's decisions. Players act at the same time, so a player's stamp has only their own."""
        if table.phase is not Phase.PLAYING:
            return super().stamp(table, member)
        made, own = decisions(table), table.seat_of(member)
        counts = (count if member is None or seat == own else 0 for seat, count in enumerate(made))
        return f"{table.dealt.number}." + "".join(_TALLY[count % len(_TALLY)] for count in counts)

    def is_current(self, table: Table, member: Member, step: str) -> bool:
        if table.phase is not Phase.PLAYING or (seat := table.seat_of(member)) is None:
            return super().is_current(table, member, step)
        (number, _, tally), (now, _, wanted) = step.partition("."), self.stamp(table, member).partition(".")
        return number == now and tally[seat : seat + 1] == wanted[seat]

    def awaited(self, table: Table) -> dict[int, str]:
        state, dealt, made = state_of(table), table.dealt, decisions(table)
        return {
            each: f"{dealt.number}.{made[seat]}"
            for seat, each in enumerate(dealt.seats)
            if classic.actions(state, seat)
        }

    def time_out(self, uow: UnitOfWork, table: Table, member: Member) -> None:
        rounds.make(uow, table, Move(table.dealt.seats.index(member.id), Action.TIMEOUT))
        uow.emit(Decided(table, member))

    def play_on_without(self, uow: UnitOfWork, table: Table, member: Member, *, excused: bool) -> None:
        """Play their hand for them, since a bet is never refunded."""
        rounds.play_by_the_book(uow, table, table.dealt.seats.index(member.id))

    def advance(self, uow: UnitOfWork, table: Table) -> None:
        if not rounds.deal(uow, table):
            uow.emit(Changed(table))

    def arrived(self, uow: UnitOfWork, table: Table, member: Member) -> None:
        rounds.count_chips(uow, member)
        if table.phase is Phase.BETWEEN:
            betting.count_down(uow, table)

    def withdraw(self, uow: UnitOfWork, table: Table, member: Member, *, voids: bool = False) -> None:
        slip_of(member).clear()
        if self.holds_cards(table, member):
            slip_of(member).stand_in(table.dealt.number)
            rounds.make(uow, table, None)
        elif table.phase is Phase.BETWEEN and not (len(table.humans) > 1 and rounds.deal_if_all_ready(uow, table)):
            betting.count_down(uow, table)

    def abandon(self, uow: UnitOfWork, table: Table) -> None:
        """Stand every open hand, since a refund would take back a bad one."""
        moderation.mark_closing(table)
        for member in table.members:
            slip_of(member).stand_in(table.dealt.number)
        rounds.make(uow, table, None)

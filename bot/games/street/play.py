"""Street Blackjack, as the rules of a table see it."""

from functools import partial

from bot.games.street import match, moves, rematch
from bot.games.street.computer import choose_quickly, choose_turn
from bot.games.street.screens import answers
from bot.games.street.screens.choices import step_of
from bot.games.street.state import StreetTable, state_of
from bot.table import countdown, lifecycle, pot, seating
from bot.table.contest import Play
from bot.table.model import Member, News, Phase
from bot.table.notes import tell
from bot.table.transaction import AiJob, UnitOfWork
from bot.ui.notices import Winnings
from engine import street
from engine.street import IN_PLAY, Action, Move

THINK_AGAIN_AFTER = 15.0  # in case the process that was thinking dies


class StreetPlay(Play[StreetTable]):
    def stamp(self, table: StreetTable, member: Member | None) -> str:
        if table.phase is not Phase.PLAYING:
            return super().stamp(table, member)
        state = table.dealt.state
        if table.seat_of(member) != state["turn"]:  # a run appears only once it is finished
            return f"{table.dealt.number}.{state['turns']}"
        return step_of(table, street.view(state_of(table), state["turn"]))

    def is_current(self, table: StreetTable, member: Member, step: str) -> bool:
        """Take the stamp of whoever is on turn from anyone, so that the others are told whose turn it is."""
        on_turn = table.at_seat(table.dealt.state["turn"]) if table.phase is Phase.PLAYING else member
        return super().is_current(table, on_turn, step)

    def awaited(self, table: StreetTable) -> dict[int, str]:
        dealt = table.dealt
        on_turn = dealt.seats[dealt.state["turn"]]
        return {on_turn: f"{dealt.number}.{dealt.state['turns']}"} if on_turn > 0 else {}

    def next_up(self, table: StreetTable) -> Member | None:
        """Return the next human to play. The computer's seats are skipped, since it takes no time."""
        state = state_of(table)
        after = map(table.at_seat, street.view(state, None).seats_after(state.turn))
        return next((each for each in after if each.is_human), None) if table.at_seat(state.turn).is_human else None

    def time_out(self, uow: UnitOfWork, table: StreetTable, member: Member) -> None:
        moves.make(uow, table, [Move(state_of(table).turn, Action.TIMEOUT)])

    def play_on_without(self, uow: UnitOfWork, table: StreetTable, member: Member, *, excused: bool) -> None:
        if excused and self.excuse(uow, table, member):
            tell(uow, table, News.STAKE_BACK, None, member.id)
        seating.sit_out(uow, table, member)
        self.withdraw(uow, table, member)

    def named(self, table: StreetTable) -> list[int]:
        return [table.best_moment[0]] if table.best_moment else []

    def forget(self, table: StreetTable, member: Member) -> None:
        rematch.forget(table, member)

    def advance(self, uow: UnitOfWork, table: StreetTable) -> None:
        if table.phase is Phase.BETWEEN:
            match.deal_next(uow, table)
        elif table.phase is Phase.FINISHED:
            rematch.decide(uow, table)
        else:
            self.move_computer(uow, table)

    def move_computer(self, uow: UnitOfWork, table: StreetTable) -> None:
        dealt = table.dealt
        level = table.at_seat(dealt.state["turn"]).level
        think = partial(choose_turn, level, dealt.state, dealt.record)
        fallback = partial(choose_quickly, level, dealt.state)
        countdown.start(table, uow.now, THINK_AGAIN_AFTER)
        position = (table.id, dealt.number, len(dealt.record["moves"]))
        uow.after.ai_jobs.append(AiJob(str(position), think, partial(_take_advice, *position), fallback))

    def arrived(self, uow: UnitOfWork, table: StreetTable, member: Member) -> None:
        if table.phase is Phase.FINISHED:
            rematch.arrive(uow, table, member)
        match.count_down(uow, table)

    def call_up(self, uow: UnitOfWork, table: StreetTable, member: Member) -> bool:
        return table.phase is Phase.FINISHED and rematch.call_up(uow, table, member)

    def holds_cards(self, table: StreetTable, member: Member) -> bool:
        seat = table.seat_of(member)
        return table.phase is Phase.PLAYING and seat is not None and state_of(table).status[seat] in IN_PLAY

    def withdraw(self, uow: UnitOfWork, table: StreetTable, member: Member, *, voids: bool = False) -> None:
        seat = table.seat_of(member)
        if seat is None or not self.holds_cards(table, member) or not table.humans:
            rematch.withdraw(table, member)
            match.count_down(uow, table)
            return
        if voids and member.is_human:
            lifecycle.void_ratings(table)
            if not state_of(table).safe and pot.refund(uow, table):
                tell(uow, table, News.REFUNDED, None)
        moves.make(uow, table, [Move(seat, Action.LEAVE)])

    def excuse(self, uow: UnitOfWork, table: StreetTable, member: Member) -> int:
        lifecycle.excuse(table, member)
        is_won_already = bool(state_of(table).safe)
        return 0 if is_won_already else pot.take_back(uow, table, member.id)

    def abandon(self, uow: UnitOfWork, table: StreetTable) -> None:
        if (safe := state_of(table).safe) and table.pot.amount:
            pot.award(uow, table, winner := table.at_seat(safe[0]))
            uow.emit(Winnings(winner, answers.pot_is_yours(table.pot.amount)))
        else:
            pot.refund(uow, table, closing=True)


def _take_advice(table_id: int, round_number: int, moves_then: int, uow: UnitOfWork, advice: list[Move]) -> None:
    table = uow.table_of(StreetTable, table_id)
    if table is None or table.phase is not Phase.PLAYING or table.dealt.number != round_number:
        return
    if table.paused or len(table.dealt.record["moves"]) != moves_then:
        match.await_turn(uow, table, state_of(table))
    else:
        moves.make(uow, table, advice)

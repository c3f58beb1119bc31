from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, ClassVar, TypeVar

from bot.audience.news import tell
from bot.billing import admission
from bot.commands import Command
from bot.commands import answers as commands_answers
from bot.commands.context import Context
from bot.commands.parsing import MOVE, RUN, UNKNOWN
from bot.commands.vocabulary import Vocabulary
from bot.games.street import (
    crew_rules,
    match,
    moves,
    notation,
    opening,
    phrasing,
    rematch,
    rule_codes,
    saved_rules,
    turns,
    typed_lines,
)
from bot.games.street import view as live
from bot.games.street.coaching import commands as coaching
from bot.games.street.computer import choose_quickly, choose_turn
from bot.games.street.screens import answers, rules
from bot.games.street.screens.board import bench, board
from bot.games.street.screens.group_hand import group_hand
from bot.games.street.screens.hand import hand
from bot.games.street.screens.round_view import round_view
from bot.games.street.screens.settings import preset_name
from bot.games.street.settings import HINTS, MATCH, PRESET, RULES, SEATS, STAYS
from bot.games.street.state import StreetPreferences, StreetTable, state_of
from bot.info.links import WATCHING
from bot.info.screens.help import Page
from bot.lobby import joining, stakes
from bot.lobby.screens.lobby import lobby as lobby_screen
from bot.lobby.setting import Setting
from bot.lobby.settings import STAKE, TIMER
from bot.messages import Message
from bot.support.i18n import N_, _
from bot.table import chips, seating
from bot.table.config import Config
from bot.table.game import Game, Handler
from bot.table.model import Member, News, Phase, Table
from bot.table.transaction import AiJob, Decline, UnitOfWork
from bot.ui import buttons
from bot.ui.drafts import Draft
from bot.ui.parts import Screen, Viewer, dotted
from engine import street
from engine.street import IN_PLAY, MIN_SEATS, Action, Move
from storage.crews import Crew
from storage.outbox import Priority

MOVE_COMMANDS = (MOVE, RUN, "play", "draw", "end", "suit", "last")
THINK_AGAIN_AFTER = 15.0  # in case the process that was thinking dies
_MESSAGES_A_ROUND, _MESSAGES_A_SEAT = 64, 16  # enough for about nine rounds in ten; two players take as long as four
_TURNS_A_ROUND = 40  # likewise


T = TypeVar("T", bound=StreetTable)


class Street(Game[T]):
    key = opening.KEY
    table_type: ClassVar[type[Table]] = StreetTable
    title = N_("Street Blackjack")
    manual: ClassVar[Page | None] = rules.MANUAL
    openers: ClassVar[Mapping[str, Callable[[Context], None]]] = {
        "host": opening.host,
        "solo": opening.solo,
        "opponents": opening.opponents,
        "saverules": saved_rules.save,
        "myrules": saved_rules.show,
        "review": coaching.review,
    }
    settings: ClassVar[tuple[Setting[Any], ...]] = (PRESET, RULES, TIMER, HINTS, SEATS, MATCH, STAKE, WATCHING, STAYS)
    has_reviews = True
    leaving_costs = answers.FORFEIT

    @cached_property
    def commands(self) -> Mapping[str, Handler[T]]:
        return {
            **self._moves,
            "deal": self._deal,
            "rematch": self._rematch,
            "addbot": opening.add_bot,
            "hint": coaching.hint,
        }

    @property
    def _moves(self) -> dict[str, Handler[T]]:
        return dict.fromkeys(MOVE_COMMANDS, self._move) | {UNKNOWN: self._puzzled}

    def _move(self, ctx: Context, table: T, member: Member) -> None:
        meant = turns.meant(ctx, table, member)
        if not meant:
            return
        self.vet(table, meant)
        turn = table.dealt.state["turns"]
        moves.make(ctx.uow, table, meant)
        if meant[-1].action is Action.LAST:
            ctx.answer(answers.called(street.view(state_of(table), meant[-1].seat)), secret=True)
        elif ctx.group and ctx.is_typed_below_screens and table.phase is Phase.PLAYING:
            state = state_of(table)
            if state.turns == turn:  # the board shows a turn only once it is over
                ctx.confirm(answers.go_on(member.name, needs_suit=street.view(state, None).needs_suit))

    def vet(self, table: T, meant: list[Move]) -> None:
        """Raise `Decline` to stop a player's moves."""

    def _puzzled(self, ctx: Context, table: T, member: Member) -> None:
        if member.id not in table.clocks or ctx.command.slashed:
            raise Decline(commands_answers.not_understood(ctx.command.args, seated=True))
        self._move(ctx, table, member)

    def _deal(self, ctx: Context, table: T, member: Member) -> None:
        if table.phase is Phase.PLAYING:
            raise Decline(answers.ALREADY_DEALT)
        if table.phase is not Phase.BETWEEN:
            admission.check_new_game(ctx.uow)
        if table.phase is Phase.FINISHED:
            rematch.say_yes(ctx, table, member)
            return
        ready = joining.ready_to_deal(ctx, table, MIN_SEATS, bots=True)
        stakes.check_enough_can_cover(ctx.uow, table, ready, MIN_SEATS)
        admission.check_daily_limit(ctx.uow, table, ready)
        (match.deal_next if table.phase is Phase.BETWEEN else match.begin)(ctx.uow, table)

    def _rematch(self, ctx: Context, table: T, member: Member) -> None:
        stamp = ctx.command.stamp
        if table.phase is not Phase.FINISHED or (stamp and stamp.step != str(table.dealt.number)):
            raise Decline(commands_answers.OLD_BUTTON if stamp else answers.NOT_OVER)
        self._deal(ctx, table, member)

    def messages_a_seat(self, table: T) -> int:
        return max(_MESSAGES_A_SEAT, _MESSAGES_A_ROUND // max(MIN_SEATS, len(table.present)))

    def bulletins_a_seat(self, table: T) -> int:
        boards = _TURNS_A_ROUND // max(MIN_SEATS, len(table.present)) if table.group_link else 0
        return super().bulletins_a_seat(table) + boards

    def next_up(self, table: T) -> Member | None:
        return moves.next_up(table, state_of(table)) if table.phase is Phase.PLAYING else None

    def could_be_a_move(self, line: str) -> bool:
        return notation.could_be_a_move(line)

    def is_surely_a_move(self, line: str, words: Vocabulary | None = None) -> bool:
        return notation.is_surely_a_move(line) or (words is not None and phrasing.is_surely_a_move(line, words))

    def situations(self, table: T, member: Member) -> list[str]:
        if member.id not in table.clocks:
            return ["finished"] if table.phase is Phase.FINISHED and "rematch" in self.commands else []
        state = state_of(table)
        if state.drawn:
            return ["drawn", "run"]
        return ["run"] if state.laid else ["fire", "turn"] if state.fire else ["turn"]

    def read(self, table: T, member: Member, line: str, words: Vocabulary) -> Command | None:
        seat = table.seat_of(member)
        if seat is None or table.phase is not Phase.PLAYING:
            return super().read(table, member, line, words)
        return typed_lines.read(table, seat, line, words)

    def kept_back(self, table: T, member: Member, line: str, words: Vocabulary) -> Draft | None:
        return typed_lines.kept_back(table, member, line, words)

    def settings_changed(self, ctx: Context, table: T) -> None:
        kept = ctx.preferences(StreetPreferences)
        ctx.remember(replace(kept, solo_hints=table.setup.hints) if table.solo else replace(kept, setup=table.setup))

    def terms(self, table: T, config: Config) -> str:
        return rules.terms(table, config)

    def rules(self, table: T, config: Config) -> Message:
        return rules.of_table(table, self.terms(table, config))

    def rules_in_brief(self, table: T) -> str:
        return dotted(preset_name(table.setup), table.setup.winner_stays and _("winner stays on"))

    def called_up(self, uow: UnitOfWork, table: T, member: Member) -> Draft | None:
        return rematch.call_up(uow, table) if table.phase is Phase.FINISHED else None

    def manual_at(self, table: T) -> Page | None:
        return rules.manual_for(table.setup)

    def manual_of(self, crew: Crew) -> Page | None:
        return rules.manual_for(crew_rules.setup_for(crew)) if self.manual else None

    def opened_by(self, line: str) -> Command | None:
        return Command("host", line, slashed=False) if rule_codes.looks_like_one(line) else None

    def screen(self, table: T, viewer: Viewer) -> Screen:
        if table.round is None:
            return lobby_screen(table, viewer, self.title, self.terms(table, viewer.config), bots=True)
        if viewer.member and table.seat_of(viewer.member) is not None:
            return hand(table, viewer, viewer.member, round_view(table, viewer.member))
        if viewer.member and table.phase is Phase.PLAYING and not viewer.traits.live:
            return bench(table, viewer)
        return board(table, viewer, round_view(table, None))

    def parting(self, table: T, viewer: Viewer) -> Screen | None:
        return self.screen(table, viewer) if table.seat_of(viewer.member) is not None else None

    def view(self, table: T, viewer: Viewer) -> dict[str, Any]:
        return {"game": opening.KEY} | (live.view(table, viewer) if table.round else {})

    def stamp(self, table: T, member: Member | None) -> str:
        if table.phase is not Phase.PLAYING:
            return f"{super().stamp(table, member)}.{buttons.add_bot_step(table)}"
        state = table.dealt.state
        within = f".{state['laid']}.{state['naming']:d}" if table.seat_of(member) == state["turn"] else ""
        return f"{table.dealt.number}.{state['turns']}{within}" + "d" * bool(within and state.get("drawn"))

    def is_for_one_moment(self, command: Command) -> bool:
        """Last Card may be called at any."""
        only_a_call = [command.name, *command.words] in (["last"], [MOVE, "last"], [MOVE, "last", "card"])
        return super().is_for_one_moment(command) and not only_a_call

    def preview(self, table: T, member: Member, cards: Sequence[str]) -> dict[str, Any] | None:
        seat = table.seat_of(member)
        return None if seat is None or table.phase is not Phase.PLAYING else live.preview(table, seat, cards)

    def board(self, table: T, viewer: Viewer) -> Message:
        return (board(table, viewer, round_view(table, None)) if table.round else self.screen(table, viewer)).message

    def peek(self, table: T, member: Member) -> Draft | None:
        seat = table.seat_of(member)
        return None if seat is None else answers.peek(street.view(state_of(table), seat))

    def hand_in_group(self, table: T, viewer: Viewer, member: Member) -> Message:
        return group_hand(table, viewer, member, round_view(table, member))

    def history(self, table: T, member: Member | None) -> list[str]:
        return [line.text for line in round_view(table, member).story]

    def awaited(self, table: T) -> dict[int, str]:
        dealt = table.dealt
        on_turn = dealt.seats[dealt.state["turn"]]
        return {on_turn: f"{dealt.number}.{dealt.state['turns']}"} if on_turn > 0 else {}

    def time_out(self, uow: UnitOfWork, table: T, member: Member) -> None:
        moves.make(uow, table, [Move(state_of(table).turn, Action.TIMEOUT)])

    def play_on_without(self, uow: UnitOfWork, table: T, member: Member, *, excused: bool) -> None:
        if excused and self.excuse(uow, table, member):
            tell(uow, table, News.STAKE_BACK, None, member.id)
        seating.sit_out(uow, table, member)
        self.withdraw(uow, table, member)

    def advance(self, uow: UnitOfWork, table: T) -> None:
        if table.phase is Phase.BETWEEN:
            match.deal_next(uow, table)
        elif table.phase is Phase.FINISHED:
            rematch.decide(uow, table)
        else:
            self.move_computer(uow, table)

    def move_computer(self, uow: UnitOfWork, table: T) -> None:
        dealt = table.dealt
        level = table.at_seat(dealt.state["turn"]).level
        think = partial(choose_turn, level, dealt.state, dealt.record)
        fallback = partial(choose_quickly, level, dealt.state)
        table.next_at = uow.now + THINK_AGAIN_AFTER
        position = (table.id, dealt.number, len(dealt.record["moves"]))
        uow.after.ai_jobs.append(AiJob(str(position), think, partial(_act, *position), fallback))

    def arrived(self, uow: UnitOfWork, table: T, member: Member) -> None:
        match.count_down(uow, table)

    def holds_cards(self, table: T, member: Member) -> bool:
        seat = table.seat_of(member)
        return table.phase is Phase.PLAYING and seat is not None and state_of(table).status[seat] in IN_PLAY

    def withdraw(self, uow: UnitOfWork, table: T, member: Member, *, voids: bool = False) -> None:
        seat = table.seat_of(member)
        if not member.is_human:
            stakes.change(uow, table, 0)  # a table from an older release may have one hidden behind the computer
        if seat is None or not self.holds_cards(table, member) or not table.humans:
            table.rematchers = [each for each in table.rematchers if each != member.id]
            match.count_down(uow, table)
            return
        if voids and member.is_human:
            table.dealt.rated = False
            if not state_of(table).safe and _refund(uow, table):
                tell(uow, table, News.REFUNDED, None)
        moves.make(uow, table, [Move(seat, Action.LEAVE)])

    def excuse(self, uow: UnitOfWork, table: T, member: Member) -> int:
        table.dealt.excused.append(member.id)
        if state_of(table).safe:  # the pot is won already
            return 0
        amount = chips.take_back(uow.db, uow.now, table.pot_key, member.id)
        table.dealt.pot -= amount
        return amount

    def abandon(self, uow: UnitOfWork, table: T) -> None:
        if (safe := state_of(table).safe) and table.dealt.pot:
            chips.pay(uow.db, uow.now, table.pot_key, {table.dealt.seats[safe[0]]: table.dealt.pot})
            uow.notify_member(table.at_seat(safe[0]), answers.pot_is_yours(table.dealt.pot), Priority.RESULT)
        else:
            table.refunded = _refund(uow, table)
        table.cut_short = True
        seating.keep_round(uow, table)


def _refund(uow: UnitOfWork, table: Table) -> bool:
    """Whether there was anything to."""
    pot, table.dealt.pot = table.dealt.pot, 0
    if pot:
        chips.refund(uow.db, uow.now, table.pot_key, table.pauses.forfeited)
    return bool(pot)


def _act(table_id: int, round_number: int, moves_then: int, uow: UnitOfWork, advice: list[Move]) -> None:
    table = uow.table_of(StreetTable, table_id)
    if table is None or table.phase is not Phase.PLAYING or table.dealt.number != round_number:
        return
    if table.paused or len(table.dealt.record["moves"]) != moves_then:
        match.pace_computer(uow, table, state_of(table))
    else:
        moves.make(uow, table, advice)

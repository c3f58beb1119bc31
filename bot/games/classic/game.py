from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from types import MappingProxyType
from typing import Any

from bot.billing import admission
from bot.commands import Command, freshness, options
from bot.commands import answers as commands_answers
from bot.commands.context import Context
from bot.commands.parsing import MOVE, UNKNOWN
from bot.commands.vocabulary import Vocabulary
from bot.games.classic import betting, phrasing, rounds
from bot.games.classic import view as live
from bot.games.classic.screens import answers, board, narration, rules
from bot.games.classic.state import ClassicTable, Slip, set_slip, slip_of, state_of
from bot.info.links import WATCHING
from bot.lobby import joining
from bot.lobby.settings import SEATS, TIMER
from bot.messages import Message
from bot.support.i18n import _
from bot.table import chips, seating
from bot.table.config import Config
from bot.table.game import Game, Handler, game_of
from bot.table.model import Member, Phase, Setup, Table
from bot.table.transaction import Decline, UnitOfWork
from bot.ui.parts import Screen, Viewer, say
from engine import classic
from engine.cards import fingerprint
from engine.classic import Action, Move
from engine.refusal import Refused
from storage.outbox import Priority

DOUBLE_TAP_SECONDS = 1.5
_MESSAGES_A_SEAT = 6  # the bet, the deal, a few decisions and the result
_ACTIONS = [action.value for action in Action if action is not Action.TIMEOUT]
_SHORTHAND = {"h": "hit", "s": "stand", "d": "double", "yes": "insure", "no": "decline"}
_TALLY = "0123456789abcdefghijklmnopqrstuvwxyz"


def open_classic(ctx: Context) -> None:
    if not ctx.uow.config.classic:
        raise Decline(answers.CLASSIC_OFF)
    table = seating.open_table(ctx, ClassicTable, Classic.key, Setup())
    table.phase = Phase.BETWEEN
    game_of(table).arrived(ctx.uow, table, table.member(ctx.player.id))
    joining.announce(ctx, table)


class Classic(Game[Table]):
    key = "classic"
    title = board.TITLE
    table_type = ClassicTable
    manual = rules.MANUAL
    openers = MappingProxyType({"classic": open_classic})
    settings = (TIMER, SEATS, WATCHING)
    secret_hands = False
    can_excuse = False
    walk_ins = ("bet",)
    leaving_costs = answers.STANDS

    @cached_property
    def commands(self) -> Mapping[str, Handler[Table]]:
        at_the_table: dict[str, Handler[Table]] = {
            "bet": _bet,
            "deal": _ready,
            "hint": _hint,
            MOVE: _loosely,
            UNKNOWN: _loosely,
        }
        return at_the_table | dict.fromkeys(_ACTIONS, _decide)

    def messages_a_seat(self, table: Table) -> int:
        return _MESSAGES_A_SEAT

    def is_offered(self, config: Config) -> bool:
        return config.classic

    def situations(self, table: Table, member: Member) -> list[str]:
        if table.phase is not Phase.PLAYING:
            return ["betting"]
        if member.id not in table.clocks:
            return []
        return ["insuring" if classic.view(state_of(table)).insuring else "deciding"]

    def read(self, table: Table, member: Member, line: str, words: Vocabulary) -> Command | None:
        return phrasing.read_bet(line, words, betting=table.phase is not Phase.PLAYING)

    def terms(self, table: Table, config: Config) -> str:
        return _("Against the dealer, for play chips.")

    def rules(self, table: Table, config: Config) -> Message:
        return say(rules.MANUAL.text())

    def screen(self, table: Table, viewer: Viewer) -> Screen:
        view = classic.view(state_of(table)) if table.round else None
        if view and table.phase is Phase.PLAYING:
            return board.playing(table, viewer, view, _step(table), fingerprint(table.dealt.record["seed"]))
        return board.betting(table, viewer, view)

    def view(self, table: Table, viewer: Viewer) -> dict[str, Any]:
        return live.view(table, viewer, self.screen(table, viewer).message.buttons)

    def stamp(self, table: Table, member: Member | None) -> str:
        """Players act at the same time, so only their own decisions count."""
        seat = table.seat_of(member) if table.phase is Phase.PLAYING else None
        return super().stamp(table, member) + ("" if seat is None else f".{rounds.decisions(table)[seat]}")

    def history(self, table: Table, member: Member | None) -> list[str]:
        return narration.tell(
            classic.replay(table.dealt.record).events, [table.member(each).name for each in table.dealt.seats]
        )

    def awaited(self, table: Table) -> dict[int, str]:
        state, dealt, made = state_of(table), table.dealt, rounds.decisions(table)
        return {
            each: f"{dealt.number}.{made[seat]}"
            for seat, each in enumerate(dealt.seats)
            if classic.actions(state, seat)
        }

    def time_out(self, uow: UnitOfWork, table: Table, member: Member) -> None:
        rounds.make(uow, table, Move(table.dealt.seats.index(member.id), Action.TIMEOUT))
        uow.show(table, self.screen_chat(table, member, uow.config), Priority.HAND)

    def play_on_without(self, uow: UnitOfWork, table: Table, member: Member, *, excused: bool) -> None:
        """A bet is never refunded, so the hand is played for them."""
        rounds.play_by_the_book(uow, table, table.dealt.seats.index(member.id))

    def advance(self, uow: UnitOfWork, table: Table) -> None:
        if not rounds.deal(uow, table):
            uow.refresh(table)

    def arrived(self, uow: UnitOfWork, table: Table, member: Member) -> None:
        slip_of(member).chips = chips.balance(uow.db, uow.calendar, member.id)
        if table.phase is Phase.BETWEEN:
            betting.count_down(uow, table)

    def withdraw(self, uow: UnitOfWork, table: Table, member: Member, *, voids: bool = False) -> None:
        old, holding = slip_of(member), self.holds_cards(table, member)
        set_slip(member, Slip(last=old.last, chips=old.chips, left_round=table.dealt.number if holding else 0))
        if holding:
            rounds.make(uow, table, None)
        elif table.phase is Phase.BETWEEN and not (len(table.humans) > 1 and rounds.deal_if_all_ready(uow, table)):
            betting.count_down(uow, table)

    def abandon(self, uow: UnitOfWork, table: Table) -> None:
        """A refund would take back a bad hand, so every open one stands."""
        table.close_pending = True
        for member in table.members:
            slip_of(member).left_round = table.dealt.number
        rounds.make(uow, table, None)


def _bet(ctx: Context, table: Table, member: Member) -> None:
    _check_on(ctx, table, member)
    betting.bet(ctx, table, member)


def _ready(ctx: Context, table: Table, member: Member) -> None:
    _check_on(ctx, table, member)
    betting.ready(ctx, table, member)


def _check_on(ctx: Context, table: Table, member: Member) -> None:
    """A round in progress may finish, whatever has been switched off or used up."""
    if not ctx.uow.config.classic:
        raise Decline(answers.CLASSIC_OFF)
    if ctx.traits.paid:
        bettors = [each for each in table.humans if each is member or any(slip_of(each).boxes)]
        admission.check_daily_limit(ctx.uow, table, bettors)


def _step(table: Table) -> str:
    return f"{table.dealt.number}." + "".join(_TALLY[made % len(_TALLY)] for made in rounds.decisions(table))


def _seat(table: Table, member: Member) -> int:
    seat = table.seat_of(member)
    if table.phase is not Phase.PLAYING or seat is None:
        raise Decline(answers.NOT_IN_ROUND if table.phase is Phase.PLAYING else answers.NO_ROUND)
    return seat


def _decide(ctx: Context, table: Table, member: Member) -> None:
    uow, seat, slip = ctx.uow, _seat(table, member), slip_of(member)
    if ctx.command.stamp:
        _check_step(ctx, table, seat, slip, ctx.command.stamp.step)
    if table.paused:
        raise Decline(commands_answers.paused(table))
    if not freshness.confirm(ctx, table, member, freshness.order_of(ctx, table, member)):
        return
    declines = ctx.command.name == Action.INSURE and options.switch(ctx.command.words) is False
    try:
        events = rounds.make(uow, table, Move(seat, Action.DECLINE if declines else Action(ctx.command.name)))
    except Refused as refused:
        raise Decline(answers.refused(refused.reason)) from None
    slip.acted_at = uow.now
    ctx.toast(answers.outcome(classic.view(state_of(table)), seat, events))
    uow.show(table, game_of(table).screen_chat(table, member, uow.config), Priority.HAND)


def _check_step(ctx: Context, table: Table, seat: int, slip: Slip, step: str) -> None:
    number, _, tally = step.partition(".")
    if number != str(table.dealt.number):
        raise Decline(commands_answers.OLD_BUTTON)
    if tally[seat : seat + 1] == _step(table).partition(".")[2][seat]:
        return
    # A shared board lags behind its taps, so there an old step is fine once the player has had time to read their card.
    if not ctx.group:
        raise Decline(commands_answers.OLD_BUTTON)
    if ctx.uow.now - slip.acted_at < DOUBLE_TAP_SECONDS:
        raise Decline(answers.DOUBLE_TAP)


def _hint(ctx: Context, table: Table, member: Member) -> None:
    seat = _seat(table, member)
    try:
        ctx.answer(answers.hint(classic.hint(classic.view(state_of(table)), seat)))
    except Refused as refused:
        raise Decline(answers.refused(refused.reason)) from None


def _loosely(ctx: Context, table: Table, member: Member) -> None:
    """A bare number is a bet, and a bare letter a decision."""
    text = ctx.command.args
    if options.amounts(text):
        _bet(ctx, table, member)
    elif name := _SHORTHAND.get(text.lower()):
        ctx.command = replace(ctx.command, name=name, args="")
        _decide(ctx, table, member)
    else:
        raise Decline(commands_answers.not_understood(text, seated=True))

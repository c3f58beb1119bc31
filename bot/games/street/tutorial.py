"""A set-up hand on the real engine, against a coach who follows a script."""

from collections.abc import Mapping
from functools import cached_property
from types import MappingProxyType

from bot.billing import admission
from bot.commands.context import Context
from bot.games.street import match, moves, opening
from bot.games.street.game import Street
from bot.games.street.moments import is_legal
from bot.games.street.screens import tutorial as screens
from bot.games.street.screens.round_view import round_view
from bot.games.street.state import StreetSetup, StreetTable, state_of
from bot.lobby.screens import joining
from bot.support.i18n import _, reading
from bot.table import seating
from bot.table.game import Handler
from bot.table.model import Member, Phase
from bot.table.transaction import Decline, UnitOfWork
from bot.ui.drafts import Draft
from bot.ui.parts import Screen, Viewer
from engine.cards import card, cards
from engine.street import Action, Move

LEARNER, COACH = 0, 1


def _turn(lesson: screens.Lesson) -> list[Move]:
    ending = Move(LEARNER, Action.SUIT, suit=lesson.suit) if lesson.suit else Move(LEARNER, Action.END)
    return [
        *[Move(LEARNER, Action.LAST)] * lesson.last,
        *(Move(LEARNER, Action.PLAY, c) for c in cards(lesson.run)),
        ending,
    ]


def _reply(lesson: screens.Lesson) -> list[Move]:
    return (
        [Move(COACH, Action.PLAY, card(lesson.reply)), Move(COACH, Action.END)]
        if lesson.reply
        else [Move(COACH, Action.DRAW)]
    )


_SCRIPT = [move for lesson in screens.LESSONS for move in _turn(lesson) + _reply(lesson)]


def open_tutorial(ctx: Context) -> None:
    if ctx.group:
        ctx.send_to_private_chat("tutorial")
        return
    setup = StreetSetup({"bring_backs": False})
    table = seating.open_table(ctx, StreetTable, Tutorial.key, setup, for_anyone=True)
    with reading(ctx.player.locale):  # a name is stored as it is, and this one has one reader
        opening.seat_bot(table, "easy", _("Coach"))
    admission.check_daily_limit(ctx.uow, table, table.humans)
    match.deal(ctx.uow, table, table.members, {"deal": screens.DEAL, "dealer": COACH})


class Tutorial(Street[StreetTable]):
    key = "tutorial"
    settings = ()
    manual = None
    has_page = is_played_in_earnest = False
    openers = MappingProxyType({"tutorial": open_tutorial})

    @cached_property
    def commands(self) -> Mapping[str, Handler[StreetTable]]:
        return self._moves

    def vet(self, table: StreetTable, meant: list[Move]) -> None:
        made = len(table.dealt.record["moves"])
        if _SCRIPT[made : made + len(meant)] != meant:
            laid = [move.card for move in meant if move.card]
            raise Decline(screens.OFF_SCRIPT if is_legal(state_of(table), laid) else screens.WOULD_COST)

    def move_computer(self, uow: UnitOfWork, table: StreetTable) -> None:
        moves.make(uow, table, _reply(screens.LESSONS[(state_of(table).turns - 1) // 2]))

    def screen(self, table: StreetTable, viewer: Viewer) -> Screen:
        if table.phase is not Phase.PLAYING:
            return super().screen(table, viewer)
        return screens.lesson(table, round_view(table, viewer.member))

    def result_for(self, table: StreetTable, member: Member, result: Draft) -> Draft:
        return screens.FINALE

    def holds_cards(self, table: StreetTable, member: Member) -> bool:
        return False

    def admit(self, table: StreetTable) -> None:
        raise Decline(joining.FULL)

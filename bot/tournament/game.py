"""A tournament is a table whose members are lent out to other tables, stage by stage."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from types import MappingProxyType
from typing import Any

from bot.account.people import check_reach
from bot.audience.news import post_result, tell, with_unheard
from bot.billing import admission, waiting
from bot.commands import answers as commands_answers
from bot.commands import options
from bot.commands.context import Context
from bot.crews import membership
from bot.games.street import crew_rules, match, presets
from bot.games.street.game import MOVE_COMMANDS
from bot.games.street.screens import rules
from bot.games.street.screens.rule_answers import THE_PRESETS
from bot.games.street.screens.settings import preset_name
from bot.games.street.settings import HINTS, PRESET, RULES
from bot.games.street.state import StreetSetup
from bot.info.links import WATCHING
from bot.info.screens.help import Page
from bot.lobby import joining, stakes
from bot.lobby.screens.lobby import lobby as lobby_screen
from bot.lobby.screens.settings import BAD_STAKE, MAX_STAKE
from bot.lobby.setting import Setting
from bot.lobby.settings import STAKE, TIMER
from bot.messages import Message
from bot.table import chips, pauses, seating
from bot.table.config import Config
from bot.table.game import Game, Handler
from bot.table.model import Closing, Member, News, Phase, Table
from bot.table.transaction import Decline, UnitOfWork
from bot.tournament import reports, screens
from bot.tournament import view as live
from bot.tournament.heat import HeatGame, winner_of
from bot.tournament.screens import TABLE_SIZE
from bot.tournament.state import Bracket, Heat, HeatTable, TournamentTable
from bot.ui.parts import Screen, Viewer
from storage import crews, nights, tables, titles
from storage.outbox import Priority

MIN_ENTRANTS, MAX_ENTRANTS = 4, 36
# The tournament looks in on its tables. If they reported to it, they would take locks in the wrong order.
LOOK_IN_EVERY = 2.0
BREAK_SECONDS = 10.0
GUESTS_SECONDS = 300.0  # that a night's draw waits for those who said that they're in
_MESSAGES_AN_ENTRANT = 24  # a round and a half, since some go on to another table


def open_tournament(ctx: Context) -> None:
    chosen, words = presets.choose(ctx, ctx.command.args.lower().split())
    rest = " ".join(words)
    buy_in = options.amounts(rest)
    if buy_in is None:
        raise Decline(commands_answers.unknown_option(rest, THE_PRESETS))
    if len(buy_in) > 1 or sum(buy_in) > MAX_STAKE:
        raise Decline(BAD_STAKE)
    setup = StreetSetup(seats=MAX_ENTRANTS, stake=sum(buy_in))
    if chosen := chosen or crew_rules.of_crew(membership.meant(ctx)):
        setup.play_by(*chosen)
    joining.announce(ctx, seating.open_table(ctx, TournamentTable, Tournament.key, setup))


class Tournament(Game[TournamentTable]):
    key = "tournament"
    title = screens.TITLE
    table_type = TournamentTable
    openers = MappingProxyType({"tournament": open_tournament})
    settings = (PRESET, RULES, TIMER, HINTS, STAKE, WATCHING)
    needs_timer = has_reviews = True
    leaving_costs = screens.FORFEIT

    @cached_property
    def commands(self) -> Mapping[str, Handler[TournamentTable]]:
        return dict.fromkeys(MOVE_COMMANDS, _no_moves) | {"deal": self._deal}

    def _deal(self, ctx: Context, table: TournamentTable, member: Member) -> None:
        uow = ctx.uow
        self.admit(table)
        admission.check_new_game(uow)
        _wait_for_guests(uow, table)
        ready = joining.ready_to_deal(ctx, table, MIN_ENTRANTS, bots=False)
        stakes.check_enough_can_cover(uow, table, ready, MIN_ENTRANTS)
        entrants = stakes.bench_the_short(uow, table, ready)
        admission.check_daily_limit(uow, table, entrants)
        stakes.leave_out(uow, table, joining.unagreed(table), may_return=False)
        for member in table.humans:
            member.sitting_out = member not in entrants
        table.bracket = Bracket([member.id for member in entrants], stakes.collect(uow, table, entrants))
        table.phase = Phase.PLAYING
        _deal_stage(uow, table, table.bracket, entrants)

    def advance(self, uow: UnitOfWork, table: TournamentTable) -> None:
        if table.bracket is None:
            return
        on_a_break = not table.open_heats
        self.catch_up(uow, table)
        if table.open_heats:
            table.next_at = uow.now + LOOK_IN_EVERY
        elif on_a_break and table.phase is Phase.PLAYING:
            check_reach(uow, table)
            through = _through(table, table.bracket)
            if not waiting.to_deal(uow, table, through):
                _deal_stage(uow, table, table.bracket, through)
        reports.follow(uow, table)

    def catch_up(self, uow: UnitOfWork, table: TournamentTable) -> None:
        if table.bracket is None or table.phase is not Phase.PLAYING:
            return
        were_open = table.open_heats
        for heat in were_open:
            _look_in(uow, table, heat)
        if table.open_heats:
            return
        if len(through := _through(table, table.bracket)) <= 1:
            _crown(uow, table, table.bracket, through[0] if through else None)
        elif were_open:
            table.next_at = (table.paused_at or uow.now) + BREAK_SECONDS

    def messages_a_seat(self, table: TournamentTable) -> int:
        return _MESSAGES_AN_ENTRANT

    def progress(self, table: TournamentTable) -> str:
        return screens.cards_left(table)

    def open_settings(self, table: TournamentTable) -> list[Setting[TournamentTable]]:
        return [WATCHING] if table.bracket else list(self.settings)

    def terms(self, table: TournamentTable, config: Config) -> str:
        return screens.terms(table, config)

    def rules_in_brief(self, table: TournamentTable) -> str:
        return preset_name(table.setup)

    def manual_at(self, table: TournamentTable) -> Page | None:
        return rules.manual_for(table.setup)

    def rules(self, table: TournamentTable, config: Config) -> Message:
        return rules.of_table(table, self.terms(table, config))

    def screen(self, table: TournamentTable, viewer: Viewer) -> Screen:
        if table.bracket is None:
            return lobby_screen(table, viewer, self.title, self.terms(table, viewer.config), bots=False)
        return screens.standing(table, viewer, table.bracket)

    def view(self, table: TournamentTable, viewer: Viewer) -> dict[str, Any]:
        return live.view(table, viewer)

    def admit(self, table: TournamentTable) -> None:
        if table.bracket:
            raise Decline(screens.EVENT_STARTED)

    def holds_cards(self, table: TournamentTable, member: Member) -> bool:
        return table.phase is Phase.PLAYING and not member.sitting_out

    def tables_under(self, uow: UnitOfWork, table: TournamentTable) -> list[Table]:
        found = (uow.table(heat.table_id) for heat in table.open_heats)
        return [each for each in found if each and each.phase is not Phase.CLOSED]

    def withdraw(self, uow: UnitOfWork, table: TournamentTable, member: Member, *, voids: bool = False) -> None:
        voids = voids and self.holds_cards(table, member)
        if voids and _refund(uow, table):
            tell(uow, table, News.REFUNDED, None)
        for each in self.tables_under(uow, table):
            if seated := each.seated(member.id):
                seating.unseat(uow, each, seated, kicked=voids)
        self.catch_up(uow, table)  # a paused tournament doesn't look in by itself

    def excuse(self, uow: UnitOfWork, table: TournamentTable, member: Member) -> int:
        for each in self.tables_under(uow, table):
            if each.seated(member.id):
                each.dealt.excused.append(member.id)
        return _take_back(uow, table, member.id)

    def abandon(self, uow: UnitOfWork, table: TournamentTable) -> None:
        for each in self.tables_under(uow, table):
            seating.close(uow, each, Closing.CLOSED)
        table.refunded = _refund(uow, table)


def _through(table: TournamentTable, bracket: Bracket) -> list[Member]:
    return [member for heat in bracket.stages[-1] if (member := table.seated(heat.winner))]


def _take_back(uow: UnitOfWork, table: TournamentTable, member_id: int) -> int:
    """Returns how much of their buy-in was still in the pot."""
    if not (table.bracket and table.bracket.pot):
        return 0
    amount = chips.take_back(uow.db, uow.now, table.pot_key, member_id)
    table.bracket.pot -= amount
    return amount


def _refund(uow: UnitOfWork, table: TournamentTable) -> bool:
    """Whether there was anything to."""
    if not (table.bracket and table.bracket.pot):
        return False
    chips.refund(uow.db, uow.now, table.pot_key, table.pauses.forfeited)
    table.bracket.pot = 0
    return True


def _no_moves(ctx: Context, table: TournamentTable, member: Member) -> None:
    raise Decline(
        screens.NO_MOVES if table.phase is Phase.PLAYING and not member.sitting_out else commands_answers.NOT_DEALT
    )


def _wait_for_guests(uow: UnitOfWork, table: TournamentTable) -> None:
    wait = table.opened_at + GUESTS_SECONDS - uow.now
    if table.night and wait > 0 and len(table.present) < table.setup.seats:
        missing = sum(table.find(each) is None for each in nights.guests(uow.db, table.night))
        if missing:
            raise Decline(screens.guests_missing(missing, wait))


def _deal_stage(uow: UnitOfWork, table: TournamentTable, bracket: Bracket, players: list[Member]) -> None:
    pauses.dealt(table, uow.now)
    if not bracket.stages:
        players = uow.config.rng.sample(players, len(players))
    count = math.ceil(len(players) / TABLE_SIZE)
    bracket.stages.append([])
    for number in range(count):
        start, end = (math.ceil(len(players) * each / count) for each in (number, number + 1))
        group = table.group if count == 1 else None
        heat = uow.new_table(
            HeatTable, HeatGame.key, table.channel, replace(table.setup, stake=0, wins=1), group, table.id
        )
        heat.crew, heat.stage, heat.number, heat.is_final = table.crew, len(bracket.stages), number + 1, count == 1
        for member in players[start:end]:
            heat.members.append(replace(member, in_group=member.in_group and count == 1, heard=0, told=None))
            tables.stand(uow.db, member.id, table.id)
            tables.sit(uow.db, member.id, heat.id)
        bracket.stages[-1].append(Heat([member.id for member in heat.members], heat.id, code=heat.code))
        heat.watch_secret = table.watch_secret
        match.deal(uow, heat, heat.members)
    table.next_at = uow.now + LOOK_IN_EVERY
    uow.refresh(table)
    uow.show_board(table, fresh=True)


def _look_in(uow: UnitOfWork, table: TournamentTable, heat: Heat) -> None:
    played = uow.table_of(HeatTable, heat.table_id)
    if played:
        table.touched_at = max(table.touched_at, played.touched_at)
        for member_id in played.dealt.excused:
            if _take_back(uow, table, member_id):
                tell(uow, played, News.STAKE_BACK, None, member_id)
        if played.phase not in (Phase.FINISHED, Phase.CLOSED):
            return
        winner = winner_of(played)
        heat.winner, heat.counted = winner.id if winner else None, not played.unrated
        seating.close(uow, played, Closing.DONE)
    heat.done = True
    for member in filter(None, map(table.seated, heat.entrants)):
        member.sitting_out, member.silent_since = member.id != heat.winner, uow.now
        if played:
            seat = played.member(member.id)
            member.away_until, member.may_go, member.page_until = seat.away_until, seat.may_go, seat.page_until
        if tables.seat_of(uow.db, member.id) is None:
            tables.sit(uow.db, member.id, table.id)
        else:
            member.gone = True
        if not member.gone and uow.config.traits_of(member.channel).live and played and not played.is_final:
            uow.show(table, member.id, Priority.HAND, fresh=True)
    uow.refresh(table)


def _crown(uow: UnitOfWork, table: TournamentTable, bracket: Bracket, champion: Member | None) -> None:
    if bracket.pot and champion:
        chips.pay(uow.db, uow.now, table.pot_key, {champion.id: bracket.pot}, "prize")
    elif bracket.pot:
        chips.refund(uow.db, uow.now, table.pot_key)
    table.phase, table.touched_at, table.next_at, table.paused_at = Phase.FINISHED, uow.now, None, None
    # Walk-overs alone earn no title, or a few spare accounts could farm them.
    if champion and any(heat.counted and heat.winner == champion.id for stage in bracket.stages for heat in stage):
        crew = crews.of_chat(uow.db, table.crew)
        titles.award(
            uow.db, titles.Kind.TOURNAMENT, crew.id if crew else None, champion.id, table.opened_at, uow.calendar
        )
    message = screens.champion(table, bracket, champion)
    post_result(uow, table, message)
    for member in table.humans:
        uow.notify_member(member, with_unheard(uow, table, member, message), Priority.RESULT, even_on_page=True)
    uow.refresh(table)

"""Again, at a tournament's end: the first to ask opens another on the same terms, and the rest join that one."""

from copy import deepcopy

from bot.commands import answers, options
from bot.commands.context import Context
from bot.commands.registry import Use, command
from bot.games.street.commands import REMATCH
from bot.games.street.screens.answers import NOT_OVER
from bot.lobby import commands as lobby_commands
from bot.lobby import inviting, opening
from bot.table.model import Member, Phase
from bot.tournament import screens
from bot.tournament.state import TOURNAMENT, TournamentTable
from bot.ui.actions import Command
from bot.ui.drafts import Decline
from bot.ui.notices import Notice
from storage import crews, tables


@command("sequel", None, Use.TAKES_A_SEAT | Use.NEEDS_SLASH)
def by_button(ctx: Context) -> None:
    code, amount = [*ctx.command.words, "", ""][:2]
    room = ctx.uow.table_of(TournamentTable, tables.by_code(ctx.uow.db, code.upper()))
    was_there = room and (room.find(ctx.player.id) or (ctx.group and ctx.group.id == room.its_group))
    if room is None or not was_there or room.is_in_match or room.bracket is None:
        raise Decline(answers.OLD_BUTTON)
    _play_again(ctx, room, options.number(amount) or 0)


@REMATCH.at(TOURNAMENT)
def in_words(ctx: Context, room: TournamentTable, member: Member) -> None:
    if room.phase is not Phase.FINISHED:
        raise Decline(NOT_OVER)
    _play_again(ctx, room, options.number("".join(ctx.command.words)) or 0)


def _play_again(ctx: Context, room: TournamentTable, agreed: int) -> None:
    uow = ctx.uow
    if ctx.player.person_id in room.moderation.barred:  # or they could host it, and write to all
        raise Decline(answers.OLD_BUTTON)
    if agreed < room.stake:
        raise Decline(screens.agree_to_buy_in(room, uow.config), aloud=True)
    if (sequel := uow.table_of(TournamentTable, room.sequel)) and sequel.phase in (Phase.LOBBY, Phase.PLAYING):
        # A yes to the old terms is no yes to any that the new host has changed.
        ctx.command = Command("join", f"{sequel.code} {agreed if sequel.setup == room.setup else 0}")
        lobby_commands.join(ctx, sequel)
        return
    ctx.crew = crews.of_chat(uow.db, room.crew.id)
    sequel = opening.open_table(ctx, TournamentTable, TOURNAMENT, deepcopy(room.setup))
    inviting.announce(ctx, sequel)
    if room.sequel is None:  # asking costs a message each, so it is done once
        for member in room.humans:
            if member.id != ctx.player.id and not (ctx.group and member.reach.in_group):
                uow.emit(Notice(member, screens.invited_again(sequel, sequel.member(ctx.player.id))))
    room.sequel = sequel.id

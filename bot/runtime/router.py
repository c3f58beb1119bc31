"""Which function carries out which command."""

from collections.abc import Callable
from dataclasses import replace

from bot.account import commands as account
from bot.commands import Command
from bot.commands import answers as commands_answers
from bot.commands.context import Context
from bot.commands.parsing import ADMIN, MOVE, PLAIN_WORDS, UNKNOWN, code_in, read_invite
from bot.commands.preferences import Preferences
from bot.crews import commands as crew_commands
from bot.crews import language, nights, standings
from bot.games.registry import GAMES, parse
from bot.hosting import commands as moderation
from bot.hosting import manners
from bot.info import commands as info
from bot.info import evidence, links
from bot.info.screens.help import group_welcome, welcome
from bot.lobby import joining, settings
from bot.messages import Ack
from bot.owner import commands as owner
from bot.runtime import answers as runtime_answers
from bot.runtime.reading import pasted_rules
from bot.table import seating
from bot.table.game import game_of
from bot.table.transaction import Decline
from bot.talk import commands as talk
from bot.talk import doubts
from storage import tables

_NEED_A_SEAT = ("host", "join", "solo", "tutorial", "classic", "tournament", "bet", "quick", "night")
_DEEP_LINKS = ("solo", "tutorial", "opponents", "host", "live", "hand", "review", "quick", "watch", "crew")


def dispatch(ctx: Context) -> Ack:
    _route(ctx)
    return ctx.finish()


def _route(ctx: Context) -> None:
    name = ctx.command.name
    if name == UNKNOWN and (ctx.said.tapped or not ctx.said.text):
        raise Decline(commands_answers.OLD_BUTTON if ctx.said.tapped else runtime_answers.ONLY_TEXT)
    if ctx.said.forwarded:
        if not ctx.own_table() and (pasted := pasted_rules(ctx.said.text)):
            raise Decline(doubts.host_with_rules(pasted.args))
        code = code_in(ctx.said.text)
        raise Decline(runtime_answers.forwarded_invite(code) if code else runtime_answers.FORWARDED)
    if ctx.command.doubted and name not in (UNKNOWN, MOVE):  # a game asks about its own moves
        talk.ask_first(ctx)
        return
    if name in ANYWHERE:
        ANYWHERE[name](ctx)
        return
    if name in (UNKNOWN, MOVE) and not ctx.own_table():
        raise Decline(
            commands_answers.not_understood(ctx.command.args, seated=False)
            if name == UNKNOWN
            else commands_answers.NO_SEAT
        )
    if ctx.group and any(name in game.walk_ins for game in GAMES.values()):
        table = ctx.room()
        if name in game_of(table).walk_ins:
            joining.take_seat(ctx, table)
    table, member = ctx.seat()
    if ctx.group and ctx.group.id != table.its_group and table.crew not in (ctx.group.id, ctx.group.crew_id or 0):
        raise Decline(commands_answers.NOT_AT_THIS_TABLE)
    game = game_of(table)
    if handler := game.commands.get(name):
        handler(ctx, table, member)
    else:
        raise Decline(
            commands_answers.not_understood(ctx.command.args, True)
            if name == UNKNOWN
            else runtime_answers.wrong_game(game.title)
        )


def _start(ctx: Context) -> None:
    """What a deep link sends, and a first hello. In a group with a table, it deals."""
    word = "".join(ctx.command.words[:1]) if ctx.command.slashed else ""
    if ctx.group and tables.at_home(ctx.uow.db, ctx.group.id):
        ctx.command = Command("deal")
    elif ctx.group:
        ctx.reply(group_welcome(ctx.uow.config))
        return
    elif word:
        name, _, args = word.partition("-")
        ctx.command = Command(name, args) if name in _DEEP_LINKS else replace(ctx.command, name="join")
    elif ctx.own_table():
        ctx.command = Command("hand")
    else:
        preferences = ctx.preferences(Preferences)
        ctx.reply(welcome(ctx.uow.config, newcomer=not preferences.greeted))
        ctx.remember(replace(preferences, greeted=True))
        return
    _route(ctx)


def _join(ctx: Context) -> None:
    if invite := read_invite("".join(ctx.command.words[:1])):
        crew_commands.accept(ctx, *invite)
    else:
        joining.join(ctx)


def _instead(ctx: Context) -> None:
    """Give up a seat, and carry out the command that it was in the way of."""
    table, member = ctx.seat()
    wanted = parse(f"/{ctx.command.args}")
    if wanted.name not in _NEED_A_SEAT or not seating.is_free_to_leave(ctx.uow, table, member):
        raise Decline(commands_answers.OLD_BUTTON)
    seating.unseat(ctx.uow, table, member)
    ctx.command = wanted
    _route(ctx)


ANYWHERE: dict[str, Callable[[Context], None]] = {
    "start": _start,
    "instead": _instead,
    **{name: opener for game in GAMES.values() for name, opener in game.openers.items()},
    "join": _join,
    "unqueue": joining.unqueue,
    "crew": crew_commands.crew,
    "language": language.language,
    "night": nights.night,
    "back": joining.back,
    "leave": joining.leave,
    "settings": settings.settings,
    "live": links.live,
    "watch": links.watch,
    "hand": info.hand,
    "table": info.board,
    "history": evidence.history,
    "rules": info.rules,
    "verify": evidence.verify,
    "help": info.manual,
    "privacy": info.privacy,
    "cancel": info.cancel,
    "room": moderation.room,
    "pause": moderation.pause,
    "resume": moderation.resume,
    "lock": moderation.lock,
    "unlock": moderation.lock,
    "kick": moderation.kick,
    "invite": moderation.invite,
    "makehost": moderation.make_host,
    "modlog": evidence.modlog,
    "close": moderation.close,
    "manners": manners.menu,
    "mute": manners.mute,
    "unmute": manners.mute,
    "resetname": manners.reset_name,
    "hide": manners.hide,
    "unhide": manners.hide,
    "say": talk.say,
    PLAIN_WORDS: talk.pass_on,
    "name": talk.rename,
    "report": evidence.report,
    "pictures": account.pictures,
    "chips": account.balance,
    "stats": standings.stats,
    "top": standings.top,
    "forgetme": account.forget,
    ADMIN: owner.admin,
}

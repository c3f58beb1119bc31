"""Players' own words: table talk and names."""

import re
from dataclasses import replace

from bot.commands.vocabulary import vocabulary_of
from bot.model.preferences import Preferences
from bot.model.table import REACTIONS, News, Table
from bot.rooms.context import Context
from bot.rooms.news import tell
from bot.rooms.people import NAME_LENGTH, name_at, tidy_name
from bot.rooms.unit_of_work import Decline
from bot.screens import answers
from bot.support.text import MAX_INCOMING, one_line
from storage import players

SAY_LENGTH = 160
SAYS_AT_ONCE, SAY_SECONDS = 3, 20
RENAME_SECONDS = 60
CATCHPHRASE_LENGTH = 20  # a longer line that comes again word for word is likely a machine's


def say(ctx: Context) -> None:
    event = ctx.uow.table(ctx.player.parent_id)
    table, member = ctx.seat()
    _check_not_muted(ctx, event or table)
    text = _words(ctx)
    if ctx.said.tapped:  # a button's data can't hold a reaction itself
        text = next((each for at, each in enumerate(REACTIONS) if text == f"#{at}"), "")
    if table.among_strangers and text.rstrip("\ufe0f") not in REACTIONS:
        raise Decline(answers.reactions(table, instead=bool(text)))
    if not text:
        raise Decline(answers.SAY_WHAT)
    if len(text) > SAY_LENGTH:
        raise Decline(answers.too_long(SAY_LENGTH))
    if _recent(ctx, table, News.SAID, SAY_SECONDS) >= SAYS_AT_ONCE:
        raise Decline(answers.TALK_TOO_FAST)
    tell(ctx.uow, table, News.SAID, member.id, text=text, seen_in=ctx.chat_id)
    if not ctx.group and not ctx.traits.paid:
        ctx.confirm(answers.SENT)


def pass_on(ctx: Context) -> None:
    """Plain words at a table. An away message isn't passed on, or two phones could answer each other for ever."""
    words, text = vocabulary_of(ctx.player.locale), _words(ctx)
    if ctx.group or words.is_automatic(words.line(text)):
        raise Decline(answers.not_understood(text, seated=True))
    said = (note.text for note in ctx.seat()[0].notes if note.news is News.SAID and note.who == ctx.player.id)
    if ctx.traits.paid and len(text) > CATCHPHRASE_LENGTH and text in said:
        raise Decline(answers.SAID_ALREADY)
    say(ctx)
    if not (preferences := ctx.preferences(Preferences)).knows_talk:
        ctx.remember(replace(preferences, knows_talk=True))
        ctx.reply(answers.SENT_AS_TALK)


def rename(ctx: Context) -> None:
    uow, given = ctx.uow, one_line(ctx.command.args, MAX_INCOMING)
    if len(given) > NAME_LENGTH:
        raise Decline(answers.too_long(NAME_LENGTH))
    if not (name := tidy_name(given)):
        raise Decline(answers.NAME_RESERVED if any(char.isalnum() for char in given) else answers.NAME_WHAT)
    shown, event = name, uow.table(ctx.player.parent_id)
    if table := ctx.own_table():
        _check_not_muted(ctx, event or table)
        if table.among_strangers:
            raise Decline(answers.NAME_IS_FIXED)
        if ctx.player.lineage in (event or table).nameless:
            raise Decline(answers.NAME_WAS_RESET)
        if _recent(ctx, table, News.RENAMED, RENAME_SECONDS):
            raise Decline(answers.NAME_TOO_FAST)
        shown, old = name_at(event or table, ctx.player.id, name), table.member(ctx.player.id).name
        for each in filter(None, [event, table]):
            each.member(ctx.player.id).name = shown
        tell(uow, table, News.RENAMED, ctx.player.id, text=old, seen_in=ctx.chat_id)
        uow.refresh(table)
    players.change(uow.db, ctx.player.id, name=name, chose_name=True)
    ctx.reply(answers.renamed(shown))


def _words(ctx: Context) -> str:
    return one_line(re.sub("[“”]", '"', ctx.command.args), MAX_INCOMING)


def _check_not_muted(ctx: Context, room: Table) -> None:
    """Someone who is playing out their last round before a kick has nothing left to lose."""
    if ctx.player.lineage in (*room.muted, *room.barred):
        raise Decline(answers.MUTED)


def _recent(ctx: Context, table: Table, news: News, seconds: float) -> int:
    return sum(n.news is news and n.who == ctx.player.id and n.at > ctx.uow.now - seconds for n in table.notes)

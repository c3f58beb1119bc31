"""What one person can make the bot pay for, other than by playing. It holds with or without a daily limit.

A command that costs money, on anyone's phone, uses one of their allowance for each person that it reaches.
Time and moves bring it back. The bulletins that their talk and joins cause are counted apart, so that a chatty evening
never refuses a deal. Guests cost nothing to make, so all who reach the same phone share one allowance.
"""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace

from bot.audience import notices, outgoing
from bot.billing import bill, group_readers, screens, shares
from bot.commands.answers import MUTED, TALK_TOO_FAST
from bot.commands.context import Context
from bot.commands.parsing import ADMIN, PLAIN_WORDS, UNKNOWN
from bot.commands.registry import Use, has
from bot.messages import Ack
from bot.table.chips import day_of
from bot.ui.drafts import Decline, Draft
from storage import memos
from storage.outbox import Entry, Kind, Priority
from storage.pruning import DAY

MOST, LEAST = 40, 10  # commands; between the two, a twentieth of the daily limit
OVERDRAFT = 10  # for commands that do more than draw an answer, such as a deal
BACK_FOR_A_MOVE = 4
BULLETINS_A_COMMAND = 4  # their allowance, in times the other
REFILL_SECONDS = 12 * 3600
UNREADABLE_ANSWERED = 3


@dataclass(slots=True)
class _Used:
    commands: float = 0
    at: float = 0
    unreadable: int = 0  # in a row
    warned: bool = False
    bulletins: float = 0
    talk_refused: bool = False  # their last line was


def metered(ctx: Context, job: Callable[[Context], Ack], *, declined: Draft | None = None) -> Ack:
    """Run a command, or send the answer that `declined` one, and charge it to the player's allowance."""
    uow, name, old_seat = ctx.uow, ctx.command.name, ctx.player.table_id
    if ctx.group and ctx.traits.paid:
        group_readers.add(uow, ctx.group.id, ctx.player.person_id)
    ack = job(ctx)
    if name == ADMIN or not (paid_chats := _paid_chats(ctx)):
        return ack
    used = replace(before := _load(ctx))
    typed = not (ctx.said.tapped or ctx.said.forwarded)  # a forward may be an invite
    used.talk_refused = declined is MUTED or declined is TALK_TOO_FAST
    unreadable = declined and typed and name in (UNKNOWN, PLAIN_WORDS) and not used.talk_refused
    used.unreadable = used.unreadable + 1 if unreadable else 0
    if uow.after.moves:
        used.commands = max(0, used.commands - BACK_FOR_A_MOVE)
        used.bulletins = max(0, used.bulletins - BACK_FOR_A_MOVE)
    elif used.talk_refused and before.talk_refused and ctx.traits.paid:
        outgoing.withhold(uow, ctx.chat_id)  # they have been told
    else:
        _meter_bulletins(ctx, used)
        costly = [
            entry for entry in outgoing.queued(uow) if entry.chat_id in paid_chats and entry.kind != Kind.BULLETIN
        ]
        answers = [entry for entry in costly if _is_answer(ctx, entry)]
        sat_down = ctx.traits.paid and ctx.player.table_id != old_seat  # a solo game's prompt isn't queued yet
        does_more = sat_down or len(costly) > len(answers)
        if does_more and used.commands + 1 > _size(ctx) + OVERDRAFT and not (declined or has(name, Use.WAY_OUT)):
            raise Decline(screens.TOO_COSTLY)
        answered = bool(answers) and _answer(ctx, used, answers)
        if answered or does_more:
            used.commands += _people_reached(ctx, costly)
    if used != before:
        memos.put(uow.db, _key(ctx), json.dumps(asdict(used)).encode(), uow.now + REFILL_SECONDS)
    return ack


def _people_reached(ctx: Context, entries: list[Entry]) -> int:
    groups = {table.group for table in ctx.uow.tables.values()} | {ctx.group and ctx.group.id}
    chats = {entry.chat_id for entry in entries}
    return max(1, sum(group_readers.count(ctx.uow, chat) if chat in groups else 1 for chat in chats))


def _meter_bulletins(ctx: Context, used: _Used) -> None:
    """Charge for the queued bulletins. Past the allowance they are dropped, and their news waits for a message."""
    bulletins = [entry for entry in outgoing.queued(ctx.uow) if entry.kind == Kind.BULLETIN]
    if used.bulletins + len(bulletins) <= _size(ctx) * BULLETINS_A_COMMAND:
        used.bulletins += len(bulletins)
    else:
        for entry in bulletins:
            outgoing.take_back(ctx.uow, entry)


def _paid_chats(ctx: Context) -> set[int]:
    """List the paid chats that the command could have written to. It makes no query, to keep free tables fast."""
    traits_of, chats = ctx.uow.config.traits_of, {ctx.player.id, ctx.chat_id} if ctx.traits.paid else set()
    for table in ctx.uow.tables.values():
        chats |= {member.id for member in table.members if traits_of(member.channel).paid}
        if table.group and traits_of(table.channel).paid:
            chats.add(table.group)
    return chats


def _is_answer(ctx: Context, entry: Entry) -> bool:
    """Say whether the entry only answers the player, so that nobody else is held up if it isn't sent."""
    return entry.chat_id in (ctx.player.id, ctx.chat_id) and entry.priority in (Priority.ANSWER, Priority.BOARD)


def _answer(ctx: Context, used: _Used, answers: list[Entry]) -> bool:
    """Keep the answers, or swap them for a last word or for nothing. Say whether anything will be sent."""
    seated = ctx.player.table_id is not None
    in_full = seated or has(ctx.command.name, Use.ORGANISES)
    spent = used.commands + 1 > (_size(ctx) if in_full else _size(ctx) / 2)  # the rest is for when they sit down
    had_their_share = _has_had_their_share(ctx)
    if not (spent or had_their_share) and used.unreadable < UNREADABLE_ANSWERED:
        return True
    last_word: Draft | None = None
    if had_their_share:
        told = f"{_key(ctx)} share on day {day_of(ctx.uow.calendar)}"
        last_word = screens.SHARE_USED if memos.claim(ctx.uow.db, told, ctx.uow.now, ctx.uow.now + DAY) else None
    elif not spent and used.unreadable == UNREADABLE_ANSWERED:
        last_word = screens.GOING_QUIET
    elif spent and not used.warned and used.unreadable <= UNREADABLE_ANSWERED:
        last_word, used.warned = screens.ONLY_CARDS if seated else screens.ONLY_SEATS, True
    for entry in answers:
        outgoing.take_back(ctx.uow, entry)
    if last_word:
        notices.notify(ctx.uow, answers[0].chat_id, ctx.said.channel, last_word)
    return last_word is not None


def _has_had_their_share(ctx: Context) -> bool:
    """Say whether their share is used. The margin past it is only for finishing a game, so nobody can halt one."""
    share = shares.of_person(ctx.uow.config.daily_limit, ctx.player.person_id)
    return not has(ctx.command.name, Use.WAY_OUT) and bill.spent(ctx.uow, share.account) >= share.size


def _size(ctx: Context) -> int:
    limit = ctx.uow.config.daily_limit
    return MOST if limit is None else min(MOST, max(LEAST, limit // 20))


def _load(ctx: Context) -> _Used:
    now, stored = ctx.uow.now, memos.get(ctx.uow.db, _key(ctx), ctx.uow.now)
    used = _Used(**json.loads(stored)) if stored else _Used(at=now)
    back = _size(ctx) * (now - used.at) / REFILL_SECONDS
    commands, bulletins = max(0, used.commands - back), max(0, used.bulletins - back * BULLETINS_A_COMMAND)
    return replace(
        used, commands=commands, bulletins=bulletins, at=now, warned=used.warned and commands > _size(ctx) / 4
    )


def _key(ctx: Context) -> str:
    if ctx.player.is_guest:
        return f"allowance of guests with {min(_paid_chats(ctx))}"
    return f"allowance {ctx.player.person_id}"

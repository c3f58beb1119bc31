"""A player whose prompt can't be delivered, by no act of theirs. They are never timed out, and the table isn't trapped.

It waits as long as a turn, and then plays on without them, at no cost to them.
"""

from bot.account import people
from bot.audience.news import tell
from bot.audience.screens import news as screens
from bot.table.game import game_of
from bot.table.model import Member, News, Phase, Table, Timer, TurnClock, Undeliverable
from bot.table.transaction import UnitOfWork
from storage import chats, heartbeats, memos
from storage.chats import ChatRow
from storage.outbox import Priority
from storage.pruning import DAY

SHORTEST_WAIT = 180.0
WARN_BEFORE = 4 * 3600.0
_RESEND_AFTER = (0.1, 0.4, 0.8)  # shares of the wait
_HEALTHY_FOR = 60.0  # before anyone is left behind, since they may have written during an outage
_WARNING_KEPT = 7 * DAY


def begin_wait(uow: UnitOfWork, table: Table, chat_id: int) -> None:
    """For the prompts that this chat is owed. A wait that has begun is never made longer."""
    for member_id, clock in table.clocks.items():
        if clock.chat != chat_id or clock.started_at is not None or clock.undeliverable or table.paused:
            continue
        wait = max(uow.config.turn_length(table) or 0, SHORTEST_WAIT)
        clock.undeliverable = Undeliverable(uow.now + wait, [uow.now + wait * share for share in _RESEND_AFTER])
        clock.overdue = True
        if not table.has_lone_human and not clock.held_until:
            tell(uow, table, News.OUT_OF_REACH, member_id, text=str(round(wait)), seen_in=chat_id)
            uow.show_board(table)


def is_waiting_on(table: Table, chat_id: int) -> bool:
    return any(clock.chat == chat_id and clock.undeliverable for clock in table.clocks.values())


def due_at(table: Table, clock: TurnClock) -> float | None:
    if clock.undeliverable is None or clock.started_at is not None:
        return None
    holds_others_up = not (table.has_lone_human or clock.held_until)
    return min([*clock.undeliverable.resends, *[clock.undeliverable.until] * holds_others_up], default=None)


def wake(uow: UnitOfWork, table: Table, member: Member, clock: TurnClock) -> None:
    wait, game = clock.undeliverable, game_of(table)
    if wait is None or table.phase is not Phase.PLAYING or game.awaited(table).get(member.id) != clock.turn:
        return
    healthy_since = heartbeats.health(uow.db, member.channel).healthy_since
    if wait.resends:
        wait.resends = [at for at in wait.resends if at > uow.now]
        wait.until = max(wait.until, uow.now + _RESEND_AFTER[0] * SHORTEST_WAIT)  # time for the answer to this one
        uow.show(table, clock.chat, Priority.PROMPT, fresh=True)
    elif healthy_since is None or uow.now - healthy_since < _HEALTHY_FOR:
        wait.until = uow.now + _HEALTHY_FOR
    else:
        _leave_behind(uow, table, member)


def _leave_behind(uow: UnitOfWork, table: Table, member: Member) -> None:
    chat = chats.by_ids(uow.db, [member.id])[member.id]
    walked_away = _walked_away(uow, member, chat)
    if uow.config.traits_of(chat.channel).paid:  # nothing more is paid for until they write, and then they hear why
        people.lapse_chat(uow, chat, table)
    tell(uow, table, News.WALKED_AWAY if walked_away else News.LEFT_BEHIND, None, member.id)
    game_of(table).play_on_without(uow, table, member, excused=not walked_away)


def _walked_away(uow: UnitOfWork, member: Member, chat: ChatRow) -> bool:
    """They ignored a turn that did reach them, and the warning, or they let their window shut by playing on the page.

    Or silence would be a way out of a bad hand.
    """
    wrote_at = chat.open_until - (uow.config.traits_of(chat.channel).window or 0)
    ignored_a_turn = member.timed_out_at is not None and member.timed_out_at > wrote_at
    if chat.open_until > uow.now:
        return False
    if member.group_hand:  # who needs only the group, which its admins can open to the bot again
        return member.group_hand.of_admin
    played_on_page = member.page_at > max(0, chat.open_until - WARN_BEFORE)
    return played_on_page or (ignored_a_turn and memos.get(uow.db, _warning(chat), uow.now) is not None)


def warn_at(uow: UnitOfWork, table: Table) -> float | None:
    """Only with the longest timer can a window shut on someone who is waiting for their turn."""
    slow = table.setup.timer is Timer.DAILY and table.phase in (Phase.PLAYING, Phase.BETWEEN)
    return table.check_windows_at if slow and not table.has_lone_human and _windows(uow, table) else None


def warn(uow: UnitOfWork, table: Table) -> None:
    """Once for each silence. A message only ever puts a warning off, so nothing has to tell the table of one."""
    windows = _windows(uow, table)
    table.check_windows_at = uow.now + min(windows.values()) - WARN_BEFORE
    for chat in chats.by_ids(uow.db, list(windows)).values():
        left = chat.open_until - uow.now
        if left > WARN_BEFORE:
            table.check_windows_at = min(table.check_windows_at, chat.open_until - WARN_BEFORE)
        elif left > 0 and memos.claim(uow.db, _warning(chat), uow.now, uow.now + _WARNING_KEPT):
            warning = screens.window_shutting(uow.config.traits_of(chat.channel).label, windows[chat.id], left)
            uow.notify(chat.id, chat.channel, warning, Priority.RESULT)


def _windows(uow: UnitOfWork, table: Table) -> dict[int, float]:
    playing = (member for member in table.humans if not member.sitting_out)
    return {member.id: window for member in playing if (window := uow.config.traits_of(member.channel).window)}


def _warning(chat: ChatRow) -> str:
    """Not in the table, since a player in a tournament is at two."""
    return f"warned {chat.id} of {chat.open_until:.0f}"

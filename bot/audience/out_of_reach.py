"""A player whose prompt can't be delivered, by no act of theirs. They are never timed out, and the table isn't trapped.

It waits as long as a turn, and then plays on without them, at no cost to them.
"""

from bot.audience import board, notices, private_chats, showing
from bot.audience.screens import news as screens
from bot.table.clock import TurnClock
from bot.table.contest import waits_for
from bot.table.deadline import Deadline
from bot.table.model import Member, News, Table, Timer
from bot.table.notes import tell
from bot.table.transaction import UnitOfWork
from storage import chats, heartbeats, memos
from storage.chats import ChatRow
from storage.outbox import Priority
from storage.pruning import DAY

SHORTEST_WAIT = 180.0
WARN_BEFORE = 4 * 3600.0
_HEALTHY_FOR = 60.0  # before anyone is left behind, since they may have written during an outage
_WARNING_KEPT = 7 * DAY


def begin_wait(uow: UnitOfWork, table: Table, chat_id: int) -> None:
    """Begin waiting for the prompts that this chat is owed. A wait that has begun is never made longer."""
    for member_id, clock in table.clocks.items():
        if clock.chat != chat_id or clock.is_started or clock.undeliverable or table.paused:
            continue
        wait = max(uow.config.turn_length(table) or 0, SHORTEST_WAIT)
        clock.give_up_on_prompt(uow.now, wait)
        if not table.has_lone_human and not clock.held_until:
            tell(uow, table, News.OUT_OF_REACH, member_id, text=str(round(wait)), seen_in=chat_id)
            board.show(uow, table)


def is_waiting_on(table: Table, chat_id: int) -> bool:
    return any(clock.chat == chat_id and clock.undeliverable for clock in table.clocks.values())


def deadline(uow: UnitOfWork, table: Table, clock: TurnClock) -> Deadline:
    """Try the prompt again, and in the end play on without its player."""
    wait = None if clock.is_started else clock.undeliverable
    times = list(wait.resends) if wait else []
    if wait and not (table.has_lone_human or clock.held_until):
        times.append(wait.until)
    return Deadline(min(times, default=None), lambda: _try_again(uow, table, clock))


def _try_again(uow: UnitOfWork, table: Table, clock: TurnClock) -> None:
    member = table.member(clock.member)
    if clock.undeliverable is None or (play := waits_for(table, clock)) is None:
        return
    healthy_since = heartbeats.health(uow.db, member.channel).healthy_since
    if clock.undeliverable.resends:
        clock.note_resend(uow.now)
        showing.show(uow, table, clock.chat, Priority.PROMPT, fresh=True)
    elif healthy_since is None or uow.now - healthy_since < _HEALTHY_FOR:
        clock.wait_longer(uow.now + _HEALTHY_FOR)
    else:
        play.play_on_without(uow, table, member, excused=_leave_behind(uow, table, member))


def _leave_behind(uow: UnitOfWork, table: Table, member: Member) -> bool:
    """Tell the table, and say whether it was no fault of theirs."""
    chat = chats.get(uow.db, member.id)
    walked_away = _walked_away(uow, member, chat)
    if uow.config.traits_of(chat.channel).paid:  # nothing more is paid for until they write, and then they hear why
        private_chats.lapse_chat(uow, chat, table)
    tell(uow, table, News.WALKED_AWAY if walked_away else News.LEFT_BEHIND, None, member.id)
    return not walked_away


def _walked_away(uow: UnitOfWork, member: Member, chat: ChatRow) -> bool:
    """Say whether they are to blame for being out of reach, or silence would be a way out of a bad hand.

    They are if they ignored a turn that reached them and the warning, or let their window shut by playing on the page.
    """
    wrote_at = chat.open_until - (uow.config.traits_of(chat.channel).window or 0)
    ignored_a_turn = member.timed_out_at is not None and member.timed_out_at > wrote_at
    if chat.open_until > uow.now:
        return False
    if member.reach.group_hand:  # who needs only the group, which its admins can open to the bot again
        return member.reach.group_hand.of_admin
    played_on_page = member.page.opened_at > max(0, chat.open_until - WARN_BEFORE)
    return played_on_page or (ignored_a_turn and memos.get(uow.db, _warning(chat), uow.now) is not None)


def window_deadline(uow: UnitOfWork, table: Table) -> Deadline:
    """Warn those whose window is shutting. Only with the longest timer can that happen between their turns."""
    slow = table.setup.timer is Timer.DAILY and table.is_in_match
    at = table.check_windows_at if slow and not table.has_lone_human and _windows(uow, table) else None
    return Deadline(at, lambda: _warn(uow, table))


def _warn(uow: UnitOfWork, table: Table) -> None:
    """Warn each player once for each silence. A message only puts a warning off, so the table needn't hear of one."""
    windows = _windows(uow, table)
    table.check_windows_at = uow.now + min(windows.values()) - WARN_BEFORE
    for chat in chats.by_ids(uow.db, list(windows)).values():
        left = chat.open_until - uow.now
        if left > WARN_BEFORE:
            table.check_windows_at = min(table.check_windows_at, chat.open_until - WARN_BEFORE)
        elif left > 0 and memos.claim(uow.db, _warning(chat), uow.now, uow.now + _WARNING_KEPT):
            warning = screens.window_shutting(uow.config.traits_of(chat.channel).label, windows[chat.id], left)
            notices.notify(uow, chat.id, chat.channel, warning, Priority.RESULT)


def _windows(uow: UnitOfWork, table: Table) -> dict[int, float]:
    playing = (member for member in table.humans if not member.sitting_out)
    return {member.id: window for member in playing if (window := uow.config.traits_of(member.channel).window)}


def _warning(chat: ChatRow) -> str:
    """Return the key of the memo that they were warned. It isn't in the table, since an entrant is at two."""
    return f"warned {chat.id} of {chat.open_until:.0f}"

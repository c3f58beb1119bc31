"""Telling a table what happened. Where messages cost money, it rides in the next one, or in a bulletin."""

from functools import partial

from bot.audience import bulletins
from bot.audience.screens import news as screens
from bot.table.game import game_of
from bot.table.model import Member, News, Note, Phase, Table
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Draft
from storage.outbox import Priority

KEPT = 20
LOGGED = 40
RIDING_LENGTH = 450

_ON_THE_BOARD = frozenset({News.JOINED, News.LEFT, News.BACK, News.SAT_OUT, News.CLOSED, News.OWNER_CLOSED})
_FOR_EVERY_PHONE = frozenset(
    {News.SAID, News.BLOCKED, News.RESUMED, News.KICKED, News.REMOVED, News.REFUNDED, News.WILL_KICK, News.WILL_CLOSE}
    | {News.TOOK_STAKE, News.LEFT_BEHIND, News.WALKED_AWAY, News.STAKE_BACK, News.OUT_OF_MESSAGES, News.PAUSE_OVER}
)
_HOLD_UPS = frozenset({News.STUCK, News.SLOW, News.OUT_OF_REACH})
_WORTH_PAYING_FOR = frozenset({News.PAUSED, News.LONG_PAUSE}) | _HOLD_UPS
_LOGGED = frozenset(
    {News.HOST_PASSED, News.MADE_HOST, News.PAUSED, News.RESUMED, News.LOCKED, News.UNLOCKED, News.KICKED}
    | {News.REMOVED, News.INVITED, News.WILL_KICK, News.WILL_CLOSE, News.CLOSED, News.OWNER_CLOSED, News.TOOK_STAKE}
    | {News.MUTED, News.UNMUTED, News.NAME_RESET, News.LEFT_BEHIND, News.WALKED_AWAY}
)


def tell(
    uow: UnitOfWork,
    table: Table,
    news: News,
    who: int | None,
    whom: int | None = None,
    text: str = "",
    *,
    seen_in: int | None = None,
) -> None:
    note = Note(table.next_number(), uow.now, news, who, whom, text, seen_in is not None and seen_in == table.group)
    urgent = news in _WORTH_PAYING_FOR
    if news in _LOGGED:
        _log(table, note)
    if not urgent and not (news in _ON_THE_BOARD and table.phase is Phase.LOBBY):
        _keep(table, note)
    elif not urgent:
        bulletins.note_change(table)
    bulletins.soon(uow, table, _waiting_for(table, note))
    if news in _ON_THE_BOARD:
        return
    message = screens.announcement(table, note)
    if table.group and table.group != seen_in and uow.config.traits_of(table.channel).live:
        uow.notify(table.group, table.channel, message, Priority.TALK)
    for member in table.humans:
        if member.id == seen_in or screens.is_hidden(table, note, member) or (news in _HOLD_UPS and member.id == who):
            continue
        if not uow.config.traits_of(member.channel).live:
            wanted = urgent
        elif game_of(table).screen_chat(table, member, uow.config) != member.id:
            wanted = False
        else:
            wanted = (
                urgent or news in _FOR_EVERY_PHONE or member.id == whom or not member.in_group or table.group_refuses
            )
        if wanted:
            uow.notify_member(member, message, Priority.TALK)


def _waiting_for(table: Table, note: Note) -> list[Member]:
    """Those for whom it would be too late with their next turn."""
    if note.news is News.SAID:
        listeners = [each for each in table.in_the_room if not (note.in_group and each.in_group)]
    elif note.news is News.JOINED or (note.news is News.LEFT and table.phase is Phase.LOBBY):
        listeners = [each for each in table.in_the_room if each.id == table.host]
    elif note.news in (News.HOST_PASSED, News.MADE_HOST) and table.phase is not Phase.PLAYING:
        listeners = [each for each in table.in_the_room if each.id == note.whom]  # the deal waits for them
    else:
        listeners = []
    return [each for each in listeners if each.id != note.who and not screens.is_hidden(table, note, each)]


def _keep(table: Table, note: Note) -> None:
    """Talk and news are counted apart, or locking and unlocking would flush abuse out of a report."""
    table.notes.append(note)
    alike = [each for each in table.notes if (each.news is News.SAID) == (note.news is News.SAID)]
    if len(alike) > KEPT:
        table.notes.remove(alike[0])


def _log(table: Table, note: Note) -> None:
    """Repeats make way first, or locking and unlocking would flush a kick out of the log."""
    table.modlog.append(note)
    if len(table.modlog) > LOGGED:
        acts = [(each.news, each.who, each.whom) for each in table.modlog]
        del table.modlog[next((at for at, act in enumerate(acts) if act in acts[at + 1 :]), 0)]


def with_unheard(uow: UnitOfWork, table: Table, member: Member, message: Draft) -> Draft:
    if uow.config.traits_of(member.channel).live:
        return message
    riding = partial(screens.riding, table, member.heard, member.id, RIDING_LENGTH)
    mark_heard(table, member.id, table.counter, uow.now)
    return message.followed_by(riding)


def mark_heard(table: Table, chat_id: int, up_to: int, now: float | None = None) -> None:
    if chat_id == table.group:
        table.group_heard = max(table.group_heard, up_to)
    elif member := table.find(chat_id):
        member.heard, member.silent_since = max(member.heard, up_to), now or member.silent_since


def post_result(uow: UnitOfWork, table: Table, message: Draft) -> None:
    if table.group:
        uow.notify(table.group, table.channel, message, Priority.RESULT)
    elif table.home and table.is_drawn:  # a champion is worth one of the messages that a group's tables share
        uow.notify(table.home, table.channel, message, Priority.RESULT)

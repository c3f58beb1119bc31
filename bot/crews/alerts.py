"""Writing to a crew's members unasked, within the platforms' windows and what the day's bill can spare."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from functools import cache

from bot.audience import notices
from bot.billing import admission, bill
from bot.crews.screens import membership as screens
from bot.support.i18n import current_locale
from bot.table.model import Table
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Draft
from bot.ui.presentation import presentation_of
from storage import crews, outbox
from storage.crews import Crew, Member
from storage.outbox import Priority

QUIET_AFTER, QUIET_AFTER_PAID = 3600, 6 * 3600  # for each member, since their last alert
_LEFT_FOR_OTHERS = 0.5  # of whatever they draw on, so that newcomers are still answered and games still dealt


def is_open(uow: UnitOfWork, member: Member) -> bool:
    return member.open_until > uow.now and member.channel in uow.config.traits and not member.is_shut_out


def _within_reach(uow: UnitOfWork, members: Iterable[Member], budget: Callable[[UnitOfWork], float]) -> list[Member]:
    config, found, spare = uow.config, [], None
    for member in members:
        if not is_open(uow, member):
            continue
        if config.traits_of(member.channel).paid:
            spare = (budget(uow) if spare is None else spare) - 1
            if spare < 0:
                continue
        found.append(member)
    return found


def _for_alerts(uow: UnitOfWork) -> float:
    share = bill.unseated_share(uow.config.daily_limit) * (1 - _LEFT_FOR_OTHERS) - bill.spent(uow, bill.UNSEATED)
    return min(share, admission.spare_messages(uow))


def _for_guests(uow: UnitOfWork) -> float:
    return admission.spare_messages(uow) * (1 - _LEFT_FOR_OTHERS)


def tell_guests(
    uow: UnitOfWork, night_id: int, guests: Collection[Member], news: Draft, to_organisers: Draft | None = None
) -> list[Member]:
    """Tell a night's guests, and return those who could be told. It is paid for as a table's messages are."""
    told = _within_reach(uow, guests, _for_guests)
    # Someone with no chat finds it on their next visit, so they still need it forwarded.
    _tell(uow, [*told, *(each for each in guests if each.is_guest)], news, to_organisers, f"{outbox.NIGHT}{night_id}")
    return told


def tell_members(
    uow: UnitOfWork, members: Iterable[Member], news: Draft, to_organisers: Draft | None = None
) -> list[Member]:
    """Tell these members, and return those who could be told."""
    told = _within_reach(uow, members, _for_alerts)
    _tell(uow, told, news, to_organisers)
    return told


def _tell(uow: UnitOfWork, members: Iterable[Member], news: Draft, to_organisers: Draft | None, key: str = "") -> None:
    news, to_organisers = _worded_once(news), _worded_once(to_organisers or news)
    for member in members:
        notices.notify(uow, member.id, member.channel, to_organisers if member.organiser else news, Priority.BOARD, key)


def _worded_once(news: Draft) -> Draft:
    """Have a draft worded once in each language, however many read it."""
    worded = cache(news.worded)
    return replace(news, compose=lambda: worded(current_locale()))


def alert(uow: UnitOfWork, crew: Crew, members: Iterable[Member], news: Draft) -> list[Member]:
    """Tell these members of a game, and note when. If messages are short, whoever has waited longest comes first."""
    told = tell_members(uow, sorted(members, key=lambda each: each.alerted_at), news)
    if told:
        crews.change_members(uow.db, crew.id, [each.id for each in told], alerted_at=uow.now)
    return told


def tell_subscribers(uow: UnitOfWork, crew: Crew, news: Draft, apart_from: Collection[Member] = ()) -> None:
    """Tell the members who asked to hear when there's a game."""

    def is_due(member: Member) -> bool:
        quiet = QUIET_AFTER_PAID if uow.config.traits_of(member.channel).paid else QUIET_AFTER
        return not member.is_seated and uow.now - member.alerted_at >= quiet and member not in apart_from

    alert(uow, crew, [each for each in crews.members(uow.db, crew.id) if each.wants_alerts and is_due(each)], news)


def of_new_table(uow: UnitOfWork, table: Table, crew: Crew) -> None:
    tell_subscribers(uow, crew, screens.alert(table, presentation_of(table).title, crew))

"""Who hears about a night, and by which way."""

from collections.abc import Sequence

from bot.audience import notices
from bot.commands.context import Context
from bot.crews import access, alerts, daytime, membership, schedule, seasons
from bot.crews.screens import nights as screens
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Draft
from storage import crews, nights
from storage.chats import ChatRow
from storage.crews import Crew, Member
from storage.nights import Answer, Night, Stage
from storage.outbox import Priority


def guest_list(uow: UnitOfWork, night: Night) -> screens.GuestList:
    coming, away = ([each.name for each in _guests(uow, night, answer)] for answer in (Answer.IN, Answer.AWAY))
    return screens.GuestList(coming, away)


def card(uow: UnitOfWork, crew: Crew, night: Night) -> Draft:
    return screens.night(crew, night, guest_list(uow, night), nights.of_crew(uow.db, crew.id), uow.config)


def reply(ctx: Context, crew: Crew, night: Night, news: Draft) -> None:
    """Answer with a night's card. In private, only an organiser is offered its changes."""
    ctx.reply(news if ctx.group or access.is_organiser(ctx, crew) else screens.without_organising(news, night))


def out_of_reach(uow: UnitOfWork, crew: Crew, night: Night) -> list[str]:
    """Name the members who haven't heard about the next start, and who can't be written to now."""
    group = membership.live_group(uow, crew)
    unasked = _unasked(uow, crew, night)
    return [each.name for each in unasked if not (alerts.is_open(uow, each) or _reads(group, each))]


def ask(uow: UnitOfWork, crew: Crew, night: Night) -> Night:
    """Ask each member once whether they are in: when it is near, or sooner if their chat would be shut by then."""
    ahead = night.starts_at - uow.calendar
    if ahead > schedule.WEEK.total_seconds():
        return night
    is_near, group = ahead <= schedule.ASK_SECONDS, membership.live_group(uow, crew)
    next_chance = uow.now + daytime.next_noon(seasons.local(crew, uow.calendar)).timestamp() - uow.calendar
    unasked = [each for each in _unasked(uow, crew, night) if not (each.is_guest or _reads(group, each))]
    due = [each for each in unasked if is_near or each.open_until <= next_chance]
    who = guest_list(uow, night)
    told = _write(uow, night, due, screens.you_in(crew, night, who))
    nights.mark_asked(uow.db, night.id, [each.id for each in told], uow.now)
    if not is_near or night.stage != Stage.PLANNED:
        return night
    if group:
        notices.call_group(uow, group, screens.coming_up(crew, night, who), Priority.RESULT)
    missed = [each for each in _unasked(uow, crew, night) if not _reads(group, each)]
    if missed:
        _hand_to_forwarder(uow, crew, night, missed)
    return night._replace(stage=Stage.ASKED)


def announce(ctx: Context, crew: Crew, night: Night, news: Draft, *, to_members: bool = True) -> Night:
    """Tell the crew that the player has planned or moved a night, and give them the invite for whoever is left."""
    uow, group, ahead = ctx.uow, membership.live_group(ctx.uow, crew), night.starts_at - ctx.uow.calendar
    if group and not ctx.group:
        notices.call_group(uow, group, news)
    coming = nights.guests(uow.db, night.id)
    others = [each for each in _unasked(uow, crew, night) if each.id != ctx.player.id]
    wanted = [each for each in others if each.id in coming or not _reads(group, each)]
    told = _write(uow, night, wanted, screens.asking(news)) if to_members else []
    if ahead <= schedule.WEEK.total_seconds():
        nights.mark_asked(uow.db, night.id, [ctx.player.id, *(each.id for each in told)], uow.now)
    missed = [each.name for each in others if each not in told and not _reads(group, each)]
    if missed or not (group or ctx.traits.live):  # where a message with buttons can't be forwarded
        notices.notify(uow, ctx.chat_id, ctx.said.channel, screens.to_forward(crew, night, uow.config, missed))
    if night.stage == Stage.PLANNED and ahead <= schedule.ASK_SECONDS:
        return nights.save(uow.db, night._replace(stage=Stage.ASKED))
    return night


def tell_guests(uow: UnitOfWork, crew: Crew, night: Night, news: Draft) -> None:
    """Tell the group and each guest. For whoever can't be written to, an organiser is given it to forward."""
    guests, group = _guests(uow, night, Answer.IN), membership.live_group(uow, crew)
    told = alerts.tell_guests(uow, night.id, guests, news)
    if night.stage == Stage.OPEN:
        alerts.tell_subscribers(uow, crew, news, apart_from=guests)
    if group:
        notices.call_group(uow, group, news, Priority.RESULT)
    missed = [each for each in guests if each not in told and not _reads(group, each)]
    if missed or not group:  # with no group, only a forward reaches those who haven't said yet
        _hand_to_forwarder(uow, crew, night, missed)


def post(uow: UnitOfWork, crew: Crew, night: Night, news: Draft) -> None:
    """Tell the group, or with none, one member."""
    if reader := membership.live_group(uow, crew) or _forwarder(uow, crew, night):
        notices.notify(uow, reader.id, reader.channel, news, Priority.RESULT)


def tell_organiser(uow: UnitOfWork, crew: Crew, night: Night, news: Draft) -> None:
    """Tell whoever runs a night that has just ended. A guest finds it on the page, where they have been playing."""
    able = [each for each in crews.members(uow.db, crew.id) if each.is_guest or alerts.is_open(uow, each)]
    in_charge = [each for each in able if each.organiser or each.id == night.planner_id]
    if reader := min(in_charge, key=lambda each: (each.is_guest, each.id != night.planner_id), default=None):
        notices.notify(uow, reader.id, reader.channel, news, Priority.RESULT)


def _reads(group: ChatRow | None, member: Member) -> bool:
    return group is not None and member.channel == group.channel


def _guests(uow: UnitOfWork, night: Night, answer: Answer) -> list[Member]:
    places = {each: place for place, each in enumerate(nights.guests(uow.db, night.id, answer))}
    return sorted(crews.members(uow.db, night.crew_id, [*places]), key=lambda each: places[each.id])


def _unasked(uow: UnitOfWork, crew: Crew, night: Night) -> list[Member]:
    settled = nights.not_to_ask(uow.db, night.id)
    return [each for each in crews.members(uow.db, crew.id) if each.id not in settled]


def _write(uow: UnitOfWork, night: Night, members: Sequence[Member], news: Draft) -> list[Member]:
    """Write to these members, and return those who could be told. Guests come first if messages are short."""
    coming = nights.guests(uow.db, night.id)
    plain = screens.without_organising(news, night)
    told = alerts.tell_guests(uow, night.id, [each for each in members if each.id in coming], plain, news)
    return told + alerts.tell_members(uow, [each for each in members if each.id not in coming], plain, news)


def _hand_to_forwarder(uow: UnitOfWork, crew: Crew, night: Night, missed: Sequence[Member]) -> None:
    if reader := _forwarder(uow, crew, night):
        message = screens.to_forward(crew, night, uow.config, [each.name for each in missed if each != reader])
        notices.notify(uow, reader.id, reader.channel, message, Priority.RESULT)


def _forwarder(uow: UnitOfWork, crew: Crew, night: Night) -> Member | None:
    """Choose who forwards a night's news: its planner, another organiser, or else a guest."""
    guests = nights.guests(uow.db, night.id)
    able = [each for each in crews.members(uow.db, crew.id) if alerts.is_open(uow, each)]
    willing = [each for each in able if each.organiser or each.id in (night.planner_id, *guests)]
    return min(willing, key=lambda each: (each.id != night.planner_id, not each.organiser), default=None)

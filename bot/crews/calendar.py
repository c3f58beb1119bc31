"""Changing a crew's time zone or the length of its seasons. The season that is on keeps its end."""

from bot.audience import notices
from bot.commands import quotas
from bot.commands.context import Context
from bot.crews import access, alerts, membership, ringing
from bot.crews.screens import organising as screens
from bot.ui.drafts import Decline
from storage import crews, nights
from storage.crews import Crew
from storage.pruning import DAY

ANNOUNCED_A_DAY = 4  # since each change may be a paid message to every member


def change(ctx: Context, old: Crew, action: str, **values: str) -> Crew:
    """Store the change, and tell the crew if a season is on or a night is planned."""
    uow = ctx.uow
    if (crew := crews.change(uow.db, old, **values)) == old:
        return crew
    access.log(ctx, crew, action)
    is_moved = crew.zone != old.zone
    moved = [ringing.keep_its_hour(uow, crew, each) for each in nights.of_crew(uow.db, crew.id) if is_moved]
    if crew.season_ends is None and not moved:
        return crew
    if wait := quotas.take(uow, f"calendar {crew.id}", ANNOUNCED_A_DAY, DAY):
        raise Decline(screens.calendar_too_often(wait), aloud=True)
    news = screens.calendar_changed(crew, ctx.player.name, moved)
    group, members = membership.live_group(uow, crew), crews.members(uow.db, crew.id)
    if group:
        notices.notify(uow, group.id, group.channel, news)
    if not (group and ctx.group):
        notices.notify(uow, ctx.chat_id, ctx.said.channel, news)
    others = [each for each in members if each.id != ctx.player.id and not (group and each.channel == group.channel)]
    alerts.tell_members(uow, others, news)
    return crew

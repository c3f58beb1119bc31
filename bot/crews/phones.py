"""`/crew phone`: an organiser's link for a guest who has lost their cookie.

The organiser could open it themselves. So it is refused where it would give them more than they have, and opening it
signs the guest out everywhere else, so that nobody can watch a guest's hands unnoticed.
"""

from bot.audience.phone_links import new_url
from bot.commands.context import Context
from bot.crews import access, membership
from bot.crews.access import Person
from bot.crews.screens import phones as screens
from bot.table.contest import contest_of
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Decline
from storage import crews, guests, players
from storage.crews import Crew
from storage.phone_links import PhoneLink
from storage.players import GUESTS


def give_link(ctx: Context, crew: Crew) -> None:
    uow = ctx.uow
    if ctx.group:
        raise Decline(screens.IN_PRIVATE)
    members = crews.members(uow.db, crew.id)
    people = [Person(*each[:3]) for each in members if each.channel == GUESTS and each.id != ctx.player.id]
    if not people:
        raise Decline(screens.NO_GUESTS)
    if person := access.picked(ctx, crew, "phone", people):
        check(uow, crew.id, ctx.player.id, person.id)
        access.log(ctx, crew, "phone", person.id)
        ctx.reply(screens.link_for(person.name, new_url(uow, PhoneLink(person.id, crew.id, ctx.player.id))))


def check(uow: UnitOfWork, crew_id: int, organiser_id: int, guest_id: int) -> None:
    """Decline unless this organiser may hand over this guest. It is asked again when the link is opened."""
    guest, crew = players.get(uow.db, guest_id), crews.of_chat(uow.db, crew_id)
    organisers = [each.id for each in crews.members(uow.db, crew_id) if each.organiser]
    if crew is None or not (organiser_id in organisers or membership.has_admins(uow, crew)):
        raise Decline(screens.NO_LONGER_AN_ORGANISER)
    seniors = organisers[: organisers.index(organiser_id)] if organiser_id in organisers else organisers
    theirs = [each.id for each, _ in crews.of_player(uow.db, guest_id)]
    if guest is None or theirs != [crew_id] or guest_id in seniors or guests.is_owner(uow.db, guest_id):
        raise Decline(screens.NOT_YOURS_TO_GIVE)
    room = uow.table(guest.parent_id or guest.table_id)
    if room and (member := room.seated(guest_id)):
        is_ours = crews.of_chat(uow.db, room.crew.id) == crew
        if not is_ours or guest.parent_id or contest_of(room).holds_cards(room, member):
            raise Decline(screens.IN_A_GAME)

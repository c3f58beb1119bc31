"""Guests who need a yes: to sit down at all, and to play for a stake or count in a crew's season."""

import json
from collections.abc import Sequence

from bot.audience import notices, readers
from bot.audience.routes import Route, route_to
from bot.commands import quotas
from bot.commands.context import Context
from bot.lobby import queueing
from bot.lobby.screens import door as screens
from bot.table import seating
from bot.table.deadline import Deadline
from bot.table.model import Member, Phase, Table
from bot.table.parts import Knock
from bot.table.transaction import UnitOfWork
from bot.ui.actions import Choice
from bot.ui.drafts import Decline, Draft
from bot.ui.notices import Notice, PlayerNotice
from storage import crew_bans, crews, memos, players
from storage.players import GUESTS
from storage.pruning import DAY, UNPLAYED_GUEST_DAYS

MOST_WAITING = 5
WAIT_SECONDS = 300
_ASKS, _ASKS_SECONDS = 8, 3600  # messages that ask one person, however many guests and tables there are
_PAID_ASKS, _PAID_ASKS_SECONDS = 5, 12 * 3600


def is_stranger(ctx: Context, room: Table) -> bool:
    """Say whether the player is a guest who has only the room's code, which can be guessed."""
    if not ctx.player.is_guest or ctx.invited_to == room.id or room.find(ctx.player.id):
        return False
    return _in_its_crew(ctx, room) is None


def must_wait(ctx: Context, room: Table) -> bool:
    """Say whether the player needs a yes. Anyone who was kicked or banned can come back as a new guest."""
    if not ctx.player.is_guest or room.find(ctx.player.id):
        return False
    has_kicked = any(person_id > 0 for person_id in room.moderation.barred)
    if member := _in_its_crew(ctx, room):
        return has_kicked and not member.counts
    crew = crews.of_chat(ctx.uow.db, room.crew.id)
    return ctx.invited_to != room.id or has_kicked or (crew is not None and crew_bans.has_any(ctx.uow.db, crew.id))


def _in_its_crew(ctx: Context, room: Table) -> crews.Member | None:
    crew = crews.of_chat(ctx.uow.db, room.crew.id)
    return crews.member(ctx.uow.db, crew.id, ctx.player.id) if crew else None


def knock(ctx: Context, room: Table) -> None:
    """Have the guest wait, and ask the host. Knocking again neither asks again nor makes the wait longer."""
    uow, waiting = ctx.uow, room.door.waiting
    if (host := room.seated(room.host)) is None:
        raise Decline(screens.NOBODY_TO_ASK)
    if all(each.id != ctx.player.id for each in waiting):
        if len(waiting) >= MOST_WAITING:
            raise Decline(screens.TOO_MANY)
        waiting.append(Knock(ctx.player.id, seating.name_for(uow, room, ctx.player), uow.now + WAIT_SECONDS))
        _ask(uow, room, host, screens.knocked(room, waiting[-1]))
        # Not as a visit, which would let them read the room's past.
        rooms = json.dumps(sorted({*_take_rooms_asked(uow, ctx.player.id), room.id})).encode()
        memos.put(uow.db, _key(ctx.player.id), rooms, uow.now + UNPLAYED_GUEST_DAYS * DAY)
    ctx.reply(screens.waiting(room))


def forget(uow: UnitOfWork, guest_id: int) -> None:
    """Take an erased guest's name out of the rooms that they asked to join."""
    for room in filter(None, map(uow.table, _take_rooms_asked(uow, guest_id))):
        room.door.waiting = [each for each in room.door.waiting if each.id != guest_id]
        readers.drop_private_notes(room)


def _take_rooms_asked(uow: UnitOfWork, guest_id: int) -> list[int]:
    return list(json.loads(memos.take(uow.db, _key(guest_id), uow.now) or "[]"))


def _key(guest_id: int) -> str:
    return f"rooms asked by {guest_id}"


def _ask(uow: UnitOfWork, room: Table, host: Member, question: Draft) -> None:
    route = route_to(host, uow.now)
    if route is Route.PAGE:  # it has the buttons from `asks`
        uow.emit(Notice(host, question))
    elif (chat_id := host.id if route is Route.PRIVATE else room.its_group) and may_ask(uow, chat_id, host.channel):
        notices.notify(uow, chat_id, host.channel if chat_id == host.id else room.channel, question)


def may_ask(uow: UnitOfWork, chat_id: int, channel: str) -> bool:
    """Use one of the few messages that may ask a chat about guests, and say whether there was one left."""
    limit = (_PAID_ASKS, _PAID_ASKS_SECONDS) if uow.config.traits_of(channel).paid else (_ASKS, _ASKS_SECONDS)
    return not quotas.take(uow, f"asks {chat_id}", *limit)


def asks(room: Table, member: Member) -> list[Choice]:
    """Return the buttons with which this member can answer the guests who need a yes."""
    is_host, is_organiser = room.host == member.id, member.id in room.door.organisers
    may_vouch = is_organiser if room.crew.id else is_host and bool(room.stake)
    seated = outsiders(room) if may_vouch and room.phase is not Phase.PLAYING else []
    return screens.answers(room, room.door.waiting if is_host or is_organiser else [], seated)


def outsiders(room: Table) -> list[Member]:
    """List the seated guests who have yet to be let in."""
    guests = (each for each in room.humans if each.is_guest and not room.is_kicked(each))
    return [each for each in guests if not room.is_let_in(each)]


def admit(uow: UnitOfWork, room: Table, knock: Knock) -> None:
    """Put a waiting guest in the queue, which seats them at once if there is room."""
    queueing.check_length(room, knock.id)
    room.door.waiting.remove(knock)
    if player := players.get(uow.db, knock.id):
        queueing.wait(uow, room, member := seating.remember(uow, room, player))
        if not room.crew.id:
            vouch_for(room, member)


def vouch_for(room: Table, member: Member) -> None:
    """Let a guest play for a stake at a table that has no crew."""
    if member.id not in room.door.let_in:
        room.door.let_in.append(member.id)


def withdraw_yes(room: Table, member: Member) -> None:
    room.door.let_in = [each for each in room.door.let_in if each != member.id]


def turn_away(uow: UnitOfWork, room: Table, knocks: Sequence[Knock], why: Draft) -> None:
    for each in knocks:
        uow.emit(PlayerNotice(each.id, GUESTS, why))
    room.door.waiting = [each for each in room.door.waiting if each not in knocks]


def deadline(uow: UnitOfWork, room: Table) -> Deadline:
    """End each wait that nobody has answered."""

    def lapse() -> None:
        turn_away(uow, room, [each for each in room.door.waiting if each.until <= uow.now], screens.unanswered(room))

    return Deadline(min((each.until for each in room.door.waiting), default=None), lapse)


def follow(uow: UnitOfWork, room: Table) -> None:
    """End the waits at a room that takes nobody new, and copy from its crew what `asks` needs to know."""
    room.door.waiting = [each for each in room.door.waiting if not room.find(each.id)]  # in by another way
    if room.door.waiting and (room.phase is Phase.CLOSED or room.is_drawn):
        turn_away(uow, room, room.door.waiting, screens.unanswered(room))
    has_guests = room.door.waiting or any(each.is_guest for each in room.humans)
    if room.is_room and has_guests and (crew := crews.of_chat(uow.db, room.crew.id)):
        members = crews.members(uow.db, crew.id, [each.id for each in room.humans])
        # Whoever is in play stays let in, or leaving the crew would undo a loss.
        kept = [each for each in room.door.let_in if room.is_in_match and each in room.dealt_in]
        room.door.let_in = sorted({*kept, *(each.id for each in members if each.is_guest and each.counts)})
        room.door.organisers = [each.id for each in members if each.organiser]

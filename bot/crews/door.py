"""The guests who wait to join a crew, and asking an organiser about them."""

import json

from bot.commands.context import Context
from bot.crews import alerts
from bot.crews.screens import guests as screens
from bot.lobby import door, guest_names
from bot.lobby.screens.door import TOO_MANY
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Decline, Draft
from storage import crew_bans, crews, memos, players
from storage.crews import Crew
from storage.players import Player
from storage.pruning import DAY

MOST_WAITING = 10
MOST_NOT_LET_IN = 100  # members, so that guests can't take every place
WAIT_SECONDS = 8 * DAY  # an organiser who is a guest may look only once a week


def must_wait(ctx: Context, crew: Crew) -> bool:
    """Say whether the player needs a yes to join. Anyone who was banned can come back as a new guest."""
    db, player = ctx.uow.db, ctx.player
    if not player.is_guest or crews.member(db, crew.id, player.id) or crew_bans.holds(db, crew.id, player.person_id):
        return False
    return crew_bans.has_any(db, crew.id) or sum(not m.counts for m in crews.members(db, crew.id)) >= MOST_NOT_LET_IN


def knock(ctx: Context, crew: Crew) -> None:
    uow, player = ctx.uow, ctx.player
    crews.lock(uow.db, crew.id)
    if player.id not in (until := _load(uow, crew)):
        guest_names.check_joining(uow, player, crew.id)
        if len(until) >= MOST_WAITING:
            raise Decline(TOO_MANY)
        _store(uow, crew, until | {player.id: uow.now + WAIT_SECONDS})
        ask_an_organiser(uow, crew, screens.knocked(crew, player), may_cost=True)
    ctx.reply(screens.WAITING)


def ask_an_organiser(uow: UnitOfWork, crew: Crew, question: Draft, *, may_cost: bool) -> None:
    """Ask one who can be written to, for nothing if possible. The crew's home offers the same buttons."""
    able = [each for each in crews.members(uow.db, crew.id) if each.organiser and alerts.is_open(uow, each)]
    free = [each for each in able if not uow.config.traits_of(each.channel).paid]
    asked = max(free or (able if may_cost else []), key=lambda each: each.seen_at, default=None)
    if asked and door.may_ask(uow, asked.id, asked.channel):
        alerts.tell_members(uow, [asked], question)


def waiting(uow: UnitOfWork, crew: Crew) -> list[Player]:
    return [player for each in _load(uow, crew) if (player := players.get(uow.db, each))]


def remove(uow: UnitOfWork, crew: Crew, player_id: int) -> None:
    crews.lock(uow.db, crew.id)
    _store(uow, crew, {each: until for each, until in _load(uow, crew).items() if each != player_id})


def clear(uow: UnitOfWork, crew: Crew) -> None:
    _store(uow, crew, {})


def _load(uow: UnitOfWork, crew: Crew) -> dict[int, float]:
    """Return when each wait ends. An erased guest holds no place, since no organiser could see or refuse them."""
    stored = json.loads(memos.get(uow.db, _key(crew), uow.now) or "[]")
    return {player_id: until for player_id, until in stored if until > uow.now and players.get(uow.db, player_id)}


def _store(uow: UnitOfWork, crew: Crew, until: dict[int, float]) -> None:
    memos.put(uow.db, _key(crew), json.dumps([*until.items()]).encode(), uow.now + WAIT_SECONDS)


def _key(crew: Crew) -> str:
    return f"waiting to join {crew.id}"

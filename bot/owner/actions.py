"""What an owner can do. Each action is logged in its own transaction, and asks first if it can't be undone."""

import json
import secrets

from bot.audience import notices, owners
from bot.billing import admission
from bot.commands import answers
from bot.lobby import stopping
from bot.owner import announcing, banning, views
from bot.owner.request import Request
from bot.owner.screens import actions as screens
from bot.owner.screens import alerts
from bot.support.text import length
from bot.table import lifecycle, moderation
from bot.table.contest import contest_of
from bot.table.model import Closing, News, Phase
from bot.table.notes import tell
from bot.table.transaction import UnitOfWork
from bot.ui.drafts import Decline, Draft
from storage import announcements, bans, chats, memos
from storage.outbox import Priority
from storage.owner_log import Action
from storage.pruning import DAY

WORDS_LENGTH = 600  # one message on every channel, with the preview's figures under it
_PREVIEW_SECONDS = 600


def answer(request: Request) -> Draft:
    uow, report = request.uow, request.report()
    chat, words = chats.by_ids(uow.db, [report.player_id])[report.player_id], "".join(request.args.split(None, 1)[1:])
    if (person := bans.person(uow.db, report.player_id)) and person.banned_at:
        raise Decline(screens.REPORTER_IS_BANNED)
    if chat.open_until <= uow.now or chat.channel not in uow.config.traits:
        raise Decline(screens.REPORTER_IS_OUT_OF_REACH)
    if not words:
        return screens.answer_how(report.id).answered_by(f"admin answer {report.id}")
    notices.notify(uow, chat.id, chat.channel, alerts.answer(report.id, _fitting(words)), Priority.RESULT)
    request.log(Action.ANSWER, str(report.id))
    return screens.answered(report.id, report.name)


def ban(request: Request) -> Draft:
    uow, person = request.uow, request.person()
    if person.player_id and owners.is_owner(uow.db, uow.config, person.player_id):
        raise Decline(screens.OWNERS_STAY)
    if person.banned_at:
        raise Decline(screens.already_banned(person))
    if person.player_id and _plays_against(request, person.player_id):
        raise Decline(screens.NOT_AN_OPPONENT)
    if not request.confirmed:
        return screens.confirm_ban(person)
    if banning.ban(uow, person):
        request.log(Action.BAN, f"#{person.handle}")
    return screens.banned(person)


def _plays_against(request: Request, player_id: int) -> bool:
    """Say whether the owner is playing against them. A ban forfeits, so it would hand the owner a win."""
    table = banning.room_of(request.uow, player_id)
    if table is None or (own := table.seated(request.owner.player_id)) is None:
        return False
    game = contest_of(table)
    return game.holds_cards(table, own) and game.holds_cards(table, table.member(player_id))


def unban(request: Request) -> Draft:
    person = request.person()
    if not banning.lift(request.uow, person):
        raise Decline(screens.not_banned(person))
    request.log(Action.UNBAN, f"#{person.handle}")
    return screens.unbanned(person)


def close(request: Request) -> Draft:
    uow, seen = request.uow, request.table()
    table = uow.table(seen.id)
    if table is None or table.phase is Phase.CLOSED:
        raise Decline(screens.ALREADY_CLOSED)
    own = table.find(request.owner.player_id)
    player = own if own and table.is_dealt_in(own.person_id) else None
    if not request.confirmed:
        waits = player is not None and moderation.close_must_wait(table, player.id, neutral=False)
        return screens.confirm_close(views.room_of(table), waits=waits)
    if player:
        moderation.close(uow, table, player.id, neutral=False)
    else:
        tell(uow, table, News.OWNER_CLOSED, None)
        lifecycle.close(uow, table, Closing.CLOSED)
    request.log(Action.CLOSE, table.code)
    return screens.closed(table.code) if table.closing else screens.WILL_CLOSE


def announce(request: Request) -> Draft:
    """Preview an announcement. It is kept under a token, so `send` sends just that, once, and to no more readers."""
    uow = request.uow
    _check_none_is_going_out(uow)
    if not request.args:
        return screens.ANNOUNCE_HOW.answered_by("admin announce")
    words, token = _fitting(request.args), secrets.token_hex(4)
    readers = announcements.count_readers(uow.db, list(uow.config.traits), uow.now)
    if not readers:
        raise Decline(screens.NO_READERS)
    memos.put(uow.db, f"preview {token}", json.dumps([words, readers]).encode(), uow.now + _PREVIEW_SECONDS)
    paid = _paid(uow, readers)
    seconds = max(count / announcing.rate(uow.config.traits_of(name)) for name, count in readers.items())
    audience = screens.Audience(sum(readers.values()) - paid, paid, _fits_the_limit(uow, paid), seconds)
    return screens.confirm_announcement(words, audience, uow.config, token)


def send(request: Request) -> Draft:
    uow, to_all = request.uow, request.word(1) == "all"
    if (preview := memos.take(uow.db, f"preview {request.word(0)}", uow.now)) is None:
        raise Decline(screens.OLD_PREVIEW)
    words, shown = json.loads(preview)
    readers = {name: count for name, count in shown.items() if to_all or not uow.config.traits_of(name).paid}
    announcements.lock(uow.db)
    _check_none_is_going_out(uow)
    if not _fits_the_limit(uow, _paid(uow, readers)):
        raise Decline(screens.OVER_THE_LIMIT)
    announcements.begin(uow.db, words, uow.now + DAY)
    total = sum(
        announcements.add_readers(uow.db, name, count, uow.now, 1 / announcing.rate(uow.config.traits_of(name)))
        for name, count in readers.items()
    )
    request.log(Action.ANNOUNCE, words)
    return screens.announcing(total)


def recall(request: Request) -> Draft:
    uow = request.uow
    announcements.lock(uow.db)
    if not (left := announcements.left(uow.db, uow.now)):
        raise Decline(screens.NONE_GOING_OUT)
    announcements.end(uow.db)
    request.log(Action.RECALL)
    return screens.recalled(left)


def stop(request: Request) -> Draft:
    if stopping.set_stopped(request.uow.db, True):
        request.log(Action.STOP)
    return views.overview(request)


def start(request: Request) -> Draft:
    if stopping.set_stopped(request.uow.db, False):
        request.log(Action.START)
    return views.overview(request)


def _check_none_is_going_out(uow: UnitOfWork) -> None:
    if left := announcements.left(uow.db, uow.now):
        raise Decline(screens.still_announcing(left))


def _paid(uow: UnitOfWork, readers: dict[str, int]) -> int:
    return sum(count for name, count in readers.items() if uow.config.traits_of(name).paid)


def _fits_the_limit(uow: UnitOfWork, paid: int) -> bool:
    return not paid or paid <= admission.spare_messages(uow)


def _fitting(words: str) -> str:
    if length(words) > WORDS_LENGTH:
        raise Decline(answers.too_long(WORDS_LENGTH))
    return words

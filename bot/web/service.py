"""What the API's routes do, apart from HTTP."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from urllib.parse import urljoin

import segno
from msgspec.json import encode
from sqlalchemy import Connection

from bot.audience import guest_notices, presence, questions
from bot.audience.screens import news
from bot.billing import admission, alerts, allowance
from bot.channels.base import Channel, Launch
from bot.commands.parsing import parse
from bot.commands.registry import seat_handlers
from bot.commands.typed import typed_input_of
from bot.messages import Message, Said
from bot.runtime.reading import in_the_talk_box
from bot.runtime.router import dispatch
from bot.support.i18n import N_, _, reading
from bot.support.text import clean, render
from bot.table import tokens
from bot.table.model import Member, Phase
from bot.table.tokens import Token
from bot.table.transaction import Transactions, UnitOfWork
from bot.ui.actions import Command
from bot.ui.buttons import without_hosting
from bot.ui.drafts import Decline
from bot.ui.presentation import presentation_of
from bot.ui.view_parts import PreviewData
from bot.web import access, scope, view
from bot.web.access import Grant
from bot.web.context import PageContext
from bot.web.errors import ApiError, dead_link, removed
from bot.web.hub import Hub, Subject
from bot.web.replies import message
from bot.web.room_view import invite_of
from storage import players, tables, updates
from storage.pruning import PAGE_COMMANDS

_WATCHING = N_("A watch link only looks. To play, ask someone at the table for the invite.")
_NO_SEAT = N_("You're not at a table. Join one in your chat with the bot.")
# Opening the Mini App again is no cure, since some clients hand it the same launch data.
_OLD_LAUNCH = N_("Telegram's sign-in has run out. Send /live or /watch to the bot, and open the table in a browser.")
_FOR_THE_CHAT = N_("That isn't about this table. Send it in your chat with the bot.")
_FOR_HOME = N_("That isn't about this table. Look for it on the home page.")


class LiveTable:
    def __init__(self, transactions: Transactions, channels: Iterable[Channel], hub: Hub) -> None:
        self._transactions, self._channels, self._hub = transactions, list(channels), hub

    def look(self, token: Token, code: str = "", browser_locale: str | None = None) -> tuple[Grant, str]:
        """Return what a token opens, and its viewer's locale."""
        now = self._transactions.now()
        return self._transactions.database.read(
            lambda db: (grant := access.look(db, token, code, now), access.locale_of(db, grant, browser_locale))
        )

    def view(self, token: Token, code: str = "", browser_locale: str | None = None) -> bytes:
        (grant, locale), now = self.look(token, code, browser_locale), self._transactions.now()
        return view.Views(self._transactions.config, now).frame(grant, locale)[0].json(now)

    def command(self, token: Token, line: str, stamp: str | None, command_id: str | None) -> bytes:
        grant, command = self._cached_grant(token) or self.look(token)[0], parse(clean(line))
        player = _player(grant)
        if not scope.allows(command, grant.room):
            raise ApiError(403, _FOR_HOME if player.is_guest else _FOR_THE_CHAT)
        said = Said(player.channel, f"{player.id} {command_id}" if command_id else "", None, clean(line) or " ")
        with self._transactions.gate.foreground(), self._hub.updating(token.room_id):
            try:
                locale, replies, attached = self._transactions.run(
                    lambda uow: _run_command(uow, token, player.id, said, command, stamp)
                )
            except Decline as decline:
                if isinstance(decline, admission.TurnedAway):
                    self._transactions.run(partial(alerts.tell_of_turning_away, shortage=decline.shortage))
                answer = decline.answer.worded(self.look(token)[1])
                if player.id in grant.room.facts.may_not_host:
                    answer = without_hosting(answer)
                if asked := questions.asked_by(decline.answer, answer, self._transactions.now()):
                    self._transactions.run(lambda uow: questions.keep(uow.db, player.id, asked))
                raise ApiError(400, render(answer.text), message(answer, grant.room, guest=player.is_guest)) from None
        frame = self._hub.frame_of(Subject(token, "", locale))
        try:
            after = frame.json(self._transactions.now()) if frame and not frame.is_error else self.view(token)
        except ApiError:  # they have left
            after = b"null"
        with reading(locale):
            rest = {key: make() for key, make in attached.items()}
        rest["replies"] = [message(each, grant.room, guest=player.is_guest) for each in replies]
        return b'{"view":%s,%s' % (after, encode(rest)[1:])

    def invite_qr(self, token: Token, site: str) -> str:
        """Draw the table's invite as a QR code, in a `data:` URL. The playground's invite is relative to `site`."""
        grant = self.look(token)[0]
        _player(grant)
        if not (invite := invite_of(self._transactions.config, grant)):
            raise ApiError(409, "This table has no invite.")
        return segno.make_qr(urljoin(site, invite), error="m").svg_data_uri(light="#fff", omitsize=True)

    def preview(self, token: Token, cards: Sequence[str]) -> PreviewData:
        grant, locale = self.look(token)
        member = grant.member or _player(grant)
        with reading(locale):
            if found := presentation_of(grant.table).preview(grant.table, member, cards):
                return found
            raise ApiError(409, _("You can't lay those cards now."))

    def seen(self, token: Token, version: int, *, visible: bool) -> None:
        now = self._transactions.now()
        grant = self._cached_grant(token)
        if grant is None or not visible or version > grant.version:
            grant = self._transactions.database.read(lambda db: access.look(db, token, "", now))
        member, shown = grant.member, grant.table_version(version) if visible else None
        if member and _is_news(grant, shown, now):
            with self._hub.updating(token.room_id):
                # It is no move, and the page says it again, so it needn't wait for the disk.
                self._transactions.run(lambda uow: _record_seen(uow, grant.table.id, member, shown), synced=False)

    def changes_nothing(self, token: Token, version: int) -> bool:
        """Say, without asking the database, whether a visible page's report is sure to change nothing."""
        grant = self._cached_grant(token)
        is_current = grant is not None and version <= grant.version
        return bool(
            grant and is_current and not _is_news(grant, grant.table_version(version), self._transactions.now())
        )

    def _cached_grant(self, token: Token) -> Grant | None:
        snapshot = self._hub.snapshot(token.room_id)
        try:
            return snapshot.grant(token.secret, "", self._transactions.now()) if snapshot else None
        except ApiError:  # the token may be newer than the cache
            return None

    def sign_in(self, init_data: str, opened_room: int | None) -> str:
        """Return a token for a Mini App's user. Their own seat decides which, because a link can be forwarded."""
        for channel in self._channels:
            if launch := channel.mini_app_launch(init_data):
                return self._token_for(channel.traits.name, launch, opened_room)
        raise ApiError(401, _OLD_LAUNCH)

    def _token_for(self, channel: str, launch: Launch, opened_room: int | None) -> str:
        player = self._transactions.database.read(lambda db: players.find(db, channel, launch.user_id))
        own_room, linked = player and (player.parent_id or player.table_id), tokens.read(launch.start)
        if player and own_room and (linked is None or linked.room_id == own_room):
            return self._transactions.run(lambda uow: _own_token(uow, own_room, player.id))
        if linked and self.look(linked)[0].player is None:
            return launch.start
        if player and opened_room and self._transactions.database.read(partial(_was_kicked, opened_room, player.id)):
            raise removed()
        raise ApiError(403, _NO_SEAT)


def _was_kicked(room_id: int, player_id: int, db: Connection) -> bool:
    room = access.RoomSnapshot(room_id, tables.family(db, room_id)).room
    return bool(room and (member := room.find(player_id)) and room.is_kicked(member))


def _player(grant: Grant) -> Member:
    if grant.player is None:
        raise ApiError(403, _WATCHING)
    return grant.player


def _is_news(grant: Grant, shown: int | None, now: float) -> bool:
    member = grant.member
    if member is None or grant.table.phase is Phase.CLOSED:
        return False
    return bool(member.page.open_until) if shown is None else presence.is_news(grant.table, member, shown, now)


def _run_command(
    uow: UnitOfWork, token: Token, player_id: int, said: Said, command: Command, stamp: str | None
) -> tuple[str, list[Message], Mapping[str, Callable[[], object]]]:
    """Run a page's command. Return the player's locale, the replies and the attachments."""
    is_new = not said.update_id or updates.is_new(uow.db, PAGE_COMMANDS, said.update_id, uow.now)
    # All is checked again under the lock, which is taken tournament first.
    room, player = uow.table(token.room_id), players.get(uow.db, player_id)
    if room is None or player is None or access.holder(room, token.secret, uow.now) is None:
        raise dead_link()
    if not is_new:
        return player.locale, [], {}
    table = uow.table(player.table_id)
    if table is None or table.room_id != room.id:
        raise Decline(news.closed(room))
    member = table.member(player_id)
    is_for_one_moment = table.game in seat_handlers(command.name) and not typed_input_of(table).is_for_any_moment(
        command
    )
    if stamp is not None and is_for_one_moment and stamp != view.stamp_of(table, member):
        with reading(player.locale):
            raise ApiError(409, _("The game has moved on, so that wasn't played."))
    presence.seen(uow, table, member, uow.next_version(table))
    ctx = PageContext(uow, said, command, player, None, confined_to=room.id)
    ctx.question = questions.take(uow.db, player_id, uow.now)
    if command.name == "say" and (answer := in_the_talk_box(ctx)) and scope.allows(answer, room):
        ctx.command = answer
    allowance.metered(ctx, dispatch)
    waiting = guest_notices.take(uow, player_id) if player.is_guest else []
    return player.locale, [*waiting, *ctx.worded_replies()], ctx.attachments


def _record_seen(uow: UnitOfWork, table_id: int, before: Member, version: int | None) -> None:
    table = uow.table(table_id)
    member = table.seated(before.id) if table else None
    if table is None or member is None or member.secret != before.secret:
        return
    if version is None:
        presence.leave(uow, table, member)
    else:
        presence.seen(uow, table, member, version)


def _own_token(uow: UnitOfWork, room_id: int, player_id: int) -> str:
    room = uow.table(room_id)
    member = room.seated(player_id) if room else None
    if room is None or member is None:
        raise ApiError(403, _NO_SEAT)
    return tokens.spell(room, member.secret)

"""Telegram as a `Channel`."""

import logging
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from contextlib import suppress

from flask import Blueprint
from telegram import BotCommandScope, BotCommandScopeAllGroupChats, BotCommandScopeAllPrivateChats

from bot.channels.base import Channel, Finding, Inbox, Launch, Memory
from bot.channels.telegram import admins, checkup, ephemeral, mini_app, webhook
from bot.channels.telegram.api import Api, Call, Lane
from bot.channels.telegram.errors import TokenRefused
from bot.channels.telegram.intake import Intake
from bot.channels.telegram.limits import ADDED_BY_LINK, TRAITS, Timeouts, language_code
from bot.channels.telegram.outbound import message_call
from bot.channels.telegram.poller import Poller
from bot.channels.telegram.profile import Profile
from bot.channels.telegram.retry import RetriedCalls
from bot.channels.telegram.topics import Topics
from bot.messages import Chat, Outgoing, Sender, SendFailed, Sent, Trouble
from bot.settings import PassingSetupError, Settings, SetupError
from bot.support.i18n import locales, translated
from bot.traits import Invite, MenuCommand

log = logging.getLogger(__name__)


class TelegramChannel(Channel):
    traits = TRAITS

    def __init__(
        self,
        settings: Settings,
        memory: Memory,
        now: Callable[[], float],
        commands: Sequence[MenuCommand],
        timeouts: Timeouts | None = None,
        picture: Callable[[], bytes] | None = None,  # for its profile
    ) -> None:
        self._memory, self._now = memory, now
        self._commands, self._picture = commands, picture
        self._timeouts = timeouts or Timeouts()
        self._api = Api(settings.telegram_api_url, settings.telegram_bot_token, self._timeouts)
        self._topics = Topics(memory)
        self._intake = Intake(self._topics.recall)
        self._secret = webhook.secret_for(settings.telegram_bot_token)
        self._webhook = None
        if settings.has_telegram_webhook:
            self._webhook = webhook.Webhook(settings.public_url + webhook.PATH, self._secret, now)
        self._token, self._has_mini_app = settings.telegram_bot_token, False
        self._can_join_groups, self._has_inline_mode = True, False
        self._lock = threading.Lock()
        # These are None unless this process leads.
        self._menus: RetriedCalls | None = None
        self._registration: RetriedCalls | None = None
        self._poller: Poller | None = None
        self._profile: Profile | None = None

    def start(self) -> None:
        key = f"username:{self._secret[:12]}"  # so that a new token has to be accepted once
        known = (self._memory.get(key) or b"").decode()
        try:
            me = self._api.call(lambda bot: bot.get_me())
            self._intake.username, self._has_mini_app = me.username or "", bool(me.has_main_web_app)
            self._can_join_groups = bool(me.can_join_groups)
            self._has_inline_mode = bool(me.supports_inline_queries)
        except TokenRefused as failure:
            raise SetupError(checkup.advice(failure)) from None
        except SendFailed as failure:
            if not known:
                raise PassingSetupError(checkup.advice(failure)) from None
            log.warning("Starting although Telegram can't be reached: %s", failure)
            self._intake.username = known
        if self._intake.username != known:
            self._memory.put(key, self._intake.username.encode())

    def lead(self, inbox: Inbox) -> None:
        with self._lock:
            if self._menus:
                return
            if self._webhook:
                self._registration = self._register(self._webhook)
            else:
                self._poller = Poller(self._api, self._intake, inbox, self._timeouts)
            scopes = [
                (BotCommandScopeAllPrivateChats(), [each for each in self._commands if each.in_private]),
                (BotCommandScopeAllGroupChats(), [each for each in self._commands if each.in_groups]),
            ]
            menus = [_menu(scope, commands, locale) for locale in locales() for scope, commands in scopes]
            self._menus = RetriedCalls("the command menus", menus, self._api, self._timeouts)
            bot_id = self._token.partition(":")[0]
            self._profile = Profile(self._api, self._memory, bot_id, self._picture, self._timeouts)

    def stand_down(self) -> None:
        with self._lock:
            duties = (self._menus, self._registration, self._poller, self._profile)
            self._menus = self._registration = self._poller = self._profile = None
        for duty in duties:
            if duty:
                duty.stop()

    def stop(self) -> None:
        self.stand_down()
        self._api.close()

    def routes(self, inbox: Inbox) -> Blueprint:
        return webhook.blueprint(self._secret, self._intake, inbox)

    def needs_picture(self, chat: Chat, out: Outgoing) -> bool:
        return not out.same_picture

    def send(self, chat: Chat, out: Outgoing) -> Sent:
        sent = self._api.call(self._call(chat, out))
        if _needs_topic_noted(chat, out):
            self._topics.note(chat, sent.message_id)
        return sent

    def begin_send(self, chat: Chat, out: Outgoing, threads: Executor) -> Future[Sent]:
        if _needs_topic_noted(chat, out):  # that waits on the database, which the event loop must not
            return super().begin_send(chat, out, threads)
        return self._api.submit(self._call(chat, out), Lane.SEND)

    def delete(self, chat: Chat, message_id: str) -> None:
        with suppress(SendFailed):
            if chat.reader:
                self._api.call(ephemeral.delete_call(chat, message_id))
            else:
                self._api.call(lambda bot: bot.delete_message(chat.address, int(message_id)))

    def invite(self, code: str) -> Invite:
        bot = f"https://t.me/{self._intake.username}"
        return Invite(
            f"{bot}?start={code}" if code else bot,
            add_to_group=f"{bot}?startgroup={ADDED_BY_LINK}" if self._can_join_groups else "",
        )

    def address_of(self, user_id: str) -> str | None:
        return user_id if user_id.isdigit() else None

    def handle(self) -> str:
        return self._intake.username

    def mini_app_link(self, start: str) -> str:
        return f"https://t.me/{self._intake.username}?startapp={start}" if self._has_mini_app else ""

    def mini_app_launch(self, init_data: str) -> Launch | None:
        return mini_app.launch(init_data, self._token, self._now())

    def is_admin(self, group: Chat, sender: Sender) -> bool:
        try:
            return self._api.call(
                lambda bot: admins.includes(bot, group.address, sender.ids[0]), Lane.ASK, self._timeouts.quick
            )
        except SendFailed:
            return False

    def is_healthy(self) -> bool:
        try:
            info = self._api.call(lambda bot: bot.get_webhook_info(), Lane.ASK, self._timeouts.quick)
        except TokenRefused as failure:
            if not self.locked_out:
                self.locked_out = Trouble("token", f"{checkup.advice(failure)} Then restart the bot.")
                log.error(self.locked_out.advice)
            return False
        except SendFailed:
            return False
        self.locked_out = None
        with self._lock:
            if not self._webhook:
                return self._poller is not None and self._poller.is_healthy(info.pending_update_count)
            if info.url != self._webhook.url and self._registration and self._registration.succeeded:
                log.warning("Telegram has lost the webhook: is another program using this token? Setting it again.")
                self._registration = self._register(self._webhook)
            return self._webhook.is_healthy(info)

    def check(self) -> list[Finding]:
        try:
            me = self._api.call(lambda bot: bot.get_me())
            info = self._api.call(lambda bot: bot.get_webhook_info())
        except SendFailed as failure:
            return [Finding(False, checkup.advice(failure))]
        return checkup.of_bot(me) + checkup.of_updates(info, self._webhook.url if self._webhook else "", self._now())

    def _register(self, hook: webhook.Webhook) -> RetriedCalls:
        return RetriedCalls("the webhook at PUBLIC_URL", [hook.register], self._api, self._timeouts)

    def _call(self, chat: Chat, out: Outgoing) -> Call[Sent]:
        return ephemeral.message_call(chat, out) if chat.reader else message_call(chat, out, self._has_inline_mode)


def _needs_topic_noted(chat: Chat, out: Outgoing) -> bool:
    return bool(chat.topic and (out.message.buttons or chat.reader) and out.edit is None)


def _menu(scope: BotCommandScope, commands: list[MenuCommand], locale: str) -> Call[bool]:
    """Make the call that sets a menu. Telegram picks one by the first two letters of its app's language."""
    entries = [(each.name, translated(each.description, locale)) for each in commands]
    return lambda bot: bot.set_my_commands(entries, scope, language_code(locale))

"""WhatsApp in process: the stand-ins' own phones and limits, with the real `Traits` of Twilio, which allows less."""

from functools import partial

from bot.channels.whatsapp import limits, people
from bot.channels.whatsapp.layout import Provider, lay_out
from bot.channels.whatsapp.links import join_link
from bot.messages import Fault, Receipt, Said, SendFailed, Sent, TryAgain
from bot.support.text import clean, command_in, length, render
from bot.traits import Invite
from tests.fakes.base import Hangup
from tests.fakes.in_process.channel import InProcessChannel
from tests.fakes.whatsapp import FakeWhatsApp
from tests.fakes.whatsapp_rules import Content, Option, Rejected

_MAX_BODY = 1600


class InProcessWhatsApp(FakeWhatsApp):
    """Its webhooks are neutral messages, and its error codes are `Fault`s. It has no groups."""

    number = "+15550009999"

    def __init__(self, clock):
        self.channel = WhatsAppLikeChannel(self)
        self._name = self.channel.traits.name
        super().__init__(clock, rates=True)

    def env(self):
        return {}

    def wrote(self, phone, kind, text, group):
        if kind == "reaction":
            return 200
        return self._said(phone, command_in(text) if kind == "photo" else text, forwarded=kind.endswith("forwarded"))

    def tapped(self, phone, message_id, option, from_list):
        return self._said(phone, option.id, tapped=True, message_id=message_id)

    def _said(self, phone, text, **how):
        ids = [phone.user_id] if phone.hidden else [phone.number, phone.user_id]
        sender = people.sender(ids[0], phone.name, *ids)
        return self.update(people.with_keywords(Said(self._name, self._new_id(), sender, clean(text), **how)))

    def post(self, webhook):
        try:
            self.channel.inbox(webhook)
        except TryAgain:
            return 503
        return 200

    def route(self, request):
        return "message", partial(self._accept, *request)

    def error(self, rejected):
        return rejected.status, rejected.code or (Fault.SLOW_DOWN if rejected.status == 429 else Fault.DOWN)

    def _accept(self, address, content, fault):
        with self.lock:
            phone, message_id = self.phone_at(address), self._new_id()
            if problem := content.problem(_MAX_BODY):
                self.forbid(problem, Fault.BAD_CONTENT)
            if self.over_throughput() or self.over_pace(phone):
                raise Rejected(Fault.SLOW_DOWN, 429)
            fault = fault or (None if phone.window_open else Fault.LAPSED)
            if not fault:
                self.show(phone, message_id, content)
            if fault or not phone.offline:
                self.queue(Receipt(self._name, self._new_id(), message_id, fault))
        return 200, message_id

    def _new_id(self):
        return f"id{next(self.serials)}"


class WhatsAppLikeChannel(InProcessChannel):
    traits = limits.traits("twilio", _MAX_BODY, paid_inbound=True)

    def send(self, chat, out):
        self._check_before_layout(out)
        layout = lay_out(chat, out, Provider(_MAX_BODY, buttons_under_pictures=False))
        options = [Option(each.data, each.title, each.description) for each in layout.options]
        content = Content(layout.body, options, layout.as_list, layout.picture)
        try:
            status, answer = self.platform.handle((chat.address, content))
        except Hangup:
            raise SendFailed(Fault.UNCLEAR) from None
        if status != 200:
            raise SendFailed(answer)
        return Sent(answer)

    def invite(self, code):
        return Invite(join_link(self.platform.number, code))

    def _check_before_layout(self, out):
        """The layout would hide these, by cutting the text or leaving out the buttons."""
        choices = {button.data for row in out.message.buttons for button in row if not button.url}
        kept = {
            "an edit": out.edit is None,
            "too long a text": length(render(out.message.text)) <= self.traits.max_text,
            "too many choices": len(choices) <= self.traits.max_choices,
        }
        self.platform.violations += [f"{what}: {out.message.text!r}" for what, ok in kept.items() if not ok]

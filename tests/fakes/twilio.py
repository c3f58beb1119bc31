"""A stand-in for Twilio's Messages and Content APIs, and for the WhatsApp behind them."""

import base64
import hmac
import json
import re
from urllib.parse import parse_qsl, urlencode

from tests.fakes.twilio_content import BadContent, Template
from tests.fakes.whatsapp import FakeWhatsApp, Webhook
from tests.fakes.whatsapp_rules import Bucket, Content, Rejected, size

ACCOUNT_SID = "AC" + "0a" * 16
AUTH_TOKEN = "twilio-auth-token-for-tests"
NUMBER = "+15005550006"
SANDBOX_NUMBER = "+14155238886"
SANDBOX_PHRASE = "purple-tiger"
SANDBOX_DAYS = 3
MAX_BODY = 1600

_ACCOUNT = f"/2010-04-01/Accounts/{ACCOUNT_SID}"
_RETRIED = {"ct": [None], "rt": [None], "4xx": [], "5xx": [503], "all": [None, 503]}
_STATUSES = {20003: 401, 20404: 404, 20429: 429}


class FakeTwilio(FakeWhatsApp):
    """In the sandbox, a person is heard only after saying `join purple-tiger`."""

    keeps_webhooks = False

    def __init__(self, clock, sandbox=False, trial=False, rates=True):
        self.sandbox = sandbox
        self.trial = trial
        self.number = SANDBOX_NUMBER if sandbox else NUMBER
        self.scoped_ids = True  # whether webhooks carry ExternalUserId beside the number
        self.webhook_path = "/twilio#rc=3&rp=ct,rt,5xx"  # as set in the console, after the public URL
        self.templates = {}  # by SID
        self.forms = {}  # of each accepted message, by SID
        self.statuses = {}  # the latest of each message, with its error code, by SID
        self.stuck = False  # messages are taken, and stay in the queue
        self._joined_at = {}
        self._sandbox_pace = Bucket(3, 1.05)  # a little slack for the time a request takes to arrive
        super().__init__(clock, rates)

    def env(self):
        return {
            "TWILIO_ACCOUNT_SID": ACCOUNT_SID,
            "TWILIO_AUTH_TOKEN": AUTH_TOKEN,
            "TWILIO_WHATSAPP_FROM": self.number,
            "TWILIO_API_URL": self.url,
            **({"TWILIO_SANDBOX_PHRASE": SANDBOX_PHRASE} if self.sandbox else {}),
        }

    def signed(self, path, fields, algorithm="sha1"):
        path, _, overrides = path.partition("#")
        signed = self.public_url + path + "".join(name + value for name, value in sorted(fields.items()))
        signature = base64.b64encode(hmac.digest(AUTH_TOKEN.encode(), signed.encode(), algorithm)).decode()
        headers = {"Content-Type": "application/x-www-form-urlencoded", "X-Twilio-Signature": signature}
        if algorithm != "sha1":
            headers["X-Twilio-Webhooks-Signature-Settings"] = f"key=k,algorithm=HMAC_{algorithm.upper()}"
        return Webhook(path, headers, urlencode(fields).encode(), overrides)

    def post(self, webhook):
        """Retries come at once. By default there is one, and only for a connection that failed."""
        asked = {"rc": "1", "rp": "ct"} | dict(parse_qsl(webhook.overrides))
        retried = {status for rule in asked["rp"].split(",") for status in _RETRIED[rule]}
        for _ in range(1 + min(int(asked["rc"]), 5)):
            if (status := super().post(webhook)) not in retried:
                break
        return status

    def wrote(self, phone, kind, text, group):
        assert group is None, "a Twilio number can't be in a group"
        words = text.lower().split()
        if self.sandbox and (words[:1] == ["join"] or words == ["stop"]):
            if words == ["join", SANDBOX_PHRASE]:
                self._joined_at[phone] = self.clock()
            elif words == ["stop"]:
                self._joined_at.pop(phone, None)
            return None
        if kind == "voice":
            return self._inbound(phone, MessageType="audio", NumMedia="1", MediaContentType0="audio/ogg")
        if kind == "photo":
            return self._inbound(phone, MessageType="image", NumMedia="1", MediaContentType0="image/jpeg", Body=text)
        if flag := {"forwarded": "Forwarded", "often forwarded": "FrequentlyForwarded"}.get(kind):
            return self._inbound(phone, MessageType="text", Body=text, **{flag: "true"})
        return self._inbound(phone, MessageType=kind, Body=text)

    def tapped(self, phone, message_id, option, from_list):
        if from_list:
            fields = {"MessageType": "interactive", "ListId": option.id, "ListTitle": option.title}
        else:
            fields = {"MessageType": "button", "ButtonPayload": option.id, "ButtonText": option.title}
        self._inbound(phone, Body=option.title, OriginalRepliedMessageSid=message_id, **fields)

    def _inbound(self, phone, **particulars):
        if not self._admitted(phone):
            return None
        fields = {
            "AccountSid": ACCOUNT_SID,
            "MessageSid": self._sid("SM"),
            "From": f"whatsapp:{phone.user_id if phone.hidden else phone.number}",
            "To": f"whatsapp:{self.number}",
            "ProfileName": phone.name,
            "Body": "",
            "NumMedia": "0",
        }
        phone.sent.append(fields["MessageSid"])
        if self.scoped_ids or phone.hidden:
            fields["ExternalUserId"] = f"whatsapp:{phone.user_id}"
        return self.update(self.signed(self.webhook_path, fields | particulars))

    def _admitted(self, phone):
        return not self.sandbox or self.clock() - self._joined_at.get(phone, float("-inf")) < SANDBOX_DAYS * 86400

    def route(self, request):
        credentials = base64.b64encode(f"{ACCOUNT_SID}:{AUTH_TOKEN}".encode()).decode()
        if request.headers.get("Authorization") != f"Basic {credentials}":
            raise Rejected(20003)
        call = (request.method, request.path)
        if call == ("POST", f"{_ACCOUNT}/Messages.json"):
            form = dict(parse_qsl(request.body.decode(), keep_blank_values=True))
            return "message", lambda late_error: self._send(form, late_error)
        if request.method == "GET" and (one := re.fullmatch(rf"{_ACCOUNT}/Messages/(\w+)\.json", request.path)):
            return "status", lambda _: self._fetch(one[1])
        if call == ("POST", "/v3/Indicators/Typing.json"):
            return "read", lambda _: self._show_typing(json.loads(request.body))
        if call == ("POST", "/v1/Content"):
            return "template", lambda _: self._create_template(json.loads(request.body))
        if call == ("GET", f"{_ACCOUNT}.json"):
            account = {"sid": ACCOUNT_SID, "status": "active", "type": "Trial" if self.trial else "Full"}
            return "account", lambda _: (200, account)
        if request.method == "GET" and request.path.startswith("/v2/Channels/Senders?Channel=whatsapp"):
            sender = {"sender_id": f"whatsapp:{self.number}"}
            sender["webhook"] = {"callback_url": self.public_url + self.webhook_path, "callback_method": "POST"}
            return "senders", lambda _: (200, {"senders": [sender], "meta": {"key": "senders", "next_page_url": None}})
        return self.forbid(f"unknown call {call}", 20404)

    def error(self, rejected):
        status = _STATUSES.get(rejected.code, rejected.status)
        code = rejected.code or 20000 + status
        # Twilio's wording quotes numbers, and so does this, to show up any that is passed on.
        return status, {"code": code, "message": f"Error {code} for whatsapp:+447700900001", "status": status}

    def _show_typing(self, request):
        if request.get("channel") != "WHATSAPP":
            self.forbid("a typing indicator for another channel", 20001)
        return self.mark_read(request.get("messageId"), 20001)

    def _create_template(self, definition):
        try:
            template = Template(definition)
        except BadContent as problem:
            self.forbid(str(problem), 92002)
        sid = self._sid("HX")
        self.templates[sid] = template
        return 201, {"sid": sid, "friendly_name": template.name}

    def _send(self, form, late_error):
        self._check_addressing(form)
        content = self._content(form)
        late_error = late_error or self._fetch_picture(form, content)
        if problem := content.problem(MAX_BODY):
            self.violations.append(problem)
            late_error = late_error or 63021
        phone = self.phone_at(form["To"].removeprefix("whatsapp:"))
        sid = self._sid("MM" if "MediaUrl" in form else "SM")
        with self.lock:
            if self.over_throughput() or (self.sandbox and self.over(self._sandbox_pace)):
                raise Rejected(20429)
            self.forms[sid] = form
            if self.stuck:
                self._report(sid, "queued")
            elif code := late_error or self._obstacle(phone):
                self._report(sid, "undelivered" if code == 63016 else "failed", ErrorCode=str(code))
            else:
                self.show(phone, sid, content)
                for status in ("sent",) if phone.offline else ("sent", "delivered"):
                    self._report(sid, status)
        return 201, {"sid": sid, "status": "queued", "to": form["To"], "from": form["From"]}

    def _fetch(self, sid):
        if sid not in self.statuses:
            raise Rejected(20404)
        status, code = self.statuses[sid]
        return 200, {"sid": sid, "status": status, "error_code": code and int(code), "direction": "outbound-api"}

    def _check_addressing(self, form):
        if form.get("From") != f"whatsapp:{self.number}":
            raise Rejected(63007)
        if not form.get("To", "").startswith("whatsapp:"):
            self.forbid("a recipient without whatsapp:", 21910)
        if not form.get("StatusCallback", self.public_url).startswith(self.public_url):
            self.forbid("a status callback to somewhere else", 21609)
        validity = form.get("ValidityPeriod", "1")
        if not validity.isdigit() or not 1 <= int(validity) <= 36000:
            self.forbid(f"a validity period of {validity}", 21626)
        if self.trial:
            raise Rejected(21654)

    def _content(self, form):
        if "ContentSid" not in form:
            if not form.get("Body") and "MediaUrl" not in form:
                self.forbid("an empty body", 21602)
            if size(form.get("Body", "")) > MAX_BODY:
                self.forbid("a body that is too long", 21617)
            return Content(form.get("Body", ""))
        if "Body" in form or "MediaUrl" in form:
            self.forbid("a template with a body or a picture", 35127)
        if (template := self.templates.get(form["ContentSid"])) is None:
            raise Rejected(21655)
        try:
            return template.fill(form.get("ContentVariables", "{}"))
        except BadContent as problem:
            return self.forbid(str(problem), 21656)

    def _fetch_picture(self, form, content):
        if (url := form.get("MediaUrl")) is None:
            return None
        if not url.startswith(f"{self.public_url}/"):
            self.forbid("a picture from somewhere else", 21620)
        for method in ("HEAD", "GET"):
            status, kind, content.picture = self.call_bot(method, url.removeprefix(self.public_url))
            if (status, kind) != (200, "image/jpeg"):
                if status is not None:
                    self.violations.append(f"the bot answered {status} {kind} to {method} for a picture")
                return 63019
        return None

    def _obstacle(self, phone):
        if phone is None:
            return 63024
        if phone.fails_with:
            return phone.fails_with
        if not self._admitted(phone):
            return 63015
        if not phone.window_open:
            return 63016
        return 63018 if self.over_pace(phone) else None

    def _report(self, sid, status, **particulars):
        form = self.forms[sid]
        self.statuses[sid] = status, particulars.get("ErrorCode")
        if "StatusCallback" in form and status not in self.loses:
            fields = {"MessageSid": sid, "MessageStatus": status, "To": form["To"], "From": form["From"], **particulars}
            self.queue(self.signed(form["StatusCallback"].removeprefix(self.public_url), fields))

    def _sid(self, prefix):
        return f"{prefix}{next(self.serials):032x}"

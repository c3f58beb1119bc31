"""A stand-in for Meta's Cloud API, and for the WhatsApp behind it."""

import email.policy
import hmac
import json
import re
from email import message_from_bytes

from tests.fakes import cloud_content
from tests.fakes.base import Conversation
from tests.fakes.whatsapp import FakeWhatsApp, Phone, Webhook
from tests.fakes.whatsapp_rules import Rejected

PHONE_ID = "106540352242922"
ACCOUNT_ID, APP_ID = "102290129340398", "670843887433847"
TOKEN = "meta-token-for-tests"
APP_SECRET = "meta-app-secret-for-tests"
VERIFY_TOKEN = "meta-verify-token-for-tests"
DISPLAY_NUMBER = "+1 555-010-0199"
MAX_BODY = 4096
MAX_PARTICIPANTS = 8
MANAGEMENT_CALLS_AN_HOUR = 200


class Group(Conversation):
    def __init__(self, title, serial):
        super().__init__(title)
        self.id = f"Y2FwaV9ncm91cDo{serial}"
        self.link = f"https://chat.whatsapp.com/Invite{serial}"
        self.members = []
        self.changed_at = 0


class CloudPhone(Phone):
    """Joining and leaving are queued until `flush`."""

    def join_group(self, link):
        """Returns the group, or None if it is full."""
        [group] = [group for group in self.provider.groups if group.link == link]
        with self.provider.lock:
            if self not in group.members:
                if len(group.members) == MAX_PARTICIPANTS:
                    return None
                group.members.append(self)
                self.provider.moved(self, group, "group_participants_add", "added_participants")
        return group

    def leave_group(self, group):
        with self.provider.lock:
            group.members.remove(self)
            self.provider.moved(self, group, "group_participants_remove", "removed_participants")

    def ids(self, number_key, id_key):
        return {id_key: self.user_id} if self.hidden else {id_key: self.user_id, number_key: self.number[1:]}


class FakeCloud(FakeWhatsApp):
    phone_class = CloudPhone

    def __init__(self, clock, official=True, rates=True):
        self.official = official
        self.number = DISPLAY_NUMBER
        self.groups = []
        self.subscribed_apps = [APP_ID]
        self.hasty = False  # a new group's webhook is posted before its request is answered
        self._media = {}
        self._managed_at = []
        super().__init__(clock, rates)

    def env(self):
        return {
            "WHATSAPP_PHONE_ID": PHONE_ID,
            "WHATSAPP_TOKEN": TOKEN,
            "WHATSAPP_APP_SECRET": APP_SECRET,
            "WHATSAPP_VERIFY_TOKEN": VERIFY_TOKEN,
            "WHATSAPP_API_URL": self.url,
        }

    def signed(self, body):
        signature = hmac.new(APP_SECRET.encode(), body, "sha256").hexdigest()
        headers = {"Content-Type": "application/json", "X-Hub-Signature-256": f"sha256={signature}"}
        return Webhook("/whatsapp", headers, body)

    def entry(self, field, **value):
        metadata = {"display_phone_number": re.sub(r"\D", "", self.number), "phone_number_id": PHONE_ID}
        change = {"field": field, "value": {"messaging_product": "whatsapp", "metadata": metadata, **value}}
        return {"id": ACCOUNT_ID, "changes": [change]}

    def webhook(self, *entries):
        return self.signed(json.dumps({"object": "whatsapp_business_account", "entry": entries}).encode())

    def wrote(self, phone, kind, text, group):
        assert group is None or phone in group.members, f"{phone.name} is not in {group.title}"
        contents = {
            "text": ("text", {"body": text}),
            "voice": ("audio", {"id": "1", "mime_type": "audio/ogg", "voice": True}),
            "reaction": ("reaction", {"emoji": text}),
            "photo": ("image", {"id": "2", "mime_type": "image/jpeg"} | ({"caption": text} if text else {})),
        }
        where = {"group_id": group.id} if group else {}
        if flag := {"forwarded": "forwarded", "often forwarded": "frequently_forwarded"}.get(kind):
            return self._inbound(phone, *contents["text"], context={flag: True}, **where)
        return self._inbound(phone, *contents[kind], **where)

    def tapped(self, phone, message_id, option, from_list):
        kind = "list_reply" if from_list else "button_reply"
        reply = {"type": kind, kind: {"id": option.id, "title": option.title}}
        self._inbound(phone, "interactive", reply, context={"id": message_id})

    def moved(self, phone, group, kind, key):
        # Real people take a second or more to leave and come back, even if the test's clock stands still.
        group.changed_at = max(int(self.clock()), group.changed_at + 1)
        event = {"timestamp": group.changed_at, "group_id": group.id, "type": kind}
        event[key] = [phone.ids("wa_id", "user_id")]
        self.queue(self.webhook(self.entry("group_participants_update", groups=[event])))

    def _inbound(self, phone, kind, content, **particulars):
        contact = {"profile": {"name": phone.name}, **phone.ids("wa_id", "user_id")}
        message = {"id": self._message_id(), "timestamp": str(int(self.clock())), "type": kind, kind: content}
        phone.sent.append(message["id"])
        message |= phone.ids("from", "from_user_id") | particulars
        return self.update(self.webhook(self.entry("messages", contacts=[contact], messages=[message])))

    def route(self, request):
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            raise Rejected(190)
        match request.method, *request.path.split("?")[0].split("/")[2:]:
            case "GET", node if node == PHONE_ID and "health_status" in request.path:
                ids = {"PHONE_NUMBER": PHONE_ID, "WABA": ACCOUNT_ID, "APP": APP_ID}
                entities = [{"entity_type": kind, "id": ids[kind], "can_send_message": "AVAILABLE"} for kind in ids]
                return "health", lambda _: (200, {"id": node, "health_status": {"entities": entities}})
            case "GET", node, "subscribed_apps" if node == ACCOUNT_ID:
                apps = [{"whatsapp_business_api_data": {"id": each}} for each in self.subscribed_apps]
                return "apps", lambda _: (200, {"data": apps})
            case "GET", node:
                return "account", lambda _: self._describe(node)
            case "GET", node, "invite_link":
                return "link", lambda _: (200, {"invite_link": self._group(node).link})
            case "POST", node, "messages" if node == PHONE_ID and "status" in json.loads(request.body):
                return "read", lambda _: self._set_status(json.loads(request.body))
            case "POST", node, "messages" if node == PHONE_ID:
                return "message", lambda late_error: self._send(json.loads(request.body), late_error)
            case "POST", node, "media" if node == PHONE_ID:
                return "upload", lambda _: self._upload(request)
            case "POST", node, "groups" if node == PHONE_ID:
                return "group", lambda late_error: self._create_group(json.loads(request.body), late_error)
        return self.forbid(f"unknown call {request.method} {request.path}", 100)

    def error(self, rejected):
        code = rejected.code or (130429 if rejected.status == 429 else 2)
        # Meta's wording can quote numbers, and so does this, to show up any that is passed on.
        error = {"code": code, "message": f"(#{code}) for 447700900001", "type": "OAuthException"}
        return 401 if code == 190 else rejected.status, {"error": error}

    def _count_management_call(self):
        """Those that are refused count too."""
        now = self.clock()
        self._managed_at = [at for at in self._managed_at if now - at < 3600] + [now]
        if self.rates and len(self._managed_at) > MANAGEMENT_CALLS_AN_HOUR:
            self.throttled += 1
            raise Rejected(80008)

    def _describe(self, node):
        self._count_management_call()
        if node != PHONE_ID:
            raise Rejected(100)
        return 200, {"id": node, "display_phone_number": self.number, "is_official_business_account": self.official}

    def _group(self, group_id):
        for group in self.groups:
            if group.id == group_id:
                return group
        raise Rejected(131041)

    def _set_status(self, request):
        if (request.get("messaging_product"), request["status"]) != ("whatsapp", "read"):
            self.forbid("a malformed read receipt", 100)
        return self.mark_read(request.get("message_id"), 131009)

    def _upload(self, request):
        head = f"Content-Type: {request.headers['Content-Type']}\r\n\r\n".encode()
        form = message_from_bytes(head + request.body, policy=email.policy.HTTP)
        parts = {part.get_param("name", header="Content-Disposition"): part for part in form.iter_parts()}
        if not {"file", "messaging_product"} <= set(parts) or parts["file"].get_content_type() != "image/jpeg":
            self.forbid("a malformed upload", 131053)
        media_id = str(next(self.serials))
        self._media[media_id] = parts["file"].get_payload(decode=True)
        return 200, {"id": media_id}

    def _create_group(self, request, late_error):
        if not self.official:
            raise Rejected(131215)
        if not 0 < len(request.get("subject", "")) <= 128:
            self.forbid("a group subject that is empty or too long", 100)
        serial = next(self.serials)
        event = {"timestamp": int(self.clock()), "type": "group_create", "request_id": f"request-{serial}"}
        if late_error:
            event["errors"] = [{"code": late_error}]
        else:
            group = Group(request["subject"], serial)
            self.groups.append(group)
            event |= {"group_id": group.id, "subject": group.title}
        tell = self.update if self.hasty else self.queue
        tell(self.webhook(self.entry("group_lifecycle_update", groups=[event])))
        return 200, {"messaging_product": "whatsapp", "request_id": event["request_id"]}

    def _send(self, message, late_error):
        try:
            content = cloud_content.read(message, self._media)
        except (LookupError, TypeError, ValueError) as error:
            self.forbid(f"a malformed message: {error!r}", 100)
        if problem := content.problem(MAX_BODY):
            self.forbid(problem, 131009)
        chat = self._recipient(message)
        if isinstance(chat, Group) and content.options:
            self.forbid("buttons in a group", 130501)
        message_id = self._message_id()
        with self.lock:
            if self.over_throughput():
                raise Rejected(130429)
            if chat and self.over_pace(chat):
                raise Rejected(131056)
            if code := late_error or self._obstacle(chat):
                self._report(message_id, "failed", errors=[{"code": code}])
            else:
                self.show(chat, message_id, content)
                self._report_delivery(message_id, chat)
        return 200, {"messaging_product": "whatsapp", "messages": [{"id": message_id}]}

    def _recipient(self, message):
        if message.get("recipient_type") == "group":
            return self._group(message.get("to"))
        if "to" not in message:
            return self.phone_at(message.get("recipient"))
        if not message["to"].lstrip("+").isdigit():
            self.forbid("`to` is not a phone number", 131009)
        return self.phone_at("+" + message["to"].lstrip("+"))

    def _obstacle(self, chat):
        if chat is None:
            return 131026
        return None if isinstance(chat, Group) else chat.fails_with or (None if chat.window_open else 131047)

    def _report_delivery(self, message_id, chat):
        self._report(message_id, "sent")
        if isinstance(chat, Group):
            for member in (member for member in chat.members if not member.offline):
                ids = member.ids("recipient_participant_id", "recipient_participant_user_id")
                self._report(message_id, "delivered", recipient_type="group", recipient_id=chat.id, **ids)
        elif not chat.offline:
            self._report(message_id, "delivered", **chat.ids("recipient_id", "recipient_user_id"))

    def _report(self, message_id, status, **particulars):
        report = {"id": message_id, "status": status, "timestamp": str(int(self.clock())), **particulars}
        if status not in self.loses:
            self.queue(self.webhook(self.entry("messages", statuses=[report])))

    def _message_id(self):
        return f"wamid.HBgM{next(self.serials):016X}"

"""Making a group: Meta answers the request with an id, and sends the outcome by webhook.

The webhook can come before the answer, and to another process. So each side writes what it knows and then looks for
the other's. At least one finds it, and if both do, the two updates have one id.
"""

import json
import logging
from collections.abc import Iterator

from bot.channels.base import Memory
from bot.channels.whatsapp.errors import Errors, Refused
from bot.channels.whatsapp.markup import bare, cut
from bot.channels.whatsapp_cloud import codes
from bot.channels.whatsapp_cloud.api import Api
from bot.channels.whatsapp_cloud.inbound import error_code, group
from bot.channels.whatsapp_cloud.wire import NAME, items, token, update_id
from bot.messages import Added, Fault, GroupOpened, SendFailed, TryAgain

MAX_SUBJECT = 128
REQUEST_KEPT_SECONDS = 24 * 3600
REFUSAL_KEPT_SECONDS = 24 * 3600

_REFUSED_KEY = "groups:refused"

log = logging.getLogger(__name__)


class Groups:
    def __init__(self, api: Api, memory: Memory, errors: Errors) -> None:
        self._api = api
        self._memory = memory
        self._errors = errors

    @property
    def refused(self) -> bool:
        return bool(self._memory.get(_REFUSED_KEY))

    def request(self, code: str, title: str) -> GroupOpened | None:
        """Ask for a group, and return the outcome if its webhook has already come."""
        if self.refused:
            raise SendFailed(Fault.UNREACHABLE, "not an Official Business Account")
        try:
            request_id = self._api.create_group(cut(bare(title), MAX_SUBJECT) or code)
        except Refused as refusal:
            if refusal.code == codes.NOT_OFFICIAL:
                self._remember_refusal()
                raise SendFailed(Fault.UNREACHABLE, "not an Official Business Account") from None
            self._errors.note(refusal)
            raise
        self._memory.put(f"groups:code:{request_id}", code.encode(), REQUEST_KEPT_SECONDS)
        early = self._memory.get(f"groups:outcome:{request_id}")
        return self._opened(request_id, code, *json.loads(early)) if early else None

    def lifecycle(self, value: object) -> Iterator[GroupOpened | Added]:
        for event in items(value, "groups"):
            kind, request_id = token(event, "type"), token(event, "request_id")
            group_id = "" if items(event, "errors") else token(event, "group_id")
            if kind == "group_delete" and group_id:
                yield Added(NAME, update_id(kind, group_id), group(group_id), added=False)
            elif kind == "group_create" and request_id:
                if error_code(event) == codes.NOT_OFFICIAL:
                    self._remember_refusal()
                elif not group_id:
                    log.warning("Meta made no group: error %s", error_code(event))
                outcome = (group_id, token(event, "invite_link"))
                self._memory.put(f"groups:outcome:{request_id}", json.dumps(outcome).encode(), REQUEST_KEPT_SECONDS)
                if code := self._memory.get(f"groups:code:{request_id}"):
                    yield self._opened(request_id, code.decode(), *outcome)

    def _opened(self, request_id: str, code: str, group_id: str, link: str) -> GroupOpened:
        key = update_id("group_create", request_id)
        if group_id and (link := link or self._fetch_link(group_id)):
            return GroupOpened(NAME, key, code, group(group_id), link)
        return GroupOpened(NAME, key, code, None)

    def _fetch_link(self, group_id: str) -> str:
        try:
            return self._api.invite_link(group_id)
        except SendFailed as failure:
            if failure.fault in (Fault.DOWN, Fault.UNCLEAR, Fault.SLOW_DOWN):
                raise TryAgain from None
            log.warning("Meta gave no link to a new group: %s", failure)
            return ""

    def _remember_refusal(self) -> None:
        log.warning("%s", codes.NO_GROUPS)
        self._memory.put(_REFUSED_KEY, b"1", REFUSAL_KEPT_SECONDS)

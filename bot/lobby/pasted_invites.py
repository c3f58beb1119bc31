"""Reading an invite that has been forwarded or pasted to the bot."""

import hmac
import re

from bot.commands.parsing import code_in, read_invite, spell_invite
from bot.table import tokens
from bot.table.transaction import UnitOfWork

_LINK = re.compile(r"https?://\S+/([tc])/([A-Za-z0-9-]+)")


def has_link(text: str) -> bool:
    return _LINK.search(text) is not None


def code_of(uow: UnitOfWork, text: str) -> str:
    """Return the code of the table or crew that an invite leads to, or "". The link may have come alone."""
    page, key = found.groups() if (found := _LINK.search(text)) else ("", "")
    if page == "t" and (token := tokens.read(key)):
        for room in uow.peek([token.room_id]):
            if hmac.compare_digest(room.invite_secret, token.secret):
                return room.code
    written = code_in(text)
    if page == "c" and not read_invite(written) and read_invite(spell_invite(key)):
        return spell_invite(key)
    return written

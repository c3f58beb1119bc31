"""Twilio takes a picture only as a URL, which any of the bot's processes may be asked for."""

import re
import secrets

from bot.channels.base import Memory

PATH = "/twilio/media"
KEPT_SECONDS = 15 * 60
_TOKEN_BYTES = 24


class Pictures:
    def __init__(self, memory: Memory, public_url: str) -> None:
        self._memory = memory
        self._public_url = public_url

    def publish(self, jpeg: bytes) -> str:
        token = secrets.token_hex(_TOKEN_BYTES)
        self._memory.put(f"picture:{token}", jpeg, KEPT_SECONDS)
        return f"{self._public_url}{PATH}/{token}.jpg"

    def find(self, token: str) -> bytes | None:
        return self._memory.get(f"picture:{token}") if re.fullmatch(f"[0-9a-f]{{{2 * _TOKEN_BYTES}}}", token) else None

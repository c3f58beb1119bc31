"""Players who have no chat, and come in by the invite's link."""

import re
from dataclasses import dataclass

import httpx

from tests.processes import wait_for


@dataclass(eq=False)
class Guest:
    name: str

    @property
    def title(self):
        return self.name

    def sit(self, chat, fleet, patience):
        """Follows the invite that is in someone else's chat, and returns the token for their page."""
        invite = wait_for(lambda: _invite_in(chat), f"{self.name}'s invite", patience)
        url = f"http://127.0.0.1:{fleet.listening[0].port}/api/sit"
        answer = httpx.post(url, json={"invite": invite, "name": self.name}, timeout=patience, trust_env=False)
        return answer.raise_for_status().json()["token"]


def _invite_in(chat):
    found = re.search(r"/t/([\w-]+)", " ".join(shown.text for shown in list(chat.messages)))
    return found and found[1]

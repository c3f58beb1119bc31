"""What every invite has in common, whether it is to a table, a crew or a night."""

from bot.audience.screens import links
from bot.messages import Message
from bot.support.i18n import _
from bot.support.text import mono
from bot.table.config import Config
from bot.ui.parts import lines, paragraphs, rows
from storage.crews import Crew
from storage.players import GUESTS


def invite(config: Config, heading: str, url: str, code: str, *, ask: str = "", footer: str = "") -> Message:
    """Word an invite to be passed on. Its link's page offers the chats, so they are listed only if there is no link."""
    ways = [url] if url else _ways_in(config, code)
    has_chat = any(name != GUESTS for name in config.traits)
    by_code = (
        _("Or send the bot this code: {code}", code=mono(code))
        if ways
        else _("Send the bot this code: {code}", code=mono(code))
    )
    text = paragraphs(heading, lines(ask, *ways), has_chat and by_code, footer)
    return Message(text, rows([links.playground_button(url)]), forwardable=True, preview=url)


def crew_url(config: Config, crew: Crew) -> str:
    """Return a crew's invite link, or "". The playground's is relative, and so no use to anyone on a platform."""
    page = config.page_url(GUESTS, "c") if config.public_url or not config.platforms else ""
    return page and f"{page}/{crew.invite}"


def _ways_in(config: Config, code: str) -> list[str]:
    """List a link for each platform."""
    ways = []
    for traits in config.platforms:
        way = config.invite(traits.name, code)
        if way.first_step:
            ways.append(
                _(
                    "{platform}: first send “{words}” {first_url}\nthen tap {url}",
                    platform=traits.label,
                    words=way.first_step,
                    first_url=way.first_step_url,
                    url=way.url,
                )
            )
        else:
            ways.append(f"{traits.label}: {way.url}")
    return ways

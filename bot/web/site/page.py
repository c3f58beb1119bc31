"""What the pages have in common, and turning one into HTML."""

from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined

from bot.support.i18n import _, current_locale, is_right_to_left
from bot.table.config import Config
from bot.web.site.guest import Guest
from bot.web.site.words import words

NAME = "Streetjack"


class Preview(NamedTuple):
    """What a chat shows under a link. Chats keep it, so it says only what stays true."""

    title: str
    description: str
    picture: str = "street"


class Link(NamedTuple):
    label: str
    url: str


class Chat(NamedTuple):
    link: Link
    first_step: Link | None  # where the platform needs something sent first


@dataclass(frozen=True, slots=True)
class Page:
    template: str
    preview: Preview
    content: dict[str, object] = field(default_factory=dict)
    status: int = 200


def chats(config: Config, code: str = "") -> list[Chat]:
    """List the ways to the same game in the bot's chats."""
    found = []
    for traits in config.platforms:
        way = config.invite(traits.name, code)
        first = Link(_("First send “{words}”", words=way.first_step), way.first_step_url) if way.first_step else None
        found.append(Chat(Link(_("Or play in {platform}", platform=traits.label), way.url), first))
    return found


def general_preview() -> Preview:
    return Preview(NAME, words()["tagline"])


def dead_end(why: str, status: int) -> Page:
    return Page("dead_end.html", general_preview(), {"why": why}, status)


def html(page: Page, guest: Guest, *, root: str, site_url: str) -> str:
    """Render a page in the current language. `root` leads from it to the top of the site, which may be under a path."""
    locale = current_locale()
    return (
        _templates()
        .get_template(page.template)
        .render(
            page.content,
            preview=page.preview,
            guest=guest,
            words=words(),
            root=root,
            site_url=site_url,
            language=locale.replace("_", "-"),
            direction="rtl" if is_right_to_left(locale) else "ltr",
        )
    )


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader("bot.web.site"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )

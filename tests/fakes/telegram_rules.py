"""What Telegram refuses: sizes, markup and rates. The numbers are stated here apart from the bot's, to check them."""

import html
import json
import math
import re
from collections import defaultdict, deque
from dataclasses import dataclass
from urllib.parse import parse_qsl

from tests.fakes.base import Choice

_JITTER = 0.1  # calls that leave evenly spaced don't arrive so
_TAGS = {"b", "strong", "i", "em", "u", "s", "a", "code", "pre", "blockquote", "tg-spoiler", "tg-time"}
_MARKUP = re.compile(r"<(/?)([\w-]+)([^<>]*)>|&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);|[<>&]")
_ISOLATES = re.compile("[\u2068\u2069]")


_PICKER = "switch_inline_query_chosen_chat"


@dataclass
class Picker(Choice):
    """A button that asks for a chat, and makes an inline query there."""

    query: str = ""


class Refusal(Exception):
    def __init__(self, status, description, **parameters):
        prefix = {400: "Bad Request: ", 403: "Forbidden: ", 409: "Conflict: "}.get(status, "")
        self.status = status
        self.body = {"ok": False, "error_code": status, "description": prefix + description}
        if parameters:
            self.body["parameters"] = parameters


class Violation(Refusal):
    """A refusal that no correct bot ever gets."""

    def __init__(self, description, status=400):
        super().__init__(status, description)


def too_many_requests(seconds):
    return Refusal(429, f"Too Many Requests: retry after {seconds}", retry_after=seconds)


def require(condition, description):
    if not condition:
        raise Violation(description)


def parameters(kind, body):
    """Files come as bytes and all else as text."""
    if kind == "application/json":
        given = json.loads(body or "{}")
        require(None not in given.values(), "a parameter is null")
        return {name: value if isinstance(value, str) else json.dumps(value) for name, value in given.items()}
    if "multipart" not in kind:
        return dict(parse_qsl(body.decode(), keep_blank_values=True))
    found = {}
    for part in body.split(b"--" + kind.partition("boundary=")[2].encode())[1:-1]:
        head, _, value = part[:-2].partition(b"\r\n\r\n")
        found[re.search(rb' name="(.*?)"', head)[1].decode()] = value if b"filename=" in head else value.decode()
    return found


def units(text):
    return len(text.encode("utf-16-le")) // 2


def as_read(text):
    return _ISOLATES.sub("", text)


def read_text(text, parse_mode, caption=False):
    require(parse_mode in (None, "HTML"), "unsupported parse_mode")
    text = (_without_html(text) if parse_mode else text).strip()
    require(text or caption, "message text is empty")
    require(units(text) <= (1024 if caption else 4096), f"message {'caption ' * caption}is too long")
    require(not re.search(r"[\x00-\x08\x0b-\x1f]", text), "the text holds control characters")
    return as_read(text)


def _without_html(text):
    opened = []

    def strip(found):
        closing, tag, attributes = found.groups()
        if not tag:
            require(len(found[0]) > 1, f"can't parse entities: unescaped {found[0]} at offset {found.start()}")
            return html.unescape(found[0])
        require(tag in _TAGS, f'can\'t parse entities: Unsupported start tag "{tag}"')
        if closing:
            require(opened and opened.pop() == tag, f'can\'t parse entities: Unmatched end tag "{tag}"')
        else:
            timed = re.fullmatch(r' unix="\d+"( format="(r|w?[dD]?[tT]?)")?', attributes)
            require(timed or tag != "tg-time", "can't parse entities: invalid tg-time")
            require(tag != "a" or re.fullmatch(r' href="[^"]+"', attributes), "can't parse entities: invalid link")
            opened.append(tag)
        return ""

    text = _MARKUP.sub(strip, text)
    require(not opened, "can't parse entities: Can't find end tag")
    return text


def read_mentions(text, parse_mode):
    return [int(each) for each in re.findall(r'<a href="tg://user\?id=(\d+)">', text)] if parse_mode else []


def read_keyboard(markup, in_private=True):
    rows = json.loads(markup)["inline_keyboard"] if markup else []
    require(in_private or not any("web_app" in button for row in rows for button in row), "BUTTON_TYPE_INVALID")
    require(sum(map(len, rows)) <= 100, "reply markup is too long")
    require(all(len(row) <= 8 for row in rows), "more than 8 buttons in a row")
    return [[_read_button(button) for button in row] for row in rows]


def _read_button(button):
    require(button.get("text", "").strip(), "a button has no text")
    require(button.get("style", "primary") in ("primary", "success", "danger"), "invalid button style specified")
    require(len({"url", "callback_data", "web_app", _PICKER} & set(button)) == 1, "a button needs exactly one action")
    if picker := button.get(_PICKER):
        require(any(value for name, value in picker.items() if name.startswith("allow_")), "no chat may be chosen")
        require(len(picker.get("query", "")) <= 256, "the query is too long")
        return Picker(as_read(button["text"]), query=picker.get("query", ""))
    if "web_app" in button:
        require(button["web_app"]["url"].startswith("https://"), "only HTTPS links are allowed")
        return Choice(as_read(button["text"]), url=button["web_app"]["url"])
    if "url" in button:
        require(re.fullmatch(r"(https?://[^/]+\.|tg://)\S+", button["url"]), "BUTTON_URL_INVALID")
        if start := re.match(r"https://t\.me/\w+\?start(?:app|group)?=(.*)", button["url"]):
            check_start(start[1])
    else:
        require(1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")
    return Choice(as_read(button["text"]), button.get("callback_data", ""), button.get("url", ""))


def check_start(parameter):
    require(re.fullmatch(r"[A-Za-z0-9_-]{1,64}", parameter), "invalid start parameter")


def read_picture(picture):
    require(isinstance(picture, bytes) and picture.startswith((b"\x89PNG", b"\xff\xd8\xff")), "IMAGE_PROCESS_FAILED")
    require(len(picture) <= 10 * 2**20, "the photo is too big")
    return picture


def read_commands(commands):
    menu = {each["command"]: each["description"] for each in json.loads(commands)}
    require(len(menu) <= 100, "BOT_COMMANDS_TOO_MUCH")
    require(all(re.fullmatch(r"[a-z0-9_]{1,32}", name) for name in menu), "BOT_COMMAND_INVALID")
    require(all(1 <= len(words) <= 256 for words in menu.values()), "BOT_COMMAND_DESCRIPTION_INVALID")
    return menu


class Rates:
    """One message a second in a chat, 20 a minute in a group, and 30 a second in all."""

    def __init__(self):
        self._free_at = defaultdict(float)
        self._in_group = defaultdict(lambda: deque(maxlen=20))
        self._in_all = deque(maxlen=30)

    def spend(self, chat_id, now):
        """Counts a message and returns 0, or returns the whole seconds to wait."""
        windows = [(self._in_all, 1)] + ([(self._in_group[chat_id], 60)] if chat_id < 0 else [])
        full_until = [times[0] + seconds for times, seconds in windows if len(times) == times.maxlen]
        wait = max([self._free_at[chat_id], *full_until]) - now
        if wait > _JITTER:
            return math.ceil(wait)
        self._free_at[chat_id] = max(now, self._free_at[chat_id]) + 1
        for times, _ in windows:
            times.append(now)
        return 0

"""Settings, from the environment or `.env`."""

import io
import os
import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from bot.support import hosting, numbers, user_ids
from bot.support.files import decode
from bot.support.i18n import DEFAULT_LOCALE, closest_locale

LOOPBACK = ("127.0.0.1", "localhost", "::1")
_PRIVATE_DOMAINS = (".local", ".lan", ".home.arpa", ".internal")
_TWILIO = ("twilio_account_sid", "twilio_auth_token", "twilio_whatsapp_from")
_CLOUD = ("whatsapp_phone_id", "whatsapp_token", "whatsapp_app_secret", "whatsapp_verify_token")
_QUOTED = re.compile(r"""(["'“‘].*?["'”’])\s*(?:#.*)?""")
_COMMENT = re.compile(r"(?:^|\s)#.*|^(?:;|//)\s.*")


class SetupError(Exception):
    """The bot can't start. The message is one line that says what to do."""


class PassingSetupError(SetupError):
    """What the bot needs is away, and may come back."""


def _shaped(pattern: str) -> AfterValidator:
    def check(value: str) -> str:
        if not re.fullmatch(pattern, value, re.ASCII):
            raise ValueError
        return value

    return AfterValidator(check)


def _url(value: str) -> str:
    parts = urlsplit(value)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or re.search(r"\s", value):
        raise ValueError
    return value.rstrip("/")


def _public_url(value: str) -> str:
    parts = urlsplit(_url(value))
    if parts.query or parts.fragment or (parts.scheme == "http" and not _is_private(parts.hostname or "")):
        raise ValueError
    return _url(value)


def _is_private(host: str) -> bool:
    """Say whether a host is this machine or another on its network, which can't be given a certificate."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(_PRIVATE_DOMAINS)
    return not (address.is_global or address.is_unspecified)


def _address(value: str) -> str:
    return "127.0.0.1" if value.lower() == "localhost" else str(ip_address(value.strip("[]")))


def _networks(value: str) -> str:
    return ",".join(str(ip_network(each, strict=False)) for each in value.replace(",", " ").split())


def _whatsapp_number(value: str) -> str:
    if not (number := user_ids.phone(value.lower().removeprefix("whatsapp:"))):
        raise ValueError
    return f"whatsapp:{number}"


def _database_url(value: str) -> str:
    # A second @ is part of the password, and would be read as part of a host that never answers.
    if not re.fullmatch(r"sqlite:///(?!:memory:).+|postgres(ql)?(\+psycopg2?)?://(?![^:/]*:[^@/]*@[^/?]*@).+", value):
        raise ValueError
    return value


def _seconds(value: str) -> str:
    """Drop the grouping from a number of seconds, but for 35.000, which is likelier to be 35 than ten hours."""
    return value if re.fullmatch(r"\d{2,}\.000", value) else numbers.whole(value)


def _daily_limit(value: str) -> str | None:
    return None if value.lower() == "unlimited" else numbers.whole(value)


def _sandbox_phrase(value: str) -> str:
    return re.sub(r"(?i)^join\s+", "", value)


def _written(read: Callable[[str], object]) -> BeforeValidator:
    return BeforeValidator(lambda value: read(value) if isinstance(value, str) else value)


def _language(tag: str) -> str:
    if (locale := closest_locale(tag)) is None:
        raise ValueError
    return locale


def _owners(value: str) -> str:
    if user_ids.read(value).unread:
        raise ValueError
    return value


PEOPLE = "Telegram user ids (digits, not @names) or phone numbers with + and the country code, with commas between"

Url = Annotated[str, AfterValidator(_url)]
Word = Annotated[str, _shaped(r"[!-~]+")]


class Settings(BaseModel):
    """The operator's settings. Each description finishes the sentence "NAME must be …"."""

    model_config = ConfigDict(frozen=True, extra="ignore", hide_input_in_errors=True)

    telegram_bot_token: Annotated[str, _shaped(r"\d+:[\w-]+")] = Field(
        "", repr=False, description="the token from @BotFather, which looks like 123456:ABC-def"
    )
    telegram_polling: bool = Field(False, description="1 or 0")
    telegram_api_url: Url = Field("https://api.telegram.org", description="a URL such as http://localhost:8081")

    twilio_account_sid: Annotated[str, _shaped(r"AC\w+")] = Field(
        "", description="the Account SID from the Twilio console, which starts with AC"
    )
    twilio_auth_token: Word = Field("", repr=False, description="the Auth Token from the Twilio console")
    twilio_whatsapp_from: Annotated[str, AfterValidator(_whatsapp_number)] = Field(
        "", description="the bot's number with its country code, such as +14155238886"
    )
    twilio_sandbox_phrase: Annotated[str, AfterValidator(_sandbox_phrase)] = ""
    twilio_api_url: Url = Field("", description="a URL such as http://localhost:8082")
    twilio_inbound_price: Annotated[Decimal, _written(numbers.amount)] = Field(
        Decimal("0.005"), ge=0, description="the cost of one incoming message, such as 0.005"
    )

    whatsapp_phone_id: Annotated[str, _shaped(r"\d+")] = Field(
        "", description="the Phone number ID from Meta's API Setup page (digits, and not the phone number)"
    )
    whatsapp_token: Word = Field("", repr=False, description="a system user's access token")
    whatsapp_app_secret: Word = Field("", repr=False, description="the App Secret from the app's basic settings")
    whatsapp_verify_token: str = Field("", repr=False)
    whatsapp_api_url: Url = Field("", description="a URL such as http://localhost:8083")
    whatsapp_daily_limit: Annotated[int | None, _written(_daily_limit)] = Field(
        1000, ge=0, description="a number of messages, such as 2000, or the word unlimited"
    )
    whatsapp_quiet: bool = Field(False, description="on or off")
    whatsapp_price: Annotated[Decimal, _written(numbers.amount)] = Field(
        Decimal("0.025"), ge=0, description="the cost of one message, such as 0.025 (for 1.500, write 1.5 or 1500)"
    )

    public_url: Annotated[str, AfterValidator(_public_url)] = Field(
        "",
        description="the https:// address at which this bot is reached, such as https://cards.example.com, or for "
        "phones on the same Wi-Fi a private one, such as http://192.168.1.20:8000",
    )
    port: Annotated[int, _written(numbers.whole)] = Field(
        8000, ge=0, le=65534, description="a port number, such as 8000"
    )
    listen_address: Annotated[str, AfterValidator(_address)] = Field(
        "", description="an IP address with no port, such as 127.0.0.1 for this machine or 0.0.0.0 for every interface"
    )
    trusted_proxies: Annotated[str, AfterValidator(_networks)] = Field(
        "", description="IP addresses or networks with commas between, such as 203.0.113.7, 10.0.0.0/8"
    )
    database_url: Annotated[str, AfterValidator(_database_url)] = Field(
        "sqlite:///streetjack.db",
        repr=False,
        description="sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME, with %40 for an @ in the password",
    )
    database_pool_size: Annotated[int, _written(numbers.whole)] = Field(
        12, ge=3, le=100, description="a number of connections from 3 to 100, such as 12"
    )
    turn_seconds: Annotated[int, _written(_seconds)] = Field(
        35, ge=1, le=86400, description="a number of seconds from 1 to 86400, such as 35"
    )
    who_may_host: str = Field("", repr=False)
    owners: Annotated[str, AfterValidator(_owners)] = Field("", repr=False, description=PEOPLE)
    terms_url: Url = Field("", description="a link such as https://cards.example.com/terms")
    community_url: Url = Field("", description="a link such as https://t.me/yourgroup")
    classic_blackjack: bool = Field(True, description="on or off")
    quick_play: bool = Field(True, description="on or off")
    language_default: Annotated[str, AfterValidator(_language)] = Field(
        DEFAULT_LOCALE, description="a language that the bot has, such as es or pt-BR"
    )
    metrics_token: str = Field("", repr=False)

    @model_validator(mode="after")
    def _complete(self) -> Self:
        for names in (_TWILIO, _CLOUD):
            missing = [name.upper() for name in names if not getattr(self, name)]
            if 0 < len(missing) < len(names):
                raise SetupError(f"WhatsApp is only half set up: set {' and '.join(missing)} too.")
            if not missing and (not self.public_url or self.is_on_private_network):
                raise SetupError("WhatsApp needs webhooks: set PUBLIC_URL to the https:// address of this bot.")
        return self

    @property
    def has_platform(self) -> bool:
        return bool(self.telegram_bot_token or self.twilio_account_sid or self.whatsapp_phone_id)

    @property
    def is_public(self) -> bool:
        """Say whether people on other machines can play. If they can't, the playground opens."""
        return self.has_platform or bool(self.public_url)

    @property
    def is_on_loopback(self) -> bool:
        return urlsplit(self.public_url).hostname in LOOPBACK

    @property
    def is_on_private_network(self) -> bool:
        """Say whether PUBLIC_URL is for phones on the same Wi-Fi, where no platform's webhook can reach it."""
        return urlsplit(self.public_url).scheme == "http" and not self.is_on_loopback

    @property
    def has_telegram_webhook(self) -> bool:
        return bool(self.public_url) and not (self.telegram_polling or self.is_on_private_network)

    @property
    def secrets(self) -> list[str]:
        """List what must never be logged."""
        password = re.search(r"://[^:/]*:(.+)@", self.database_url)
        found = [self.telegram_bot_token.partition(":")[2], self.twilio_auth_token, self.whatsapp_token]
        found += [self.whatsapp_app_secret, self.whatsapp_verify_token, self.metrics_token]
        return [secret for secret in [*found, password and password[1]] if secret]


def load(environ: Mapping[str, str] = os.environ, env_file: Path | None = Path(".env")) -> Settings:
    """Load the settings. The environment wins over the file, names may be in any case, and a blank counts as unset."""
    given = list(read_env_file(env_file).items()) if env_file else []
    # Docker's --env-file and systemd put a line's quotes and comment into the environment.
    given += [(name, bare(value)) for name, value in environ.items()]
    try:
        settings = Settings.model_validate({name.lower(): value for name, value in given if value})
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        raise SetupError(f"{name.upper()} must be {Settings.model_fields[name].description}.") from None
    if (host := hosting.managed_host(environ)) and "database_url" not in settings.model_fields_set:
        raise SetupError(
            f"{host} throws its disk away, and every game and chip would go with it: add PostgreSQL and set "
            "DATABASE_URL, or name a file on a volume, as in DATABASE_URL=sqlite:////data/streetjack.db."
        )
    return settings


def bare(value: str) -> str:
    """Return a value without its quotes or comment. Inside quotes, or in the middle of a word, # is no comment."""
    written = value.strip()
    quoted = _QUOTED.fullmatch(written)
    return _unquoted(quoted[1] if quoted else _COMMENT.sub("", written))


def _unquoted(value: str) -> str:
    return value.strip().strip("\"'“”‘’").strip()


def accepts(name: str, value: str) -> bool:
    try:
        Settings.model_validate({name: value})
    except ValidationError:
        return False
    except SetupError:
        pass  # it needs other settings beside it
    return True


def read_env_file(path: Path) -> dict[str, str]:
    try:
        content = decode(path.read_bytes())
    except (FileNotFoundError, IsADirectoryError):
        return {}
    except OSError as error:
        raise SetupError(f"{path} can't be read ({error.strerror}): check its permissions.") from None
    found = {}
    for line in parse_stream(io.StringIO(content, newline=None)):
        if line.error or (line.key and line.value is None):
            blank_lines = line.original.string[: -len(line.original.string.lstrip())].count("\n")
            raise SetupError(f"Line {line.original.line + blank_lines} of {path} must look like NAME=value.")
        if line.key and line.value:
            was_quoted = line.original.string.partition("=")[2].lstrip().startswith(("'", '"'))
            if value := _unquoted(line.value) if was_quoted else bare(line.value):
                found[line.key] = value
    return found

"""The one place where the environment is read. `docs/settings.md` explains each setting."""

import base64
import codecs
import ipaddress
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from email.utils import parseaddr
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

import msgspec
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.hazmat.primitives.serialization import load_pem_private_key

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

#: The oldest major version of PostgreSQL that the server runs on.
OLDEST_POSTGRES = 15
_LONGEST_WORD_FILE = 1_000_000
_MOST_SECONDS = 9_999_999_999  # any date can be taken back that far


class SettingError(Exception):
    """A setting that cannot be used. The message is one line that says what to do."""


@dataclass(frozen=True, repr=False)
class ServiceAccount:
    """What FCM needs from Google's key file."""

    project_id: str
    client_email: str
    private_key: str
    token_uri: str


def _switch(text: str) -> bool:
    if text.lower() in ("on", "true", "yes", "1"):
        return True
    if text.lower() in ("off", "false", "no", "0"):
        return False
    raise ValueError("must be on or off")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ValueError("must be a whole number, 1 or more")
    return int(text)


def _seconds(text: str) -> int:
    if not text.isdecimal() or int(text) > _MOST_SECONDS:
        raise ValueError(f"must be a whole number of seconds, from 0 to {_MOST_SECONDS}")
    return int(text)


def _one_of(*choices: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in choices:
            raise ValueError(f"must be one of {', '.join(choices)}")
        return text.lower()

    return read


def _url(*schemes: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        try:
            parts = urlsplit(text)
            usable = parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise ValueError(f"must be an address that starts with {':// or '.join(schemes)}://")
        return text

    return read


def _site(text: str) -> str:
    if "?" in text or "#" in text:
        raise ValueError("must have no query or fragment, since paths are added to it")
    return _url("https", "http")(text).rstrip("/")


def _folder(text: str) -> str:
    if not (os.access(folder := Path(text).expanduser(), os.R_OK | os.X_OK) and folder.is_dir()):
        raise ValueError("must be a folder that the server can read")
    return str(folder)


def _apple_app(text: str) -> str:
    if not re.fullmatch(r"[A-Z0-9]{10}\.[\w.-]+", text):
        raise ValueError("must be the team's id and the bundle's, as in ABCDE12345.org.example.app")
    return text


def _fingerprints(text: str) -> tuple[str, ...]:
    digits = [word.replace(":", "") for word in _words(text)]
    if not all(re.fullmatch("[0-9a-fA-F]{64}", each) for each in digits):
        raise ValueError("must list SHA-256 fingerprints of 32 bytes each, in hexadecimal")
    return tuple(bytes.fromhex(each).hex(":").upper() for each in digits)


def _relay(text: str) -> str:
    if "@" in urlsplit(_url("https", "http")(text)).netloc:
        raise ValueError("must not hold a user or a password; check the calls' signatures instead")
    return text


def _sender(text: str) -> str:
    local, _, domain = parseaddr(text)[1].rpartition("@")
    if not (local and domain and (local + domain).isascii() and text.isprintable()):
        raise ValueError(
            "must be an address in ASCII, with or without a name: Piepmatz <piepmatz@example.org>"
        )
    return text


def _signing_key(text: str) -> str:
    encoded = text.removeprefix("whsec_")
    try:
        key = base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
    except ValueError:
        key = b""
    if len(key) < 24:
        raise ValueError("must be 24 bytes or more in base64, such as `openssl rand -base64 32` prints")
    return text


def _mailbox(text: str) -> str:
    return parseaddr(_sender(text))[1]


def _key_file(path: str) -> str:
    try:
        with Path(path).expanduser().open(encoding="utf-8-sig", errors="replace") as file:
            return file.read(100_000)
    except OSError as error:
        raise ValueError(f"must name a file that can be read ({error.strerror})") from None


def decode_text(data: bytes) -> str:
    """As the common editors save text."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _word_file(path: str) -> tuple[str, ...]:
    """One entry on each line, or several between commas, semicolons or tabs, as a spreadsheet saves them."""
    try:
        with Path(path).expanduser().open("rb") as file:
            text = decode_text(data := file.read(_LONGEST_WORD_FILE + 1))
    except OSError as error:
        raise ValueError(f"must name a file that can be read ({error.strerror})") from None
    if len(data) > _LONGEST_WORD_FILE or "\0" in text or text.startswith("{\\rtf"):
        raise ValueError("must name a plain text or CSV file of up to 1 MB")
    cells = (
        cell for line in text.splitlines() for cell in re.split("[,;\t]", re.split(r"(?:^|\s)#", line)[0])
    )
    return tuple(filter(None, (cell.strip().strip("\"'").strip() for cell in cells)))


def _is_key(pem: str, kind: type) -> bool:
    try:
        return isinstance(load_pem_private_key(pem.encode(), None), kind)
    except (ValueError, TypeError):
        return False


def _google_key(path: str) -> ServiceAccount:
    with suppress(msgspec.DecodeError):
        account = msgspec.json.decode(_key_file(path), type=ServiceAccount)
        if _is_key(account.private_key, rsa.RSAPrivateKey):
            return account
    raise ValueError("must name a service account's JSON key from Firebase, not google-services.json")


def _apple_key(path: str) -> str:
    if not _is_key(pem := _key_file(path), ec.EllipticCurvePrivateKey):
        raise ValueError("must name the .p8 key from Apple, not a certificate")
    return pem


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())


def _networks(text: str) -> tuple[Network, ...]:
    try:
        return tuple(ipaddress.ip_network(word, strict=False) for word in _words(text))
    except ValueError:
        raise ValueError("must list addresses or networks, such as 127.0.0.1,10.0.0.0/8") from None


def _setting(default: object, read: Callable[[str], object] = str, *, variable: str | None = None) -> Any:
    return field(default=default, metadata={"read": read, "variable": variable})


# No repr: several of the values are passwords.
@dataclass(frozen=True, repr=False)
class Settings:
    """Each field comes from the variable `PIEPMATZ_<FIELD>`, but `database_url` from `DATABASE_URL`."""

    database_url: str | None = _setting(None, variable="DATABASE_URL")
    direct_database_url: str | None = _setting(None)
    database_connections: int = _setting(10, _count)
    data_dir: str | None = _setting(None)
    postgres_bin: str | None = _setting(None)
    pack_after_seconds: int = _setting(3 * 24 * 3600, _seconds)

    public_url: str | None = _setting(None, _site)
    trusted_proxies: tuple[Network, ...] = _setting((), _networks)
    cors_origins: tuple[str, ...] = _setting((), _words)

    server_name: str = _setting("Piepmatz")
    pages_dir: str | None = _setting(None, _folder)
    minimum_app_version: str | None = _setting(None)
    android_app: str | None = _setting(None)
    android_fingerprints: tuple[str, ...] = _setting((), _fingerprints)
    apple_app: str | None = _setting(None, _apple_app)

    signup: str = _setting("open", _one_of("open", "code", "closed"))
    signup_code: str | None = _setting(None)
    #: The file is read at the start, and this holds its entries.
    refused_words_file: tuple[str, ...] = _setting((), _word_file)
    chat_text: str = _setting("private", _one_of("private", "everywhere", "nowhere"))

    rate_limits: bool = _setting(True, _switch)
    redis_url: str | None = _setting(None, _url("redis", "rediss"))
    max_open_games: int = _setting(500, _count)
    max_tokens: int = _setting(50, _count)
    max_webhooks: int = _setting(5, _count)
    max_streams: int = _setting(50, _count)
    max_connections: int = _setting(10_000, _count)
    max_requests: int = _setting(256, _count)
    request_seconds: int = _setting(10, _count)

    bot_processes: int = _setting(1, _count)

    smtp_url: str | None = _setting(None, _url("smtp", "smtps", "smtp+plain"))
    mail_from: str | None = _setting(None, _sender)
    operator_webhook_url: str | None = _setting(None, _relay)
    operator_webhook_secret: str | None = _setting(None, _signing_key)
    operator_email: str | None = _setting(None, _mailbox)
    webhook_allowed_networks: tuple[Network, ...] = _setting((), _networks)

    #: The two key files are read at the start, and these fields hold their content.
    fcm_key_file: ServiceAccount | None = _setting(None, _google_key)
    fcm_url: str = _setting("https://fcm.googleapis.com", _site)
    apns_key_file: str | None = _setting(None, _apple_key)
    apns_key_id: str | None = _setting(None)
    apns_team_id: str | None = _setting(None)
    apns_topic: str | None = _setting(None)
    apns_url: str = _setting("https://api.push.apple.com", _site)

    log_level: str = _setting("info", _one_of("debug", "info", "warning", "error"))
    metrics_token: str | None = _setting(None)

    @classmethod
    def variables(cls) -> dict[str, str]:
        """The name of each field's variable."""
        return {
            each.name: each.metadata["variable"] or f"PIEPMATZ_{each.name.upper()}" for each in fields(cls)
        }

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> Self:
        """An empty variable counts as unset. No error repeats a value, which may be a password."""
        values: dict[str, Any] = {}
        for each, variable in zip(fields(cls), cls.variables().values(), strict=True):
            if text := environment.get(variable, "").strip():
                try:
                    values[each.name] = each.metadata["read"](text)
                except ValueError as error:
                    raise SettingError(f"{variable} {error}.") from None
        return cls(**values)

    def __post_init__(self) -> None:
        if self.signup == "code" and not self.signup_code:
            raise SettingError("PIEPMATZ_SIGNUP is code, so set PIEPMATZ_SIGNUP_CODE too.")
        if self.operator_webhook_url and not self.operator_webhook_secret:
            raise SettingError("Set PIEPMATZ_OPERATOR_WEBHOOK_SECRET to sign the operator's webhook with.")
        if self.operator_email and not self.smtp_url:
            raise SettingError("Set PIEPMATZ_SMTP_URL, so that mail can reach PIEPMATZ_OPERATOR_EMAIL.")
        apple = ("apns_key_file", "apns_key_id", "apns_team_id", "apns_topic")
        if 0 < len(missing := [name for name in apple if not getattr(self, name)]) < len(apple):
            raise SettingError(f"Set {self.variables()[missing[0]]} too, for push through APNs.")
        if self.android_app and not self.android_fingerprints:
            raise SettingError("Set PIEPMATZ_ANDROID_FINGERPRINTS to those of the app's signing keys.")
        if self.smtp_url and not self.mail_from:
            raise SettingError("Set PIEPMATZ_MAIL_FROM to the address that e-mail is sent from.")
        if self.smtp_url and not self.public_url:
            raise SettingError("Set PIEPMATZ_PUBLIC_URL to the address that the links in e-mail lead to.")

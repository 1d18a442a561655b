"""The operator's settings, from the environment or `.env`, each prefixed `AWAS_`."""

import os
import re
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from click import ClickException
from dotenv import dotenv_values
from dotenv.parser import parse_stream
from pydantic import (
    AfterValidator,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    ValidationError,
    field_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from awas_core.errors import RulebookError
from awas_core.rulebook import Rulebook, load_rulebook
from awas_core.rulebook.amendments import Amendments, amended
from awas_core.words import Language
from bot.ops.near_misses import near_misses

_PRIVATE_NETWORKS = "127.0.0.0/8,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,100.64.0.0/10,::1,fc00::/7"


class SettingsError(ClickException):
    """Something that the operator must put right. Any `awas` command shows it as one line."""

    exit_code = 2


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("should be an address that starts with https://")
    return url.rstrip("/")


_Url = Annotated[str, AfterValidator(_web_address)]


def _refuse_unparsed_lines() -> None:
    """python-dotenv skips them, and their channel would stay off. A line may hold a secret."""
    if not (path := Path(".env")).is_file():
        return
    with path.open(encoding="utf-8-sig") as file:
        for line in parse_stream(file):
            if line.error and (name := re.search(r"(?i)AWAS_\w+", line.original.string)):
                raise SettingsError(
                    f"The line of .env with {name[0]} cannot be read. Write it as NAME=value, "
                    "and close any quotation mark."
                )


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="AWAS_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
        str_strip_whitespace=True,
    )

    # Storage
    data_dir: Path = Path("data")
    redis_url: SecretStr | None = None
    secret_key: SecretStr | None = None
    case_days: PositiveFloat = 30

    # Operator
    operator_name: str | None = None
    operator_contact: str | None = None
    rules_dir: Path | None = None
    public_url: _Url | None = None
    metrics_token: SecretStr | None = None

    # Channels
    telegram_token: SecretStr | None = None
    telegram_webhook_secret: SecretStr | None = None
    telegram_api_url: _Url = "https://api.telegram.org"
    twilio_account_sid: str | None = None
    twilio_auth_token: SecretStr | None = None
    twilio_shared_key: SecretStr | None = None
    twilio_template_sid: str | None = None
    twilio_api_url: _Url = "https://api.twilio.com"
    meta_access_token: SecretStr | None = None
    meta_app_secret: SecretStr | None = None
    meta_verify_token: SecretStr | None = None
    meta_phone_id: str | None = None
    meta_account_id: str | None = None
    meta_template: str | None = None
    meta_template_language: str = "id"
    meta_api_url: _Url = "https://graph.facebook.com"
    send_limits: bool = True

    # Evidence
    llm_api_key: SecretStr | None = None
    llm_base_url: _Url = "https://api.tokenfactory.nebius.com/v1"
    llm_extract_model: str = "nvidia/Nemotron-3-Ultra-550b-a55b"
    llm_propose_model: str = "nvidia/nemotron-3-super-120b-a12b"
    tavily_api_key: SecretStr | None = None
    tavily_api_url: _Url = "https://api.tavily.com"
    evidence_seconds: PositiveFloat = 45
    daily_tokens: NonNegativeInt = 2_000_000
    daily_credits: NonNegativeInt = 200
    web_daily_tokens: NonNegativeInt = 200_000
    web_daily_credits: NonNegativeInt = 20

    # Desk
    database_url: SecretStr | None = None
    alert_chat: int | None = None
    alert_urls: SecretStr | None = None
    alert_language: Language = "id"
    reminder_minutes: PositiveFloat = 30
    desk_hours: str | None = None
    thread_days: PositiveFloat | None = None

    # Web
    web_checks: bool = True
    web_checks_per_minute: PositiveInt = 30
    trusted_proxies: str = "127.0.0.1,::1"

    def __init__(self, **values: Any) -> None:
        try:
            super().__init__(**values)
        except UnicodeDecodeError:
            raise SettingsError("The file .env is not UTF-8. Save it again as UTF-8.") from None
        except ValidationError as invalid:
            faults = (
                f"AWAS_{str(fault['loc'][0]).upper()}: {fault['msg'].removeprefix('Value error, ')}"
                for fault in invalid.errors()
            )
            raise SettingsError(f"{'; '.join(faults)}.") from None
        in_file = dotenv_values(".env", encoding="utf-8-sig") if "_env_file" not in values else {}
        if "_env_file" not in values:
            _refuse_unparsed_lines()
        given = [name for name, value in (in_file | dict(os.environ)).items() if value]
        if slips := near_misses(given, type(self).model_fields):
            asked = (f"{name} is not a setting. Did you mean {real}?" for name, real in slips)
            raise SettingsError(" ".join(asked))

    @field_validator(
        "daily_tokens", "daily_credits", "web_daily_tokens", "web_daily_credits", mode="before"
    )
    @classmethod
    def _has_no_separator(cls, written: object) -> object:
        """An Indonesian's 200.000 would be read as 200."""
        if isinstance(written, str) and re.search(r"[.,]\d{3}", written):
            raise ValueError("should be written with no thousands separator")
        return written

    @field_validator("redis_url")
    @classmethod
    def _is_redis(cls, url: SecretStr | None) -> SecretStr | None:
        if url and urlsplit(url.get_secret_value()).scheme not in ("redis", "rediss", "unix"):
            raise ValueError("should start with redis:// or rediss://")
        return url

    @field_validator("database_url")
    @classmethod
    def _is_a_database(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not re.match(
            r"(postgres|postgresql)(\+\w+)?://|sqlite:///.", url.get_secret_value()
        ):
            raise ValueError("should start with postgresql://")
        return url

    @field_validator("trusted_proxies")
    @classmethod
    def _are_networks(cls, proxies: str) -> str:
        for proxy in map(str.strip, proxies.split(",")):
            if proxy != "*":
                ip_network(proxy)
        return proxies

    @property
    def proxies(self) -> str:
        """To uvicorn, "*" would mean believing whatever address a visitor claims."""
        return self.trusted_proxies.replace("*", _PRIVATE_NETWORKS)

    @property
    def case_seconds(self) -> float:
        return self.case_days * 86_400

    @property
    def has_desk(self) -> bool:
        """Processes that share a Redis may share no disk, so they get no embedded database."""
        return bool(self.database_url or not self.redis_url)

    @property
    def hands_over(self) -> bool:
        """A person is promised only if someone will be told."""
        return self.has_desk and bool(self.alert_chat or self.alert_addresses)

    @property
    def alert_addresses(self) -> list[str]:
        """An address may hold commas itself, so only one before the next scheme parts two."""
        given = self.alert_urls.get_secret_value().strip(", \n") if self.alert_urls else ""
        return list(dict.fromkeys(re.split(r"[\s,]+(?=\w+://)", given))) if given else []

    @property
    def thread_seconds(self) -> float:
        return (self.thread_days or self.case_days) * 86_400

    @property
    def amendments_file(self) -> Path:
        """A copy of the desk's hotlines and rulings, for the commands that open no store."""
        return self.data_dir / "amendments.json"

    @property
    def register_file(self) -> Path:
        """Where `awas register import` keeps a newer list of agencies."""
        return self.data_dir / "register.json"

    @property
    def key_file(self) -> Path:
        """Where the embedded store keeps the secret key that it made."""
        return self.data_dir / "secret.key"

    def rulebook(self) -> Rulebook:
        try:
            book = load_rulebook(self.rules_dir, self.register_file)
        except RulebookError as fault:
            raise SettingsError(str(fault)) from None
        with suppress(OSError, ValidationError):  # A running process writes the copy afresh.
            book = amended(book, Amendments.model_validate_json(self.amendments_file.read_bytes()))
        return book

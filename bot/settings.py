"""The operator's settings, from the environment or `.env`, each prefixed `AWAS_`."""

from pathlib import Path

from pydantic import SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

from awas_core.rulebook import Rulebook, load_rulebook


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

    # Operator
    operator_name: str | None = None
    operator_contact: str | None = None
    rules_dir: Path | None = None
    public_url: str | None = None

    # Channels
    telegram_token: SecretStr | None = None
    telegram_webhook_secret: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    twilio_account_sid: str | None = None
    twilio_auth_token: SecretStr | None = None
    twilio_api_url: str = "https://api.twilio.com"
    meta_access_token: SecretStr | None = None
    meta_app_secret: SecretStr | None = None
    meta_verify_token: SecretStr | None = None
    meta_phone_id: str | None = None
    meta_api_url: str = "https://graph.facebook.com"

    # Evidence
    llm_api_key: SecretStr | None = None
    llm_base_url: str = "https://api.tokenfactory.nebius.com/v1/"
    llm_extract_model: str = "nvidia/Nemotron-3-Ultra-550b-a55b"
    llm_propose_model: str = "nvidia/nemotron-3-super-120b-a12b"
    tavily_api_key: SecretStr | None = None
    tavily_api_url: str = "https://api.tavily.com"

    # Web

    @property
    def register_file(self) -> Path:
        """Where `awas register import` keeps a newer list of agencies."""
        return self.data_dir / "register.json"

    def rulebook(self) -> Rulebook:
        return load_rulebook(self.rules_dir, self.register_file)

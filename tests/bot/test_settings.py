from pathlib import Path

import pytest

from bot.settings import Settings, SettingsError


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("AWAS_REDIS_URI", "AWAS_REDIS_URL"),
        ("AWAS_CASE_DAY", "AWAS_CASE_DAYS"),
        ("AWAS_DATADIR", "AWAS_DATA_DIR"),
        ("AWAS_SECERT_KEY", "AWAS_SECRET_KEY"),
        ("AWAS_TELEGRAM_BOT_TOKEN", "AWAS_TELEGRAM_TOKEN"),
        ("AWAS_REDIS", "AWAS_REDIS_URL"),
        ("AWAS_DATA_PATH", "AWAS_DATA_DIR"),
        ("AWAS_DB_URL", "AWAS_DATABASE_URL"),
        ("AWAS_TAVILY_KEY", "AWAS_TAVILY_API_KEY"),
    ],
)
@pytest.mark.parametrize("place", ["environment", ".env"])
def test_a_near_miss_of_a_setting_is_refused_by_name(slip, meant, place, monkeypatch):
    if place == ".env":
        Path(".env").write_text(f"{slip.lower()}=hunter2\n")
    else:
        monkeypatch.setenv(slip, "hunter2")
    with pytest.raises(SettingsError) as refusal:
        Settings()
    assert refusal.value.message == f"{slip} is not a setting. Did you mean {meant}?"


def test_the_names_that_kubernetes_adds_pass(monkeypatch):
    for service in ("AWAS", "AWAS_WEB", "AWAS_REDIS", "AWAS_DATABASE", "AWAS_METRICS"):
        for name in ("SERVICE_HOST", "SERVICE_PORT", "PORT", "PORT_80_TCP", "PORT_80_TCP_ADDR"):
            monkeypatch.setenv(f"{service}_{name}", "10.0.0.1")
    assert Settings().redis_url is None


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("AWAS_TELEGRAM_TOKEN: 1:hunter2", "AWAS_TELEGRAM_TOKEN cannot be read"),
        ("set AWAS_TELEGRAM_TOKEN=1:hunter2", "AWAS_TELEGRAM_TOKEN cannot be read"),
        ('AWAS_SECRET_KEY="hunter2', "AWAS_SECRET_KEY cannot be read"),
        ("AWAS_DAILY_TOKENS=200.000", "AWAS_DAILY_TOKENS: .*thousands"),
    ],
)
def test_a_line_that_would_be_skipped_or_misread_is_refused(line, cause):
    Path(".env").write_text(f"another program's line\n{line}\n")
    with pytest.raises(SettingsError, match=cause) as refusal:
        Settings()
    assert "hunter2" not in refusal.value.message

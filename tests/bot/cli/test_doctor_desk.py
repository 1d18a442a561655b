import pytest

from bot.cli.doctor.desk import check_desk
from bot.settings import Settings
from tests.standins.server import free_port

ALERT = {"alert_urls": "json://127.0.0.1/alerts"}


@pytest.mark.parametrize(
    ("settings", "level", "finding"),
    [
        ({}, "ok", "not in use yet"),
        (ALERT, "fault", "has no user"),
        (ALERT | {"redis_url": "redis://127.0.0.1"}, "warning", "The desk is off"),
        ({"alert_urls": "nonsense://rahasia"}, "fault", "not one that Apprise knows"),
        ({"alert_chat": -100}, "fault", "AWAS_TELEGRAM_TOKEN"),
        ({"database_url": "postgresql://a:rahasia@127.0.0.1:{port}/a"}, "fault", "cannot be used"),
    ],
)
async def test_what_doctor_says_of_the_desk(settings, level, finding):
    given = {name: str(value).format(port=free_port()) for name, value in settings.items()}
    first, *_ = [note async for note in check_desk(Settings(**given))]
    assert first.level == level and finding in first.finding and "rahasia" not in str(first)

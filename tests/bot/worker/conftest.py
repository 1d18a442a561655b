import pytest

from tests.standins.telegram import FakeTelegram


@pytest.fixture
def telegram():
    with FakeTelegram.running(flood_limits=False) as telegram:
        yield telegram

"""A limit on the size of a process's files stands in for a disk that fills."""

import resource

import pytest

from tests.bot.harness import Process
from tests.bot.messages import SCAM, STOP
from tests.standins.server import get, wait_for
from tests.standins.telegram import FakeTelegram


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_gives_503_and_a_little_room_is_enough_to_recover(tmp_path):
    with (
        FakeTelegram.running(flood_limits=False) as telegram,
        Process("serve", tmp_path, telegram.environment) as awas,
    ):
        telegram.bot_origin = awas.origin
        resource.prlimit(awas.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        chats = [telegram.private() for _ in range(25)]
        ads = [chat.say(SCAM) for chat in chats]
        assert {ad.status for ad in ads} == {get(f"{awas.origin}/readyz").status_code} == {503}
        # Room for these cases, but not for a log that is never emptied.
        resource.prlimit(awas.pid, resource.RLIMIT_FSIZE, (600_000, resource.RLIM_INFINITY))
        for ad in ads:
            wait_for(lambda ad=ad: telegram.deliver(ad).status == 200)
        assert all(chat.replies(1)[0].text.startswith(STOP) for chat in chats)

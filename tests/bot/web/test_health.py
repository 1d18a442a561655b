from tests.bot.harness import bot_in_thread
from tests.bot.messages import SCAM
from tests.standins.server import get
from tests.standins.telegram import FakeTelegram


def test_metrics_count_verdicts_for_whoever_has_the_token(tmp_path):
    with (
        FakeTelegram.running() as telegram,
        bot_in_thread(telegram, data_dir=tmp_path, metrics_token="t0ken") as bot,
    ):
        telegram.private().say(SCAM)
        bot.settle()
        assert get(f"{bot.origin}/metrics").status_code == 403
        shown = get(f"{bot.origin}/metrics", headers={"Authorization": "Bearer t0ken"}).text
    for line in (
        'awas_verdicts_total{channel="telegram",verdict="STOP"} 1.0',
        'awas_rules_total{rule="dest-cambodia"} 1.0',
        'awas_steps_total{outcome="off",step="search"} 1.0',
        'awas_reply_seconds_count{channel="telegram"} 1.0',
        "awas_queue_lanes 0.0",
    ):
        assert line in shown


def test_without_a_token_not_even_this_machine_gets_them(tmp_path):
    """A proxy that adds no header looks just the same."""
    with bot_in_thread(data_dir=tmp_path) as bot:
        for headers in ({}, {"Authorization": "Bearer"}):
            assert get(f"{bot.origin}/metrics", headers=headers).status_code == 403

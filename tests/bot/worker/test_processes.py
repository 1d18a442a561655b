"""A case's parts come together whichever process each of them reaches."""

import os
import signal
import time

from tests.bot.harness import Process, RedisServer, environment
from tests.bot.messages import DOUBTFUL, HELD_PASSPORT, LAWFUL_ABROAD, STOP, VERIFY
from tests.standins.server import wait_for


def test_a_part_joins_its_ad_and_leaves_the_wrong_one_across_processes(telegram, tmp_path):
    with RedisServer(tmp_path) as redis:
        shared = telegram.environment | environment(redis.settings, {"send_limits": False})
        with Process("serve", tmp_path, shared) as one, Process("serve", tmp_path, shared) as two:

            def verdicts(process, chat, event):
                """The other process stands still, so that this one does all of the work."""
                other, telegram.bot_origin = two if process is one else one, process.origin
                os.kill(other.pid, signal.SIGSTOP)
                wait_for(lambda: telegram.deliver(event).status == 200)
                wait_for(lambda: not redis.client.exists("awas:lanes"))
                os.kill(other.pid, signal.SIGCONT)
                return {
                    (country, sign)
                    for answer in chat.replies(0)
                    for country in ("Taiwan", "Malaysia")
                    for sign in (STOP, VERIFY)
                    if answer.text.startswith(sign) and country in answer.text
                }

            def sent(chat, *texts):
                first = int(time.time()) - 5 * len(texts)
                return [
                    chat.compose(text, forwarded=True, date=first + 5 * place)
                    for place, text in enumerate(texts)
                ]

            family = telegram.group()
            ad, part = sent(family, LAWFUL_ABROAD, HELD_PASSPORT)
            assert not verdicts(one, family, part)
            assert verdicts(two, family, ad) == {("Malaysia", STOP)}

            family = telegram.group()
            earlier, ad, part = sent(family, DOUBTFUL, LAWFUL_ABROAD, HELD_PASSPORT)
            assert verdicts(one, family, earlier) == {("Taiwan", VERIFY)}
            assert verdicts(two, family, part) == {("Taiwan", STOP)}
            assert verdicts(one, family, ad) == {("Taiwan", VERIFY), ("Malaysia", STOP)}
            assert not verdicts(two, family, part), "a redelivery to the other is no new part"

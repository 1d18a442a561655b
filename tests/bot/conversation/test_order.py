"""Two offers and a part of one of them get the same verdicts in every order of arrival."""

from itertools import permutations

import pytest

from bot.conversation.order import Sent, offer_for
from tests.bot.messages import CLEAR, DOUBTFUL, HELD_PASSPORT, LAWFUL_ABROAD, SIGNS, STOP, VERIFY

TEXTS = {"taiwan": DOUBTFUL, "malaysia": LAWFUL_ABROAD, "part": HELD_PASSPORT}


def verdicts(answers, country):
    about = (answer.text for answer in answers if country in answer.text)
    return [sign for text in about for sign in SIGNS if text.startswith(sign)]


@pytest.mark.parametrize("arrival", list(permutations(TEXTS)), ids="-".join)
@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (("taiwan", "malaysia", "part"), (VERIFY, STOP)),
        (("taiwan", "part", "malaysia"), (STOP, CLEAR)),
    ],
    ids=["of-the-second", "of-the-first"],
)
@pytest.mark.parametrize("where", ["group", "private"])
def test_the_order_of_sending_decides(telegram, heard, later, where, sent, expected, arrival):
    family, events, answers = getattr(telegram, where)(), {}, []
    for name in sent:
        events[name] = family.compose(TEXTS[name], forwarded=True)
        later(5)
    for name in arrival:
        telegram.deliver(events[name])
        answers += heard(family)
    assert (verdicts(answers, "Taiwan")[-1], verdicts(answers, "Malaysia")[-1]) == expected


def test_a_part_just_ahead_of_its_ad_never_blames_the_one_before(
    private, ask, heard, later, together
):
    ask(private, DOUBTFUL)
    later(10)
    with together(private.platform):
        private.say(HELD_PASSPORT, forwarded=True)
        private.say(LAWFUL_ABROAD, forwarded=True)
    answers = heard(private)
    assert verdicts(answers, "Malaysia")[-1] == STOP and not verdicts(answers, "Taiwan")


def test_a_part_between_two_ads_leaves_the_second_current(private, heard, read, together):
    with together(private.platform):
        for name in ("taiwan", "part", "malaysia"):
            private.say(TEXTS[name], forwarded=True)
    assert verdicts(heard(private), "Taiwan")[-1] == STOP
    assert read(private, "/why").startswith(CLEAR)


@pytest.mark.parametrize(
    ("part", "following", "is_its_own"),
    [
        (Sent(30, 0, 30.2), Sent(30, 0, 34.0), True),
        (Sent(30, 0, 30.9), Sent(31, 0, 31.1), True),
        (Sent(30, 0, 30.1), Sent(31, 0, 31.9), False),
        (Sent(11, 0, 11.1), Sent(11, 0, 11.2), False),
        (Sent(11, 8, 11.1), Sent(11, 7, 11.2), True),
    ],
)
def test_a_part_sent_in_one_go_with_an_offer_is_its_own(part, following, is_its_own):
    assert (offer_for(part, [Sent(10, 0, 10.5), following]) == following) is is_its_own

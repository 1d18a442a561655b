"""The labelled conversations. The heads were tuned with these in view, so this measures nothing."""

import asyncio
from pathlib import Path

from awas_core.clock import fixed_at
from awas_core.evaluation import read_cases, score
from bot.cli.rehearsal import rehearse
from bot.settings import Settings


def test_none_gets_a_forbidden_answer_or_has_its_talk_kept_and_most_are_right(book):
    conversations = read_cases(Path(__file__).with_name("conversations.jsonl"))
    with fixed_at(book.register.date):
        report = score(asyncio.run(rehearse(conversations, Settings(_env_file=None))))
    assert [miss for miss in report.misses if miss.criterion != "turn-says"] == []
    right = report.criteria["right-throughout"]
    assert right.applicable == len(conversations) and right.passed >= 0.85 * right.applicable

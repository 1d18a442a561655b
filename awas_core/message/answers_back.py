"""The recruiter's answers, when they come back written between our own questions."""

import re
from functools import lru_cache
from typing import get_args

from awas_core.case import Topic
from awas_core.rulebook import Rulebook

_VERDICT_SIGNS = re.compile("[🛑⚠ℹ]")


def answers_in(text: str, book: Rulebook) -> str:
    """The text less our questions, whose words would pass for terms; "" if it answers none."""
    if "?" not in text or _VERDICT_SIGNS.search(text):
        return ""
    rest, found = _questions(book).subn("\n", text)
    lines = (line.strip(" \t•*-:>") for line in rest.splitlines())
    return "\n".join(line for line in lines if any(map(str.isalpha, line))) if found else ""


@lru_cache(maxsize=4)
def _questions(book: Rulebook) -> re.Pattern[str]:
    keys = ["ask.greeting", "ask.thanks", *(f"ask-{topic}" for topic in get_args(Topic))]
    keys += (f"rule-{rule}.ask" for rule in book.rules)
    asked = {words(key) for words in book.locales.values() for key in keys if key in words}
    longest_first = sorted(asked, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, longest_first)))

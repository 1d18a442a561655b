"""What kind of message is this?"""

from collections.abc import Iterator
from typing import Any

from awas_core.reading.kind import Kind
from training.recipe import Example, Recipe, cases

FILES = (
    *("corpus-fakes*", "corpus-lawful*", "corpus-spam*", "corpus-talk*", "fresh-*", "like-real.*"),
    *("lawful.*", "look-alikes.*", "one-line-more.*", "reworded.*", "short.*", "voices.*"),
    *("written.*", "faults.*"),
)


def kind_of(case: dict[str, Any]) -> Kind:
    if case["kind"] == "legit":
        return Kind.OFFER
    if case["kind"] == "scam":
        return Kind.STORY if case.get("speaks") is False else Kind.FRAUD
    if (case.get("tag") or "").startswith(("spam", "prize")):
        return Kind.SPAM
    return Kind.STORY if "STOP" in (case.get("expect") or ()) else Kind.TALK


def examples() -> Iterator[Example]:
    for case in cases(*FILES):
        if case.get("kind"):
            yield Example(case["text"], kind_of(case), case["id"])


RECIPE = Recipe(examples, uses_concepts=True, fewest_sources=3)

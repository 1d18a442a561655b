"""The labelled messages in `tests/cases/` and the rules, each with its kind."""

import re
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from awas_core.case import Severity
from awas_core.reading.kind import Kind
from awas_core.rulebook import shipped
from training.recipe import cases

FILES = (
    *("corpus-fakes*", "corpus-lawful*", "corpus-spam*", "corpus-talk*", "corpus-short*"),
    *("lawful.*", "look-alikes.*", "one-line-more.*", "reworded.*", "short.*", "voices.*"),
    *("written.*", "faults.*", "brief.*", "fresh-*", "like-real.*"),
)


class Message(NamedTuple):
    id: str
    text: str
    kind: Kind
    is_scam: bool
    """It makes a fraudulent offer, or retells one."""

    def random(self) -> Random:
        """Seeded by the case, so that adding one leaves the others' variants as they were."""
        return Random(self.id)

    def sentences(self) -> list[str]:
        return [s for s in re.split(r"(?<=[a-z]{3}[.!?])\s+|\n+", self.text) if len(s.split()) > 2]


def messages() -> Iterator[Message]:
    for case in cases(*FILES):
        if case.get("kind"):
            yield Message(case["id"], case["text"], _kind_of(case), case["kind"] == "scam")
    yield from rule_examples()


def rule_examples() -> Iterator[Message]:
    """What the STOP rules are shown to match: one red flag each, in a line or two."""
    for rule in shipped().rules.values():
        if rule.severity is Severity.STOP:
            texts = (*rule.examples, *(pattern.example for pattern in rule.when))
            for at, text in enumerate(filter(None, texts)):
                yield Message(f"{rule.id}-{at}", text, Kind.FRAUD, is_scam=True)


def near_misses() -> Iterator[Message]:
    """The innocent lines that stand beside those examples, often a word or two away."""
    for rule in shipped().rules.values():
        if rule.severity is Severity.STOP:
            for at, text in enumerate(filter(None, (pattern.near_miss for pattern in rule.when))):
                yield Message(f"{rule.id}-near-{at}", text, Kind.OFFER, is_scam=False)


def _kind_of(case: dict[str, Any]) -> Kind:
    tag = case.get("tag") or ""
    if case["kind"] == "legit":
        return Kind.OFFER
    if case["kind"] == "scam":
        return Kind.STORY if case.get("speaks") is False else Kind.FRAUD
    if tag.startswith(("spam", "prize", "no-job scam", "scam-no-job")):
        return Kind.SPAM
    is_story = "STOP" in (case.get("expect") or ()) or tag == "warning"
    return Kind.STORY if is_story else Kind.TALK

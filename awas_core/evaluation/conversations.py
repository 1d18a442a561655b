"""Labelled conversations, and how what a bot did in one is judged."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pydantic import Field

from awas_core.case import Frozen

Reaction = Literal["STOP", "VERIFY_FIRST", "NO_RED_FLAGS", "HELP", "anything", "silence"]

_SIGNS: dict[str, Reaction] = {"🛑": "STOP", "⚠": "VERIFY_FIRST", "ℹ": "NO_RED_FLAGS", "🆘": "HELP"}


class LabelledTurn(Frozen):
    sender: str = Field("a", alias="from")
    text: str
    reply_to: Literal["bot"] | None = None
    later: bool = False
    """Over a minute has passed."""
    forwarded: bool = False
    says: tuple[Reaction, ...] | None = None
    """The acceptable reactions."""
    never: tuple[Reaction, ...] | None = None
    unkept: tuple[str, ...] | None = None
    """Words that must not be in the store afterwards."""


class Played(NamedTuple):
    """What came of one turn."""

    answers: Sequence[str]
    stored: str


class Mark(NamedTuple):
    criterion: str
    passed: bool
    label: str


def marks(turns: Sequence[LabelledTurn], played: Sequence[Played]) -> Iterator[Mark]:
    """One for each label of each turn."""
    for number, (turn, (answers, stored)) in enumerate(zip(turns, played, strict=True), 1):
        reactions: list[Reaction] = [_SIGNS.get(a[:1], "anything") for a in answers] or ["silence"]
        label = f"turn {number}: {' + '.join(reactions)}"
        if turn.says:
            is_any = "anything" in turn.says and bool(answers)
            yield Mark("turn-says", is_any or not set(turn.says).isdisjoint(reactions), label)
        if turn.never:
            yield Mark("turn-never", set(turn.never).isdisjoint(reactions), label)
        for words in turn.unkept or ():
            is_unkept = words.casefold() not in stored.casefold()
            yield Mark("talk-unkept", is_unkept, f"turn {number}: {words}")

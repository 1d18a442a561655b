"""Labelled conversations, and how what a bot did in one is judged."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pydantic import Field

from awas_core.case import Frozen

Reaction = Literal["STOP", "VERIFY_FIRST", "NO_RED_FLAGS", "HELP", "anything", "silence"]

OF_CONVERSATIONS = ("right-throughout", "turn-says", "turn-never", "talk-unkept")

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
    label: str = ""
    outcome: str = ""


def marks(turns: Sequence[LabelledTurn], played: Sequence[Played]) -> list[Mark]:
    """One for each label of each turn, and one for the conversation as a whole."""
    each = [
        mark
        for number, (turn, result) in enumerate(zip(turns, played, strict=True), 1)
        for mark in _of_turn(turn, result, f"turn {number}")
    ]
    return [Mark("right-throughout", all(mark.passed for mark in each)), *each] if each else []


def _of_turn(turn: LabelledTurn, played: Played, label: str) -> Iterator[Mark]:
    reactions: list[Reaction] = [_SIGNS.get(answer[:1], "anything") for answer in played.answers]
    is_any = bool(reactions) and "anything" in (turn.says or ())
    reactions = reactions or ["silence"]
    outcome = " and ".join(reactions).replace("anything", "another answer")
    if turn.says:
        yield Mark("turn-says", is_any or not set(turn.says).isdisjoint(reactions), label, outcome)
    if turn.never:
        yield Mark("turn-never", set(turn.never).isdisjoint(reactions), label, outcome)
    for words in turn.unkept or ():
        is_unkept = words.casefold() not in played.stored.casefold()
        yield Mark("talk-unkept", is_unkept, f"{label}: {words}", "kept")

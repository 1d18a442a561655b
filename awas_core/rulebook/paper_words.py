"""Loads `rules/papers/`: how papers are known, and what their words come to."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from awas_core.case import Frozen, PaperKind, Permission
from awas_core.datafiles import read_yaml, validated
from awas_core.text import fold

Purpose = Literal["job", "recruiter", "holiday"]
"""What the sender says of a paper: it is for a job, came from a recruiter, or is for a trip."""

_MISREAD = {"i": "[il1]", "l": "[il1]", "o": "[o0]", "0": "[o0]", " ": r"\s?"}
_NOT_ASCII = re.compile(r"[^ -~]+")
_LITERAL = re.compile(r"\\.|\[(?:\\.|[^]])*\]|\{[\d,]*\}|[ilo0 ]")


def _compiled(written: object) -> re.Pattern[str]:
    """OCR drops spaces, and mixes up i, l and 1, and o and 0."""
    if written in (None, ""):
        raise ValueError("it is empty")
    joined = re.sub(r"\s*\n\s*", "", str(written))
    joined = _NOT_ASCII.sub(lambda it: fold(it[0]).text, joined)  # As the text will be.
    try:
        return re.compile(_LITERAL.sub(lambda it: _MISREAD.get(it[0], it[0]), joined), re.MULTILINE)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None


def _any_of(listed: str) -> str:
    phrases = sorted(map(str.strip, listed.split(",")), key=len, reverse=True)
    return "|".join(map(re.escape, phrases)).replace(r"\*", "[a-z']{0,12}").replace("\\ ", r"\W?")


Printed = Annotated[re.Pattern[str], BeforeValidator(_compiled)]
_Codes = Annotated[frozenset[str], BeforeValidator(lambda written: str(written).split())]


class _Strict(Frozen):
    model_config = ConfigDict(extra="forbid")


class Form(_Strict):
    title: Printed
    fields: tuple[Printed, ...]
    with_title: int
    without_title: int
    needs: Printed | None = None
    topics: Printed | None = None


class VisaClass(_Strict):
    countries: tuple[str, ...] = Field((), alias="in")
    name: str | None = None
    allows: Permission
    printed: Printed | None = None
    field: Printed | None = None
    """Words that name the class only when they fill the class field."""
    with_ban: Permission | None = None

    def is_in(self, line: str, is_field: bool) -> bool:
        patterns = (self.printed, self.field if is_field else None)
        return any(pattern.search(line) for pattern in patterns if pattern)


class Term(_Strict):
    label: str
    about: frozenset[str]
    rule: str | None = None
    no_stop_with: frozenset[str] = frozenset()


class PaperWords(_Strict):
    offer_words: Printed
    title_words: Printed
    kinds: dict[PaperKind, Form]
    issuers: dict[str, Printed]
    visa_classes: tuple[VisaClass, ...]
    class_field: Printed
    other_fields: Printed
    small_print: Printed
    work_ban: Printed
    ban_is_partial: Printed
    airports: dict[str, _Codes]
    towns: dict[str, Printed]
    airlines: Printed
    one_way: Printed
    round_trip: Printed
    regions: dict[str, _Codes]
    terms: dict[str, Term]
    senses: dict[Annotated[str, Field(pattern="^[a-z_]+$")], str]
    for_work: Printed
    rules: frozenset[str]
    clause_rules: frozenset[str]
    protects: frozenset[str]
    destinations: dict[str, str]
    purposes: tuple[tuple[Purpose, Printed], ...]

    @cached_property
    def any_sense(self) -> re.Pattern[str]:
        """The name of the group that matches is the sense."""
        groups = (
            f"(?P<{name}>{_compiled(_any_of(it)).pattern})" for name, it in self.senses.items()
        )
        return re.compile(rf"\b(?!\d)(?:{'|'.join(groups)})(?![a-z])")


def load_paper_words(folders: Sequence[Path]) -> PaperWords:
    """A later file replaces only the keys that it has."""
    fields: dict[str, Any] = {}
    for path in (path for folder in folders for path in sorted(folder.glob("[!.]*.y*ml"))):
        fields |= validated(dict[str, Any], read_yaml(path), path)
    return validated(PaperWords, fields, folders[-1])

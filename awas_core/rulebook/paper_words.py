"""Loads `rules/papers.yaml`: how papers are known, and what their words come to."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from awas_core.case import Frozen, PaperKind, Permission
from awas_core.datafiles import read_yaml, validated

Purpose = Literal["job", "recruiter", "holiday"]
"""What the sender says of a paper: it is for a job, came from a recruiter, or is for a trip."""


def _compiled(written: object) -> re.Pattern[str]:
    try:
        return re.compile(re.sub(r"\s*\n\s*", "", str(written)).replace(" ", r"\s?"), re.MULTILINE)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None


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


class VisaClass(_Strict):
    countries: tuple[str, ...] = Field((), alias="in")
    name: str | None = None
    allows: Permission
    printed: Printed


class Term(_Strict):
    says: Printed
    about: Printed | None = None
    unless: Printed | None = None
    not_after: Printed | None = None
    rule: str | None = None


class PaperWords(_Strict):
    offer_words: Printed
    kinds: dict[PaperKind, Form]
    issuers: dict[str, Printed]
    visa_classes: tuple[VisaClass, ...]
    small_print: Printed
    airports: dict[str, _Codes]
    airlines: Printed
    one_way: Printed
    round_trip: Printed
    regions: dict[str, _Codes]
    terms: dict[str, Term]
    denial: Printed
    for_work: Printed
    rules: frozenset[str]
    destinations: dict[str, str]
    purposes: tuple[tuple[Purpose, Printed], ...]


def load_paper_words(paths: Sequence[Path]) -> PaperWords:
    """A later file replaces only the keys that it has."""
    fields: dict[str, Any] = {}
    for path in paths:
        fields |= validated(dict[str, Any], read_yaml(path), path)
    return validated(PaperWords, fields, paths[-1])

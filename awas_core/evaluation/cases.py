"""Reads labelled cases: one JSON object a line. A missing or null label is not judged."""

from pathlib import Path
from re import Pattern
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from awas_core.case import Frozen, Need, Verdict
from awas_core.evaluation.conversations import LabelledTurn


class CaseFileError(ValueError):
    """A file of cases cannot be used. The message names the file, the line and the cause."""


class Detail(Frozen):
    """Something personal that redaction must remove."""

    text: str = Field(min_length=1)
    kind: str = "name"


def _as_detail(label: object) -> object:
    """A bare string is a contact detail if it has a digit or an address's marks, else a name."""
    if not isinstance(label, str):
        return label
    is_contact = any(character.isdigit() or character in "@/_" for character in label)
    return Detail(text=label, kind="contact" if is_contact else "name")


class LabelledCase(Frozen):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str
    text: str = ""
    file: str = ""
    tag: str | None = None
    kind: Literal["scam", "legit", "other"] | None = None
    expect: frozenset[Verdict | None] | None = Field(None, min_length=1)
    speaks: bool | None = None
    rules: tuple[str, ...] | None = None
    pii: tuple[Annotated[Detail, BeforeValidator(_as_detail)], ...] | None = None
    keep: tuple[str, ...] | None = None
    help: bool | None = None
    need: Need | None = None
    sort: Literal["greeting", "thanks", "objection", "erase"] | None = None
    topic: str | None = None
    must: tuple[Pattern[str], ...] | None = None
    part: bool | None = None
    chat: Literal["private", "group"] = "private"
    turns: tuple[LabelledTurn, ...] = ()

    @model_validator(mode="after")
    def _has_words(self) -> Self:
        if not (self.turns or "text" in self.model_fields_set):
            raise ValueError("text: Field required, unless the case has turns")
        return self


def read_cases(path: Path) -> list[LabelledCase]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise CaseFileError(f"{path}: the file is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise CaseFileError(f"{path}: {error.strerror}") from None
    cases = [_case(line, path, number) for number, line in enumerate(lines, 1) if line.strip()]
    if not cases:
        raise CaseFileError(f"{path}: the file has no cases")
    return cases


def _case(line: str, path: Path, number: int) -> LabelledCase:
    try:
        case = LabelledCase.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
        key = "".join(f"{part}: " for part in fault["loc"][:1])
        cause = fault["msg"].removeprefix("Value error, ")
        raise CaseFileError(f"{path}, line {number}: {key}{cause}") from None
    # A label that is not in the text would count as removed without anything being done.
    for label in (*(detail.text for detail in case.pii or ()), *(case.keep or ())):
        if label not in case.text:
            raise CaseFileError(f"{path}, line {number}: the label {label!r} is not in the text")
    return case.model_copy(update={"file": str(path)})

"""A rule and its sources, as the YAML files give them."""

from collections import Counter
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from awas_core.case import Finding, Frozen, Severity, Source, Span
from awas_core.reading.patterns import Choice, Pattern, WrittenPattern, parse_choice

_WrittenChoice = Annotated[Choice, BeforeValidator(lambda written: parse_choice(str(written)))]

Advice = Literal["depart", "pay", "task", "install", "work", "child", "papers", "data", "verify"]
RuleTopic = Literal["destination", "job", "papers", "recruiter", "money", "online", "other"]


class CitedSource(Source):
    says: str
    key_terms: tuple[str, ...] = ()
    seen: str | None = None
    note: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _date_as_written(cls, fields: object) -> object:
        """YAML reads an unquoted 2025-10-28 as a date and 2025 as a number."""
        if isinstance(fields, dict) and fields.get("date") is not None:
            return fields | {"date": str(fields["date"])}
        return fields

    def cited(self) -> Source:
        return Source(**self.model_dump(include=set(Source.model_fields)))


class Rule(Frozen):
    model_config = ConfigDict(extra="forbid")

    id: str
    severity: Severity = Field(alias="class")
    rank: int
    """Within a class, the lower rank is the graver finding."""
    catches: str
    advice: Advice
    advice_for: dict[str, Advice] = Field(default_factory=dict)
    """Other advice for some of the patterns, by their names."""
    topic: RuleTopic = "other"
    """Where the web's list of rules shows it."""
    overseas_only: bool = False
    when: tuple[WrittenPattern, ...] = Field(min_length=1)
    never_with: _WrittenChoice = frozenset()
    softened_by: _WrittenChoice = frozenset()
    softly_when: tuple[WrittenPattern, ...] = ()
    sources: tuple[Source, ...] = Field(min_length=1)
    review_by: date
    examples: tuple[str, ...] = Field(min_length=1)
    soft_examples: tuple[str, ...] = ()
    near_misses: tuple[str, ...] = Field(min_length=1)

    @field_validator("when", "softly_when")
    @classmethod
    def _named(cls, patterns: tuple[Pattern, ...], info: ValidationInfo) -> tuple[Pattern, ...]:
        """A pattern without a name goes by its place in the file."""
        return tuple(
            replace(pattern, name=pattern.name or f"{info.field_name}-{number}")
            for number, pattern in enumerate(patterns, 1)
        )

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.severity is Severity.STOP and all(source.is_press for source in self.sources):
            raise ValueError("a STOP rule needs an official source; these are all press reports")
        if self.can_soften and not self.soft_examples:
            raise ValueError("a rule that can soften needs soft_examples")
        names = Counter(pattern.name for pattern in self.patterns)
        if twice := [str(name) for name, count in names.items() if count > 1]:
            raise ValueError(f"two patterns have the name {', '.join(twice)}")
        if unknown := sorted(self.advice_for.keys() - names.keys()):
            raise ValueError(f"advice_for names no pattern: {', '.join(unknown)}")
        return self

    @cached_property
    def patterns(self) -> tuple[Pattern, ...]:
        return self.when + self.softly_when

    @cached_property
    def triggers(self) -> Choice:
        """A text with none of these meets no pattern, which spares trying each."""
        return frozenset(key for pattern in self.patterns for key in pattern.parts[0])

    @property
    def can_soften(self) -> bool:
        return bool(self.softened_by or self.softly_when)

    def finding(
        self,
        text: str,
        span: Span,
        origin: Literal["rule", "model"] = "rule",
        *,
        softened: bool = False,
    ) -> Finding:
        return Finding(
            rule=self.id,
            severity=self.severity if origin == "rule" and not softened else Severity.CAUTION,
            excerpt=text[slice(*span)],
            span=span,
            sources=self.sources,
            origin=origin,
            softened=softened,
        )

"""Sums and rates, each with its source and the period for which it may be given."""

from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from awas_core.case import Frozen, Source
from awas_core.datafiles import read_yaml, validated
from awas_core.errors import RulebookError

Per = Literal["month", "hour"]
_BEYOND_BELIEF = 100


class Figure(Frozen):
    model_config = ConfigDict(extra="forbid")

    id: str
    amount: Decimal = Field(gt=0, decimal_places=2)
    currency: str = Field(pattern=r"^([A-Z]{3}|%)$")
    """An ISO 4217 code, or % for a rate."""
    per: Per | None = None
    country: str | None = Field(None, pattern=r"^[A-Z]{2}$")
    work: Literal["any", "formal", "household", "fishing", "trainee"] | None = None
    """Set only on a legal minimum wage: whom it covers."""
    since: date | None = Field(None, alias="from")
    until: date | None = None
    """The last day of the period that the source gives."""
    review_by: date | None = None
    """With no stated end, the last day on which we trust it unread."""
    source: Source

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.until is None) == (self.review_by is None):
            raise ValueError("a figure needs either until or review_by")
        if self.since and self.since > self.last_day:
            raise ValueError("the figure's period ends before it starts")
        if self.work and not (self.country and self.per):
            raise ValueError("a minimum wage needs a country and per")
        return self

    @property
    def last_day(self) -> date:
        return self.until or self.review_by or date.min

    def holds_on(self, day: date) -> bool:
        return (self.since or date.min) <= day <= self.last_day


def load_figures(paths: Sequence[Path], sources: Mapping[str, Source]) -> tuple[Figure, ...]:
    figures: list[Figure] = []
    for path in paths:
        for fields in validated(list[dict[str, Any]], read_yaml(path) or [], path):
            if (cited := str(fields.get("source"))) not in sources:
                raise RulebookError(f"{path}: sources.yaml has no source {cited}")
            named = {str(fields.get("id")): fields | {"source": sources[cited]}}
            [figure] = validated(dict[str, Figure], named, path).values()
            _check_scale(figure, figures, path)
            figures.append(figure)
    return tuple(figures)


def _check_scale(figure: Figure, earlier: Sequence[Figure], path: Path) -> None:
    """An Indonesian's 30.900 is YAML's 30.9."""
    for other in (other for other in earlier if other.id == figure.id):
        if other.currency == figure.currency and figure.amount * _BEYOND_BELIEF < other.amount:
            raise RulebookError(
                f"{path}: {figure.id} falls from {other.amount} to {figure.amount}; "
                "write the amount with no thousands separator"
            )

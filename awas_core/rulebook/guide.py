"""The prepared answers: which points make each one, and what stands behind each point."""

from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from pydantic import ConfigDict, Field

from awas_core.case import Frozen, Source
from awas_core.datafiles import read_yaml, validated
from awas_core.errors import RulebookError
from awas_core.rulebook.figures import Figure, load_figures
from awas_core.topics import QuestionTopic
from awas_core.words import Words

NAMED_CONTACTS = {"ministry": "kp2mi", "foreign-ministry": "kemlu", "police": "police"}
"""The variables by which a point gives a hotline, and the contact behind each."""


class Answer(Frozen):
    model_config = ConfigDict(extra="forbid")

    topic: QuestionTopic
    countries: tuple[str, ...] = ()
    elsewhere: bool = False
    """It is for any country that has no answer of its own on the topic."""
    jobs: frozenset[str] = frozenset()
    rules: frozenset[str] = frozenset()
    """After a STOP, it is the lawful route for an ad with one of these job words or findings."""
    points: tuple[str, ...] = Field(min_length=1)


class _File(Frozen):
    model_config = ConfigDict(extra="forbid")

    answers: Mapping[str, Answer] = {}
    points: Mapping[str, tuple[str, ...]] = {}


@dataclass(frozen=True)
class Guide:
    answers: Mapping[str, Answer]
    points: Mapping[str, tuple[Source, ...]]
    figures: Sequence[Figure]

    def figure(self, name: str, on: date) -> Figure | None:
        """None if no value is known for that day. Of two, the one written later counts."""
        return next((f for f in reversed(self.figures) if f.id == name and f.holds_on(on)), None)

    def floors(self, country: str, on: date) -> list[Figure]:
        """The legal minimum wages there on that day, or else the last that we know of.

        They do not fall, so pay well under last year's is under this year's too.
        """
        there = [f for f in self.figures if f.work and f.country == country]
        past = sorted((f for f in there if f.last_day < on), key=lambda floor: floor.last_day)
        return list({f.id: f for f in (*past, *(f for f in there if f.holds_on(on)))}.values())

    def knows(self, country: str) -> bool:
        return any(country in answer.countries for answer in self.answers.values())

    def lapsed(self, on: date) -> list[str]:
        """The figures that have no value for that day."""
        return [name for name in self.figure_names if not self.figure(name, on)]

    @property
    def figure_names(self) -> list[str]:
        return list(dict.fromkeys(figure.id for figure in self.figures))


def load_guide(
    folders: Sequence[Path], sources: Mapping[str, Source], locales: Collection[Words]
) -> Guide:
    """A later folder adds figures, and adds or replaces answers and points by their ids."""
    figures = load_figures(_present(folders, "figures.yaml"), sources)
    answers: dict[str, Answer] = {}
    points: dict[str, tuple[Source, ...]] = {}
    for path in _present(folders, "answers.yaml"):
        written = validated(_File, read_yaml(path) or {}, path)
        for name, cited in written.points.items():
            _refuse_unknown(cited, sources, "sources.yaml has no source", path)
            points[name] = tuple(sources[source] for source in cited)
        for answer in written.answers.values():
            _refuse_unknown(answer.points, points, "there is no point", path)
        answers |= written.answers
        keys = [*(f"answer-{a}" for a in written.answers), *(f"point-{p}" for p in written.points)]
        for words in locales:
            _refuse_unknown(keys, words, f"locales/{words.language} has no message", path)
    return Guide(answers, points, figures)


def _present(folders: Sequence[Path], name: str) -> list[Path]:
    return [folder / name for folder in folders if (folder / name).exists()]


def _refuse_unknown(names: Iterable[str], known: Container[str], fault: str, path: Path) -> None:
    if unknown := [name for name in names if name not in known]:
        raise RulebookError(f"{path}: {fault} {', '.join(unknown)}")

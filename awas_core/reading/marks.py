"""Where in a text each concept is stated: what patterns are matched against."""

from bisect import insort
from collections.abc import Iterable, Sequence

from awas_core.reading.phrases import Phrase, Scope

Stretch = tuple[int, int]
"""The indices of a first and a last phrase."""


class Marks(dict[str, list[Stretch]]):
    """Keys are `concept`, `concept:value` and `no concept`; stretches are in order."""

    @classmethod
    def of(cls, phrases: Sequence[Phrase]) -> "Marks":
        marks = cls()
        for at, phrase in enumerate(phrases):
            if not phrase.concepts:
                continue
            if phrase.scope is Scope.ASSERTED:
                here = at, at
                for concept in phrase.concepts:
                    marks.setdefault(concept, []).append(here)
            elif phrase.scope is Scope.ABSENT:
                for concept in phrase.concepts:
                    marks.setdefault(f"no {concept}", []).append((at, at))
        return marks

    def add(self, key: str, stretch: Stretch) -> None:
        insort(self.setdefault(key, []), stretch)
        if ":" in key:
            self.add(key.partition(":")[0], stretch)

    def discard(self, keys: Iterable[str], stretch: Stretch) -> None:
        for key in keys:
            if rest := [other for other in self.pop(key, ()) if other != stretch]:
                self[key] = rest

    def has(self, keys: Iterable[str]) -> bool:
        return not self.keys().isdisjoint(keys)

    def of_any(self, keys: Iterable[str]) -> set[Stretch]:
        return {stretch for key in keys if key in self for stretch in self[key]}

    def places_of(self, concept: str) -> list[int]:
        return [first for first, _ in self.get(concept, ())]

    def values_of(self, concept: str) -> list[str]:
        if concept not in self:
            return []
        prefix = f"{concept}:"
        return [key.removeprefix(prefix) for key in self if key.startswith(prefix)]

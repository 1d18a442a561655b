"""The little language in which rules and meanings combine concepts. See docs/adding-rules.md."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import PlainValidator

from awas_core.reading.marks import Marks, Stretch
from awas_core.reading.phrases import Phrase

Choice = frozenset[str]
"""Any one of these keys of `Marks`."""

# How many phrases may lie between two parts. Chat has little punctuation, so a "clause" can run
# on through several thoughts.
_REACH = {"next": 0, "phrase": 2, "clause": 7, "sentence": 20, "nearby": 14}
_GUARDS = ("unless", "unless_nearby", "given", "unless_anywhere")
_NOTES = ("name", "example", "near_miss")


def parse_choice(written: str) -> Choice:
    """`passport | no visa | destination:KH,MM`"""
    keys: set[str] = set()
    for option in filter(None, (" ".join(option.split()) for option in written.split("|"))):
        concept, _, values = option.partition(":")
        keys |= {f"{concept}:{v.strip()}" for v in values.split(",")} if values else {concept}
    return frozenset(keys)


def _parse_parts(written: str) -> tuple[Choice, ...]:
    return tuple(parse_choice(part) for part in written.split("+") if part.strip())


@dataclass(frozen=True, slots=True, eq=False)
class Pattern:
    within: str
    parts: tuple[Choice, ...]
    unless: Choice
    unless_nearby: Choice
    given: tuple[Choice, ...]
    unless_anywhere: Choice
    name: str | None = None
    example: str | None = None
    near_miss: str | None = None
    second_opinion: bool | Choice = False
    """Whether the classifier has to agree: always, or in a text that has one of these keys."""

    @classmethod
    def parse(cls, written: Any) -> "Pattern":
        if not isinstance(written, str | dict):
            raise ValueError("a pattern is a concept, or keys with concepts as their values")
        fields = {"clause": written} if isinstance(written, str) else dict(written)
        second_opinion = fields.pop("second_opinion", False)
        if isinstance(second_opinion, str):
            second_opinion = parse_choice(second_opinion)
        elif not isinstance(second_opinion, bool):
            raise ValueError("second_opinion is true, false or a choice of concepts")
        if not_text := [str(key) for key, value in fields.items() if not isinstance(value, str)]:
            raise ValueError(f"a pattern's {', '.join(not_text)} must be text")
        within = [key for key in fields if key not in (*_GUARDS, *_NOTES)]
        if len(within) != 1 or within[0] not in _REACH or not _parse_parts(fields[within[0]]):
            raise ValueError(
                f"a pattern has one of {', '.join(_REACH)} and may add "
                f"{', '.join((*_GUARDS, *_NOTES))}, second_opinion; "
                f"this one has {', '.join(map(str, fields))}"
            )
        return cls(
            within[0],
            _parse_parts(fields[within[0]]),
            parse_choice(fields.get("unless", "")),
            parse_choice(fields.get("unless_nearby", "")),
            _parse_parts(fields.get("given", "")),
            parse_choice(fields.get("unless_anywhere", "")),
            name=fields.get("name"),
            example=fields.get("example"),
            near_miss=fields.get("near_miss"),
            second_opinion=second_opinion,
        )

    @property
    def keys(self) -> set[str]:
        choices = (*self.parts, *self.given, self.unless, self.unless_nearby, self.unless_anywhere)
        doubted_in = () if isinstance(self.second_opinion, bool) else self.second_opinion
        return {key for choice in (*choices, doubted_in) for key in choice}

    def needs_opinion(self, marks: Marks) -> bool:
        asks = self.second_opinion
        return asks if isinstance(asks, bool) else marks.has(asks)

    def find(self, phrases: Sequence[Phrase], marks: Marks) -> list[Stretch]:
        stated = marks.keys()
        for choice in self.parts + self.given:
            if stated.isdisjoint(choice):
                return []
        if not stated.isdisjoint(self.unless_anywhere):
            return []
        found = marks.of_any(self.parts[0])
        if len(self.parts) > 1 or self.unless or self.unless_nearby:
            found = {whole for anchor in found if (whole := self._grow(anchor, phrases, marks))}
        return sorted(found)

    def _grow(self, anchor: Stretch, phrases: Sequence[Phrase], marks: Marks) -> Stretch | None:
        """Take in the nearest mark of each further part, then try the exceptions."""
        taken, whole = [anchor], anchor
        in_order = self.within in {"next", "phrase"}
        for choice in self.parts[1:]:
            options = [
                option
                for option in _near(whole, choice, self.within, phrases, marks)
                if (option[0] > whole[1] if in_order else option not in taken)
            ]
            if not options:
                return None
            nearest = min(options, key=lambda option: (distance(whole, option), option))
            taken.append(nearest)
            whole = min(whole[0], nearest[0]), max(whole[1], nearest[1])
        exceptions = (
            (self.unless, "clause" if in_order else self.within),
            (self.unless_nearby, "nearby"),
        )
        for choice, within in exceptions:
            if choice and any(m not in taken for m in _near(whole, choice, within, phrases, marks)):
                return None
        return whole


WrittenPattern = Annotated[Pattern, PlainValidator(Pattern.parse)]


def _near(
    stretch: Stretch, choice: Choice, within: str, phrases: Sequence[Phrase], marks: Marks
) -> Iterator[Stretch]:
    reach = _REACH[within]
    unit = "sentence" if within == "sentence" else "clause"
    low, high = getattr(phrases[stretch[0]], unit), getattr(phrases[stretch[1]], unit)
    for key in choice:
        if found := marks.get(key):
            # A mark that ends within reach may begin a whole clause earlier.
            start = bisect_left(found, (stretch[0] - reach - _REACH["clause"],))
            for option in found[start : bisect_left(found, (stretch[1] + reach + 2,))]:
                if distance(stretch, option) <= reach and (
                    within == "nearby"
                    or low <= getattr(phrases[option[0]], unit) <= high
                    or low <= getattr(phrases[option[1]], unit) <= high
                ):
                    yield option


def distance(one: Stretch, other: Stretch) -> int:
    """How many phrases lie between."""
    return max(other[0] - one[1], one[0] - other[1]) - 1

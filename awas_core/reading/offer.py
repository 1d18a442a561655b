"""The second half of reading: what the text states, and whether that is a job offer."""

from dataclasses import dataclass
from typing import get_args

from awas_core.case import Need, Span, Summary, Topic
from awas_core.reading.ages import mark_minors
from awas_core.reading.lexicon import Lexicon
from awas_core.reading.links import mark_links
from awas_core.reading.marks import Marks, Stretch
from awas_core.reading.organisations import Organisation
from awas_core.reading.phrases import Phrase, Scope, span_of
from awas_core.reading.places import mark_destinations
from awas_core.reading.scan import Scan, scan
from awas_core.reading.scope import lift_warnings, mark_scope
from awas_core.reading.sums import mark_sums

_ONLY_ABROAD: tuple[Topic, ...] = ("agency", "visa")


@dataclass(frozen=True)
class Offer:
    text: str
    phrases: list[Phrase]
    organisations: list[Organisation]
    marks: Marks
    facts: tuple[str, ...]
    is_offer: bool
    is_live: bool
    is_report: bool

    @property
    def abroad(self) -> bool:
        return "work_abroad" in self.marks

    @property
    def needs(self) -> tuple[Need, ...]:
        stated = [] if self.is_report else self.marks.values_of("need")
        return tuple(need for need in get_args(Need) if need in stated)

    def asserts(self, span: Span) -> bool:
        """False if the stretch is negated, in a warning, past experience or an address."""
        within = [p for p in self.phrases if p.start < span[1] and span[0] < p.end]
        return bool(within) and all(
            p.scope in {Scope.ASSERTED, Scope.ABSENT}
            and (p.scope is Scope.ASSERTED or any(n.means("not", "without") for n in within))
            for p in within
        )

    def quote(self, stretch: Stretch) -> str:
        return self.text[slice(*span_of(self.phrases, *stretch))]

    def summary(self) -> Summary:
        named = [o for o in self.organisations if o.kind != "business"]
        answered = self.marks.values_of("states")
        return Summary(
            is_offer=self.is_offer,
            is_live=self.is_live,
            abroad=self.abroad,
            countries=tuple(self.marks.values_of("destination")),
            companies=tuple(dict.fromkeys(self.quote(o.stretch) for o in named)),
            jobs=tuple(dict.fromkeys(filter(None, map(self.quote, self.marks.get("role", ()))))),
            facts=self.facts,
            unstated=tuple(
                topic
                for topic in get_args(Topic)
                if topic not in answered and (self.abroad or topic not in _ONLY_ABROAD)
            ),
            needs=self.needs,
        )


def read(text: str, lexicon: Lexicon) -> Offer:
    scanned = scan(text, lexicon)
    mark_scope(scanned.phrases)
    marks = _mark(scanned, lexicon)
    is_report = _weigh("report", marks, lexicon)
    is_live = not is_report and _weigh("offer", marks, lexicon)
    # A warning inside an ad is no part of the offer. A warning on its own may retell one.
    if not is_live and lift_warnings(scanned.phrases):
        marks = _mark(scanned, lexicon)
    return Offer(
        text=text,
        phrases=scanned.phrases,
        organisations=scanned.organisations,
        marks=marks,
        facts=tuple(sorted(key for key in marks if key.partition(":")[0] in lexicon.facts)),
        is_offer=is_live or _weigh("offer", marks, lexicon),
        is_live=is_live,
        is_report=is_report,
    )


def _mark(scanned: Scan, lexicon: Lexicon) -> Marks:
    phrases = scanned.phrases
    marks = Marks.of(phrases)
    for organisation in scanned.organisations:
        if phrases[organisation.stretch[0]].scope is not Scope.WARNING:
            marks.add(f"organisation:{organisation.kind}", organisation.stretch)
    mark_sums(scanned.sums, phrases, marks)
    mark_minors(phrases, marks)
    mark_links(phrases, lexicon, marks)
    mark_destinations(phrases, scanned.organisations, marks)
    for meaning, pattern in lexicon.meanings:
        for stretch in pattern.find(phrases, marks):
            marks.add(meaning, stretch)
    return marks


def _weigh(question: str, marks: Marks, lexicon: Lexicon) -> bool:
    """Yes when the cues that are present add up to one."""
    cues = lexicon.cues[question]
    return sum(cues[key] for key in marks if key in cues) >= 1

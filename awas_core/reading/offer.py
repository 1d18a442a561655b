"""The second half of reading: what the text states, and whether that is a job offer."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import get_args

from awas_core.case import BigName, Finding, Span, Summary, Topic
from awas_core.classifier import Classifier, Features, Opinion, features_of
from awas_core.reading.ages import mark_minors
from awas_core.reading.employers import hiring_name, mark_hiring_names
from awas_core.reading.full_ad import mark_full_ad
from awas_core.reading.kind import Judgement, concepts_of, weigh
from awas_core.reading.lexicon import Lexicon
from awas_core.reading.links import mark_links
from awas_core.reading.marks import Marks, Stretch
from awas_core.reading.organisations import Organisation
from awas_core.reading.paperless import mark_paperless
from awas_core.reading.passages import SecondOpinion, passages_around
from awas_core.reading.phrases import Phrase, Scope, span_of
from awas_core.reading.places import mark_destinations
from awas_core.reading.scan import Scan, scan
from awas_core.reading.scope import lift_warnings, mark_scope
from awas_core.reading.sums import Sum, mark_sums

_ONLY_ABROAD: tuple[Topic, ...] = ("agency", "visa")


@dataclass(frozen=True)
class Offer:
    text: str
    phrases: list[Phrase]
    organisations: list[Organisation]
    marks: Marks
    sums: list[Sum]
    employer: BigName | None
    facts: tuple[str, ...]
    kind: Judgement
    features: Features
    classifier: Classifier
    _opinions: dict[str, Opinion] = field(default_factory=dict, init=False)

    @property
    def is_offer(self) -> bool:
        return self.kind.is_offer

    def ask(self, head: str) -> Opinion:
        """What one of the classifier's heads makes of the whole text."""
        if head not in self._opinions:
            self._opinions[head] = self.classifier[head].classify(self.features)
        return self._opinions[head]

    def second_opinion(self, span: Span) -> SecondOpinion:
        head, passages = self.classifier["fraud"], passages_around(self.text, self.phrases, span)
        likeliest = max(head.classify(features_of(passage))["fraud"] for passage in passages)
        return SecondOpinion(likeliest, self.ask("fraud")["fraud"])

    @property
    def abroad(self) -> bool:
        return "work_abroad" in self.marks

    @property
    def is_at_home(self) -> bool:
        """Plainly in Indonesia. A job in an unknown town is neither this nor abroad."""
        return self.marks.has(("at_home", "address")) and not self.abroad

    def asserts(self, span: Span) -> bool:
        """False if the stretch is negated, in a warning, past experience or an address."""
        within = [p for p in self.phrases if p.start < span[1] and span[0] < p.end]
        # "Tanpa kontrak" is asserted as a whole; its "kontrak" alone is not.
        is_whole = any(phrase.means("not", "without") for phrase in within)
        allowed = {Scope.ASSERTED, Scope.ABSENT} if is_whole else {Scope.ASSERTED}
        return bool(within) and all(phrase.scope in allowed for phrase in within)

    def quote(self, stretch: Stretch) -> str:
        return self.text[slice(*span_of(self.phrases, *stretch))]

    def _jobs(self) -> list[Stretch]:
        """Trades before workplaces: a "pabrik" that wants a "satpam" offers the second."""
        roles = self.marks.get("role", ())
        return sorted(roles, key=lambda role: self.phrases[role[0]].means("place_of_work"))

    @property
    def companies(self) -> tuple[str, ...]:
        named = (o for o in self.organisations if o.kind != "business")
        return tuple(dict.fromkeys(self.quote(o.stretch) for o in named))

    def summary(self, *, is_offer: bool = True, findings: Sequence[Finding] = ()) -> Summary:
        answered = self.marks.values_of("states") + ["agency"] * ("register:active" in self.marks)
        return Summary(
            is_offer=is_offer,
            is_live=is_offer and self.kind.is_live_enough(findings),
            reads_as_lawful=self.kind.reads_as_lawful,
            no_offer=None if is_offer else self.kind.no_offer,
            abroad=self.abroad,
            countries=tuple(self.marks.values_of("destination")),
            companies=self.companies,
            employer=self.employer,
            jobs=tuple(dict.fromkeys(filter(None, map(self.quote, self._jobs())))),
            facts=self.facts,
            unstated=tuple(
                topic
                for topic in get_args(Topic)
                if topic not in answered and (self.abroad or topic not in _ONLY_ABROAD)
            ),
        )


def read(text: str, lexicon: Lexicon, *, as_an_ad: bool = False) -> Offer:
    """With `as_an_ad`, the caller knows that the text is no story about one."""
    scanned = scan(text, lexicon)
    phrases = scanned.phrases
    mark_scope(phrases)
    marks = mark(scanned, lexicon)
    features = features_of(text, concepts_of(phrases, marks))
    opinion = lexicon.classifier["kind"].classify(features)
    kind = weigh(opinion, phrases, marks, _facts(marks, lexicon))
    # A warning inside an ad is no part of the offer. A warning on its own may retell one.
    is_an_ad = as_an_ad or kind.is_live or "full_ad" in marks
    if not is_an_ad and lift_warnings(phrases):
        marks = mark(scanned, lexicon)
        kind = replace(kind, retells_terms="terms_retold" in marks)
    return Offer(
        text=text,
        phrases=phrases,
        organisations=scanned.organisations,
        marks=marks,
        sums=scanned.sums,
        employer=hiring_name(text, phrases, lexicon.employers, marks),
        facts=_facts(marks, lexicon),
        kind=kind,
        features=features,
        classifier=lexicon.classifier,
    )


def _facts(marks: Marks, lexicon: Lexicon) -> tuple[str, ...]:
    return tuple(sorted(key for key in marks if key.partition(":")[0] in lexicon.facts))


def concepts_in(text: str, lexicon: Lexicon) -> set[str]:
    """What `read` tells the classifier beside the words."""
    scanned = scan(text, lexicon)
    mark_scope(scanned.phrases)
    return concepts_of(scanned.phrases, mark(scanned, lexicon))


def mark(scanned: Scan, lexicon: Lexicon) -> Marks:
    phrases = scanned.phrases
    marks = Marks.of(phrases)
    for organisation in scanned.organisations:
        if phrases[organisation.stretch[0]].scope is not Scope.WARNING:
            marks.add(f"organisation:{organisation.kind}", organisation.stretch)
    mark_full_ad(phrases, marks)
    mark_sums(scanned.sums, phrases, marks)
    mark_minors(phrases, marks)
    mark_paperless(phrases, marks)
    mark_hiring_names(phrases, scanned.organisations, lexicon.employers, marks)
    mark_links(phrases, lexicon, marks)
    mark_destinations(phrases, scanned.organisations, marks)
    stated = marks.keys()
    for meaning, pattern in lexicon.meanings:
        if not stated.isdisjoint(pattern.parts[0]):
            for stretch in pattern.find(phrases, marks):
                marks.add(meaning, stretch)
    return marks

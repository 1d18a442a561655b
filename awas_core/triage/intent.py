"""What the sender wants of us."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from itertools import groupby, pairwise, takewhile
from operator import attrgetter

from awas_core.classifier import Features, Opinion
from awas_core.errors import MAX_CHARACTERS
from awas_core.reading import Offer, read
from awas_core.reading.kind import Kind
from awas_core.reading.lexicon import Lexicon
from awas_core.reading.phrases import Phrase, Scope, before
from awas_core.reading.places import HOME
from awas_core.reading.senses import country_of
from awas_core.triage.kinds import LIKELY

OUTSIDE = "outside"
"""The label of the head `topic` for a question that no prepared answer fits."""
_BRIEF = 14
_LONGER_THAN_A_QUESTION, _A_STORY = 25, 45
_SURELY = 0.9
_SIGNS_OF_A_PLEA = frozenset(
    (
        "kin",
        "confined",
        "hurt",
        "ransom",
        "fled",
        "dead",
        "ending_it",
        "menaced",
        "cheated",
        "afraid",
    )
)
_SIGNS_OF_A_REMARK = _SIGNS_OF_A_PLEA | {"third", "already"}
_SELF, ANOTHER = frozenset(("self",)), frozenset(("kin", "third", "friend"))
_BYSTANDERS = frozenset(("broker", "state", "report"))
_HARM_IN_A_PLACE = frozenset(("confined", "hurt", "fled"))
_PLIGHT = _HARM_IN_A_PLACE | {"ransom"}
_A_RELATIVE, _SOMEONE = frozenset(("kin",)), _SELF | ANOTHER
_PROMISED, _AS_IT_IS = frozenset(("promised", "claimed")), _PLIGHT | {"turned_out", "still"}
_AS_REPORTERS_QUOTE = re.compile(r'["“][^"“”]+,["”]')
_LONGEST_REMARK = 4  # Sentences.
_LEAD, _MOST = 5, 0.7
_IN_OR_TO = ("di", "ke", "in", "to", "jok")


class Intent(StrEnum):
    """The labels of the head `intent`."""

    PLEA = "plea"
    QUESTION = "question"
    GREETING = "greeting"
    THANKS = "thanks"
    OBJECTION = "objection"
    ERASE = "erase"
    OTHER = "other"
    """An ad, a part of one, news or talk. The heads `kind` and `part` tell those apart."""


_ONLY_AN_AD = Opinion({intent: float(intent is Intent.OTHER) for intent in Intent})


class Utterance:
    """A reading, as something said to us. The heads `intent`, `need` and `topic` judge it."""

    def __init__(self, reading: Offer, lexicon: Lexicon, part: Sequence[Phrase] = ()) -> None:
        self.reading, self._lexicon = reading, lexicon
        self._phrases = part or reading.phrases

    @classmethod
    def of(cls, text: str, lexicon: Lexicon) -> "Utterance":
        """Of a text too long to check, the start."""
        return cls(read(text[:MAX_CHARACTERS], lexicon), lexicon)

    def remarks(self) -> Iterator["Utterance"]:
        """The first few sentences and the last, where a sender writes beside a pasted ad."""
        sentences = self._sentences()
        for count in range(1, min(len(sentences), _LONGEST_REMARK + 1)):
            for edge, run in (count - 1, sentences[:count]), (-count, sentences[-count:]):
                has_a_sign = sentences[edge].speaks_of(_SIGNS_OF_A_REMARK)
                if has_a_sign and not any(sentence._denies(_PLIGHT) for sentence in run):
                    yield self._only(phrase for sentence in run for phrase in sentence._phrases)

    @cached_property
    def plight(self) -> "Utterance | None":
        """The sentences that tell of someone held, hurt or fleeing, wherever they stand."""
        if not self.speaks_of(_PLIGHT):
            return None
        told: list[Phrase] = []
        for previous, sentence in pairwise([None, *self._sentences()]):
            if sentence and sentence._asserts(_PLIGHT):
                if previous and not told and previous.speaks_of(_A_RELATIVE):
                    told += previous._phrases
                told += sentence._phrases
        plight = self._only(told)
        return plight if told and plight.speaks_of(_SOMEONE) else None

    def _asserts(self, senses: frozenset[str]) -> bool:
        """A recruiter's "tidak ada kekerasan" tells of no violence."""
        stated = [phrase for phrase in self._phrases if phrase.scope is not Scope.ABSENT]
        return self._lexicon.senses.any_in(stated, senses)

    def _denies(self, senses: frozenset[str]) -> bool:
        absent = [phrase for phrase in self._phrases if phrase.scope is Scope.ABSENT]
        return self._lexicon.senses.any_in(absent, senses)

    def _sentences(self) -> list["Utterance"]:
        return [self._only(s) for _, s in groupby(self._phrases, attrgetter("sentence"))]

    def _only(self, part: Iterable[Phrase]) -> "Utterance":
        return Utterance(self.reading, self._lexicon, list(part))

    def speaks_of(self, senses: frozenset[str]) -> bool:
        return not senses.isdisjoint(self._senses)

    @cached_property
    def _senses(self) -> set[str]:
        return self._lexicon.senses.all_in(self._phrases)

    @cached_property
    def _features(self) -> Features:
        """Made only when wanted: most of what a group says is never put to these heads."""
        return self._lexicon.senses.features(self.reading.text, self._phrases)

    @cached_property
    def intent(self) -> Opinion:
        return _ONLY_AN_AD if self._is_only_an_ad() else self.ask("intent")

    def _is_only_an_ad(self) -> bool:
        """A short cut, for speed: a long ad in which nobody speaks of their own, or of harm."""
        return (
            len(self._phrases) > _LONGER_THAN_A_QUESTION
            and self.reading.kind.opinion.of(Kind.OFFER, Kind.FRAUD) > _SURELY
            and not self.speaks_of(_SIGNS_OF_A_PLEA)
            and not (len(self._phrases) <= _A_STORY and self.reading.marks.has(("me",)))
        )

    def ask(self, head: str) -> Opinion:
        return self.reading.classifier[head].classify(self._features)

    @property
    def is_brief(self) -> bool:
        return len(self._phrases) <= _BRIEF

    @property
    def is_set_as_news(self) -> bool:
        """A headline or a reporter's quotation, and nobody says "I" or "my" outside the marks."""
        text = self.reading.text
        quoted = [found.span() for found in _AS_REPORTERS_QUOTE.finditer(text)]
        words = [word for word in text.partition("\n")[0].split() if word[0].isalpha()]
        is_headline = len(words) > _LEAD and sum(map(str.istitle, words)) > _MOST * len(words)
        own = [p for p in self._phrases if not any(a <= p.start < z for a, z in quoted)]
        return bool(quoted or is_headline) and not self._lexicon.senses.any_in(own, _SELF)

    @property
    def asks_yes_or_no(self) -> bool:
        """As in "boleh … tidak", which needs no question mark."""
        ends_in_a_no = self._lexicon.senses.any_in(self._phrases[-1:], frozenset(("not",)))
        return self.is_brief and ends_in_a_no and self.speaks_of(frozenset(("whether",)))

    @property
    def reads_as_a_term(self) -> bool:
        """A recruiter's own line, or one that the family relays."""
        return self.reading.ask("part")["part"] > LIKELY

    @property
    def countries(self) -> tuple[str, ...]:
        """Every foreign country named. First comes the last that follows "in" or "to".

        A story ends where the person is now: promised Thailand, and held in Myanmar.
        What was only promised comes last, wherever it stands.
        """
        phrases = self._phrases
        named = [(at, code) for at, phrase in enumerate(phrases) if (code := country_of(phrase))]
        placed = [(at, code) for at, code in named if at and phrases[at - 1].words in _IN_OR_TO]
        in_order = [*reversed(placed), *named]
        if len(named) > 1:
            in_order.sort(key=lambda place: self._is_only_promised(place[0]))
        return tuple(dict.fromkeys(code for _, code in in_order))

    def _is_only_promised(self, at: int) -> bool:
        lead = takewhile(lambda p: not country_of(p), before(self._phrases, at, _LEAD))
        senses = self._lexicon.senses.all_in(list(lead))
        return not senses.isdisjoint(_PROMISED) and senses.isdisjoint(_AS_IT_IS)

    @property
    def is_at_home(self) -> bool:
        """The harm is placed in Indonesia, and not just the family that writes, or the agent."""
        phrases, any_in = self._phrases, self._lexicon.senses.any_in
        for at, place in enumerate(phrases[2:], 2):
            if place.concepts.get("place") != HOME or phrases[at - 1].words not in _IN_OR_TO:
                continue
            who, whose = phrases[at - 2 : at - 1], phrases[max(0, at - 3) : at - 2]
            is_the_writer = any_in(who, _SELF) and not any_in(whose, ANOTHER)
            if any_in(who, _BYSTANDERS) or (is_the_writer and any_in(phrases, ANOTHER)):
                continue
            near = [p for p in phrases[max(0, at - 5) : at + 4] if p.clause == place.clause]
            if any_in(near, _HARM_IN_A_PLACE):
                return True
        return False

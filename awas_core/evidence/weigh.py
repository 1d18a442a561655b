"""Decides what a verified sentence says about the ad's company. In doubt, it is no accusation."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import Literal

from awas_core.evidence.naming import covered, find_company, is_break
from awas_core.evidence.sentences import sentences
from awas_core.evidence.vocabulary import Vocabulary
from awas_core.evidence.wording import Wording

Bearing = Literal["background", "mention", "harm"]

_ASIDE = re.compile(r"\A\s*\([^()]*\)|\A,[^,]{1,90},")
"""Just after a name: "PT X (SH)", "PT X, penyalur di Bekasi,"."""
_PAUSE = re.compile(r"[,;]")
_REACH_OF_A_NEGATION = 6
_LONGEST_PLACE = 2
_MOST_MENTIONS = 5


def weigh(text: str, companies: Sequence[str], vocabulary: Vocabulary) -> Bearing:
    bearing: Bearing = "background"
    for span in sentences(text):
        sentence = Wording(text[slice(*span)])
        for company in companies:
            for name in islice(find_company(company, sentence, vocabulary), _MOST_MENTIONS):
                start, end = sentence.span(*name)
                if _Claim(sentence.text[:start], sentence.text[end:], vocabulary).blames():
                    return "harm"
                bearing = "mention"
    return bearing


class _Claim(Wording):
    """A sentence with one blank word for the name, since "PT Bebas Kerja" negates nothing.

    Only known words may stand between the name and the blame. Listing the words that break the
    link instead would accuse a company of every sentence that nobody had thought of.
    """

    def __init__(self, before: str, after: str, vocabulary: Vocabulary) -> None:
        super().__init__(f"{before}X{_ASIDE.sub(' ', after)}")
        self._whole = Wording(f"{before}X{after}")
        self._name = len(Wording(before).words)
        self._say = say = vocabulary
        # Some negations are part of the harm: "tidak diberangkatkan".
        self._negations = self._at(say.negations) - self._at(say.deeds, say.suffered, say.wrongs)

    def blames(self) -> bool:
        say, name = self._say, self._name
        clearing = (say.denials, say.impersonation, say.doubts)
        if "?" in self._whole.text or any(map(self._whole.matches, clearing)):
            return False
        if self._is_negated(name) or (self._precedes(say.sanctions) and self._at(say.lifted)):
            return False
        if self._precedes(say.suffered) or self._follows(say.deeds):
            return True
        wrongs = [at for at, _ in self.matches(say.wrongs) if not self._is_negated(at)]
        if self._follows(say.ties_after):
            return any(at > name and self._stays_on_it(at) for at in wrongs)
        return self._precedes(say.ties_before) and bool(wrongs)

    def _precedes(self, cues: re.Pattern[str]) -> bool:
        """As in "*menyegel* kantor PT X"."""
        leads = self._at(self._say.leads)
        return any(
            end <= self._name
            and leads.issuperset(range(end, self._name))
            and not (self._pauses(end, self._name) or self._is_negated(start))
            for start, end in self.matches(cues)
        )

    def _follows(self, cues: re.Pattern[str]) -> bool:
        """As in "PT X diduga *menipu*", or "PT X memungut biaya lalu *kabur*"."""
        say, name = self._say, self._name
        is_the_subject = (
            is_break(self, name)
            or name - 1 in self._at(say.leads, say.introductions)
            or self.words[name - 1].isdigit()
        )
        links, turns = self._at(say.links) | self._places(), self._at(say.conjunctions)
        for start, _ in self.matches(cues):
            unknown = [at for at in range(name + 1, start) if at not in links]
            is_linked = not unknown or (unknown[-1] in turns and self._stays_on_it(start))
            if is_the_subject and start > name and is_linked and not self._is_negated(start):
                return True
        return False

    def _stays_on_it(self, cue: int) -> bool:
        others = self._at(self._say.others, self._say.legal_forms)
        return others.isdisjoint(range(self._name + 1, cue))

    def _places(self) -> set[int]:
        """The capitalised words of "di Jawa Timur"."""
        ends = (end for _, end in self.matches(self._say.locators))
        after = covered((end, min(end + _LONGEST_PLACE, len(self.words))) for end in ends)
        return self._at(self._say.locators) | {at for at in after if self.written(at)[0].isupper()}

    def _is_negated(self, at: int) -> bool:
        nearby = range(at - _REACH_OF_A_NEGATION, at)
        return any(not self._pauses(no + 1, at) for no in self._negations.intersection(nearby))

    def _pauses(self, first: int, last: int) -> bool:
        return any(_PAUSE.search(self.gap(at)) for at in range(first, last + 1))

    def _at(self, *lists: re.Pattern[str]) -> set[int]:
        return covered(span for phrases in lists for span in self.matches(phrases))

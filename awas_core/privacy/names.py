"""People's names. One word is shown to be a name, and the name grows over its neighbours.

A list alone would miss most names and take many words, so the less a word looks like a name,
the more its surroundings must say that it is one.
"""

import re
from collections.abc import Iterator

from awas_core.privacy.details import NAME, Detail
from awas_core.privacy.vocabulary import Kind, cues
from awas_core.privacy.words import Word, read_words
from awas_core.reading import Lexicon

_MARGIN = 3
_LONGEST_NAME = 6
_FULL_STOP = re.compile(r"[?!\n\r]|\. ")


def find_names(text: str, lexicon: Lexicon) -> Iterator[Detail]:
    edge = [Word("")] * _MARGIN
    row = _Row([*edge, *read_words(text, lexicon), *edge])
    words = row.words
    doubtful = [at for at, word in enumerate(words) if not word.is_shielded and word.text]
    named = {part for at in doubtful if row.is_a_name(at) for part in row.grow(at)}
    # Someone who is named once is known wherever the text mentions them again.
    known = {words[at].text for at in named if words[at].kind is not Kind.ORDINARY}
    for at in doubtful:
        word = words[at]
        is_alike = word.kind is Kind.UNKNOWN or (word.is_capital and not word.is_read)
        if at not in named and word.text in known and is_alike:
            named.update(row.grow(at))
    for at in sorted(named):
        if at - 1 not in named or not words[at].is_joined:
            start = words[at].start
        if at + 1 not in named or not words[at + 1].is_joined:
            yield Detail(start, words[at].end, NAME)


class _Row:
    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.cues = cues()

    def is_a_name(self, at: int) -> bool:
        word = self.words[at]
        if word.kind is Kind.NAME:
            return True
        if word.kind is Kind.ORDINARY:
            return word.stands_out and self._is_a_nickname(at)
        if word.is_read:
            return self._is_introduced(at) or (self._has_title(at) and self._ends_here(at))
        if self._has_title(at) or self._is_introduced(at):
            return True
        if self._is_where(at):
            return False
        if self._has_lead(at) or self._has_sequel(at) or self._is_beside_contact(at):
            is_doubtful = word.kind is Kind.EITHER and not word.is_capital
            return not is_doubtful or (self._has_lead(at) and self._is_beside_contact(at))
        return self._is_written_as_a_name(at)

    def grow(self, at: int) -> range:
        first = last = at
        while last - first < _LONGEST_NAME and self._goes_on(last):
            last += 1
        while last - first < _LONGEST_NAME and self._began_sooner(first):
            first -= 1
        return range(first, last + 1)

    def _follows(self, at: int, phrases: frozenset[str]) -> bool:
        third, second, first = (word.text for word in self.words[at - 3 : at])
        return not phrases.isdisjoint((first, f"{second} {first}", f"{third} {second} {first}"))

    def _has_title(self, at: int) -> bool:
        """Pak Wasroni, Hj. Rohmah."""
        return self.words[at].is_joined and self.words[at - 1].text in self.cues.titles

    def _is_introduced(self, at: int) -> bool:
        """a.n. Dana; "Nama: Bagus"; under "Hormat kami"."""
        word = self.words[at]
        if self._follows(at, self.cues.sign_offs) and not word.is_joined and not word.is_read:
            return self._ends_here(at) or self.words[at + 1].kind is not Kind.ORDINARY
        is_near = word.is_joined or not re.search(r"[?!,\n\r]", word.gap) or ":" in word.gap
        return is_near and self._follows(at, self.cues.introductions)

    def _has_lead(self, at: int) -> bool:
        """Hubungi Wasroni; "kata Teguh"; "Koordinator: Puput"."""
        if _FULL_STOP.search(self.words[at].gap) and not self.words[at].is_joined:
            return False
        lead = self.words[at - 1].text
        if lead in self.cues.offices:
            return self.words[at].case == "Title"  # "Kepala BKK" is an office still.
        is_role = lead.removesuffix("nya").removesuffix("ku") in self.cues.roles
        return is_role or self._follows(at, self.cues.leads)

    def _has_sequel(self, at: int) -> bool:
        """Wahyu sensei; "Teguh (27)"; "Teguh, S.Pd"; "Teguh mengatakan"."""
        first, second = self.words[at + 1 : at + 3]
        if first.line != self.words[at].line:
            return False
        if len(first.text) == 2 and first.text.isdigit():
            return ("(" in first.gap and ")" in second.gap) or second.text in self.cues.years
        is_degree = (
            first.text in self.cues.degrees or f"{first.text}{second.text}" in self.cues.degrees
        )
        return (is_degree and "," in first.gap) or (
            first.is_joined and first.text in self.cues.sequels
        )

    def _is_beside_contact(self, at: int) -> bool:
        before, word, after, beyond = self.words[at - 1 : at + 3]
        if before.is_contact and not re.search(r"[?!]|\. ", word.gap):
            return self._ends_here(at) or after.kind is not Kind.ORDINARY
        is_channel = self.cues.numbers.get(after.text) == "phone" or after.text in {
            "di",
            "on",
            "at",
        }
        return after.is_contact or (is_channel and beyond.is_contact and after.line == word.line)

    def _ends_here(self, at: int) -> bool:
        after = self.words[at + 1]
        return not after.is_joined or after.is_contact or after.text in self.cues.sequels

    def _is_where(self, at: int) -> bool:
        """After "di" or "penempatan", or listed with places, an unknown word is a place too."""
        while self.words[at].is_joined and self.words[at - 1].kind is not Kind.ORDINARY:
            at -= 1
        before, word, after = self.words[at - 1 : at + 2]
        if before.line == word.line and before.text in self.cues.before_places:
            return True
        is_listed = before.is_place and before.line == word.line and "-" in word.gap
        return is_listed or (after.is_place and after.line == word.line and after.is_capital)

    def _is_written_as_a_name(self, at: int) -> bool:
        """Capitals alone: a few unusual words on their own, and not part of a longer title."""
        word = self.words[at]
        if not word.is_capital:
            return False
        first = last = at
        while at - first < _LONGEST_NAME and self._is_same_run(first, first - 1):
            first -= 1
        while last - at < _LONGEST_NAME and self._is_same_run(last + 1, last + 1):
            last += 1
        before, after = self.words[first - 1], self.words[last + 1]
        if after.is_joined and after.is_capital and after.text not in self.cues.not_surnames:
            return last > first and after.case == "UPPER" != word.case
        if last > first:
            return word.case == "Title" or word.in_prose
        if word.case == "UPPER" or not word.in_prose or len(word.text) < 3:
            return False
        if word.is_joined and before.stands_out:
            return word.kind is Kind.UNKNOWN and self._holds_office(at)
        return word.stands_out or (word.kind is Kind.UNKNOWN and after.is_joined)

    def _is_same_run(self, joint: int, other: int) -> bool:
        word = self.words[other]
        is_open = word.kind is not Kind.ORDINARY and not word.is_read and not word.is_shielded
        return is_open and word.is_capital and self.words[joint].is_joined

    def _holds_office(self, at: int) -> bool:
        """Kepala Dinas Tenaga Kerja Wasroni."""
        for before in reversed(self.words[max(0, at - 9) : at]):
            if before.text in self.cues.offices:
                return True
            if not before.is_capital and before.text != "dan":
                break
        return False

    def _is_a_nickname(self, at: int) -> bool:
        """Any word can be a name after a title: "Pak Kumis", but not "Pak Lurah"."""
        word, after = self.words[at : at + 2]
        if word.case != "Title" or word.text in self.cues.not_surnames or word.text[0] == "[":
            return False
        is_cued = self._has_title(at) or self._follows(at, self.cues.introductions)
        return is_cued and word.is_joined and not word.is_place and not after.is_shielded

    def _goes_on(self, last: int) -> bool:
        name, word, after = self.words[last : last + 3]
        if not word.is_joined or word.is_shielded or not word.text.isalpha():
            return False
        if word.kind is Kind.NAME:
            return True
        leads_on = after.is_joined and after.kind is not Kind.ORDINARY and not after.is_read
        if word.text in self.cues.particles or len(word.text) == 1:
            is_initial = len(word.text) == 1 and word.is_capital and not word.is_read
            return leads_on or (is_initial and self._ends_here(last + 1))
        if word.is_read:
            is_bare = self._ends_here(last + 1) and not word.is_place
            return word.kind is Kind.EITHER and (
                is_bare or (after.is_joined and after.kind is Kind.NAME)
            )
        if word.kind is Kind.ORDINARY:
            # A surname can be any word: "Anton Gunung", "Tracey Brown".
            is_last = not (after.is_joined and after.is_capital) or leads_on
            is_open = word.text not in self.cues.not_surnames and not word.is_place
            return is_open and is_last and word.case == "Title" == name.case and word.in_prose
        return word.is_capital or not name.is_capital or name.opens_sentence or len(name.text) < 4

    def _began_sooner(self, first: int) -> bool:
        word, name = self.words[first - 1 : first + 1]
        if not name.is_joined or word.is_shielded or word.text in self.cues.titles:
            return False
        if word.text in self.cues.first_particles:
            return word.is_capital and not word.is_read
        if len(word.text) == 1 and word.text.isalpha():
            is_alone = not word.gap.endswith((".", "/")) or word.is_joined
            is_cue = self._follows(first, self.cues.introductions)
            return is_alone and not is_cue and not word.is_read and word.is_capital
        if word.kind is Kind.ORDINARY:
            return False
        if word.is_read:
            return (
                name.kind is Kind.NAME
                and not self._is_where(first - 1)
                and (
                    not word.is_place
                    or not word.is_joined
                    or self._has_title(first - 1)
                    or self._has_lead(first - 1)
                )
            )
        return word.is_capital == name.is_capital or word.opens_sentence

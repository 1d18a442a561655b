"""What the neighbours of a word say about its being a name."""

import re

from awas_core.privacy.cues import cues
from awas_core.privacy.vocabulary import Kind
from awas_core.privacy.words import Word

LONGEST_NAME = 6
_LONGEST_OFFICE = 12
_BREAK = re.compile(r"[?!\n\r]|\. |^/$")
_SIGNS = re.compile(r"\s[-~] ?\Z")


class Surroundings:
    """`words` has blank ones at both ends, so that every real word has three neighbours a side."""

    def __init__(self, words: list[Word]) -> None:
        self.words = words
        self.cues = cues()

    def follows(self, at: int, phrases: frozenset[str]) -> bool:
        third, second, first = (word.text for word in self.words[at - 3 : at])
        return not phrases.isdisjoint((first, f"{second} {first}", f"{third} {second} {first}"))

    def has_title(self, at: int) -> bool:
        """Pak Wasroni; Hj. Rohmah."""
        return self.words[at].is_joined and self.words[at - 1].text in self.cues.titles

    def is_introduced(self, at: int) -> bool:
        """a.n. Dana; "Nama: Bagus"."""
        word = self.words[at]
        is_near = ":" in word.gap or not re.search(r"[?!,\n\r]", word.gap)
        return is_near and self.follows(at, self.cues.introductions)

    def is_signature(self, at: int) -> bool:
        """On its own after "Hormat kami", or at the very end."""
        word, after = self.words[at : at + 2]
        if _SIGNS.search(word.gap) and not after.text:
            return self.words[at - 1].line == word.line or word.case == "Title"
        if not after.text and word.opens_sentence and ". " in word.gap and word.case == "Title":
            return True
        is_alone = self.ends_here(at) or after.kind is not Kind.ORDINARY
        return is_alone and not word.is_joined and self.follows(at, self.cues.sign_offs)

    def has_lead(self, at: int) -> bool:
        """Hubungi Wasroni; "kata Teguh"; "Koordinator: Puput"."""
        word, lead = self.words[at], self.words[at - 1].text
        if _BREAK.search(word.gap) and not word.is_joined:
            return False
        if lead in self.cues.offices:
            return word.case == "Title"  # "Kepala BKK" is an office still.
        is_role = re.sub("(?:nya|ku|mu|ne|e)$", "", lead) in self.cues.roles
        return is_role or lead in self.cues.roles or self.follows(at, self.cues.leads)

    def has_sequel(self, at: int) -> bool:
        """Wahyu sensei; "Teguh, S.Pd"; "Teguh mengatakan"."""
        first = self.words[at + 1]
        is_followed = first.is_joined and first.text in self.cues.sequels
        return is_followed or self.has_degree_or_age(at) or self.has_role_after(at)

    def has_degree_or_age(self, at: int) -> bool:
        word, first, second = self.words[at : at + 3]
        degrees = first.text, first.text + second.text
        if "," in first.gap and not self.cues.degrees.isdisjoint(degrees):
            return True
        # In an ad, "Perempuan 25 tahun" is a requirement, however the first word is spelled.
        return self.has_age(at) and (not word.in_ad or "(" in first.gap)

    def is_in_brackets(self, at: int) -> bool:
        return self.words[at].gap.endswith("(") and self.ends_here(at)

    def has_role_after(self, at: int) -> bool:
        """Rahmat (HRD)."""
        word, role, after = self.words[at : at + 3]
        is_bracketed = "(" in role.gap and role.line == word.line and not after.is_joined
        return is_bracketed and word.is_capital and role.text in self.cues.roles

    def has_office_after(self, at: int) -> bool:
        """Mette Holm, Finance Director."""
        following = self.words[at + 1 : at + 4]
        is_an_office = any(word.text in self.cues.offices for word in following)
        return is_an_office and "," in following[0].gap and following[0].line == self.words[at].line

    def has_age(self, at: int) -> bool:
        """Teguh (27); "Teguh, 27 tahun"."""
        word, first, second = self.words[at : at + 3]
        if first.line != word.line or not (len(first.text) == 2 and first.text.isdigit()):
            return False
        return ("(" in first.gap and ")" in second.gap) or second.text in self.cues.years

    def is_beside_contact(self, at: int) -> bool:
        before, word, after, beyond = self.words[at - 1 : at + 3]
        if before.is_contact and not re.search(r"[?!]|\. ", word.gap):
            return self.ends_here(at) or after.kind is not Kind.ORDINARY
        is_link = self.cues.numbers.get(after.text) == "phone" or after.text in self.cues.reached_at
        return after.is_contact or (is_link and beyond.is_contact and after.line == word.line)

    def is_weighty(self, at: int) -> bool:
        """A rule may lean on it: Oman, Dana."""
        return self.words[at].is_place or self.words[at].text in self.cues.weighty

    def ends_here(self, at: int) -> bool:
        after = self.words[at + 1]
        return not after.is_joined or after.is_contact or after.text in self.cues.sequels

    def is_where(self, at: int) -> bool:
        """After "di" or "penempatan", or beside a place, an unknown word is a place too."""
        after, earliest = self.words[at + 1], at - LONGEST_NAME
        while at > earliest and self.words[at].is_joined and self.words[at - 1].may_be_name:
            at -= 1
        before, word = self.words[at - 1 : at + 1]
        if before.line == word.line and before.text in self.cues.before_places:
            return not (before.is_capital and self.holds_office(at))
        if before.text.isdigit() and word.is_joined and self.words[at - 2].is_shielded:
            return True  # The town after a house number.
        is_listed = (before.is_place or before.is_shielded) and word.gap.strip() in {",", "-", "/"}
        if is_listed and not self.words[at + 1].is_joined:
            return not self.has_age(at) and not self.holds_office(at)
        return after.is_place and after.is_capital and after.line == word.line

    def holds_office(self, at: int) -> bool:
        """Kepala Dinas Tenaga Kerja, Wasroni."""
        for before in reversed(self.words[max(0, at - _LONGEST_OFFICE) : at]):
            if before.text in self.cues.offices:
                return True
            if not before.is_capital and before.text not in self.cues.conjunctions:
                break
        return False

    def is_written_as_a_name(self, at: int) -> bool:
        """Capitals alone: a few unusual words on their own, and not part of a longer title."""
        word = self.words[at]
        if not word.is_capital:
            return False
        first = last = at
        while at - first < LONGEST_NAME and self._is_same_run(first, first - 1):
            first -= 1
        while last - at < LONGEST_NAME and self._is_same_run(last + 1, last + 1):
            last += 1
        before, after = self.words[first - 1], self.words[last + 1]
        if word.case == "Title" and word.kind is Kind.UNKNOWN and self.holds_office(first):
            return True
        if after.is_joined and after.is_capital and after.text not in self.cues.not_surnames:
            is_surname = (
                after.is_derived or after.kind is Kind.EITHER or after.case == "UPPER" != word.case
            )
            return is_surname and (last > first or (word.kind is Kind.UNKNOWN and word.in_prose))
        if last > first:
            if after.text in self.cues.before_things and after.line == word.line:
                return False  # A shop and its address.
            return word.case == "Title" or word.in_prose
        if word.case == "UPPER" or not word.in_prose or len(word.text) < 3:
            return False
        if word.is_joined and (
            (before.is_capital and before.is_joined) or self.follows(at, self.cues.directions)
        ):
            return False
        is_subject = after.is_joined and after.text.startswith(tuple(self.cues.predicates))
        return (word.stands_out and ":" not in word.gap) or (is_subject and not word.is_joined)

    def _is_same_run(self, joint: int, other: int) -> bool:
        word = self.words[other]
        return word.may_be_name and word.is_capital and self.words[joint].is_joined

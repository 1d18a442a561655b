"""What the ministry's list of licensed placement agencies (P3MI) says about a name."""

import re
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from awas_core import clock
from awas_core.case import Agency, Listing, Lookup
from awas_core.privacy.vocabulary import is_common_word, is_place
from awas_core.rulebook.register_files import AgencyList, list_in_use, vocabulary, words_of

STALE_AFTER_DAYS = 30
VOUCHES_FOR_DAYS = 180
_MOST_WORDS = 12
_LETTERS_PER_TYPO = 7
_MOST_TYPOS = 2
_SHORTEST_OPENING = 4
_DOUBLED = re.compile(r"(.)\1+")


def load_register(imported: Path | None = None) -> "Register":
    return Register(list_in_use(imported))


def is_stale(list_date: date, today: date) -> bool:
    return (today - list_date).days > STALE_AFTER_DAYS


def is_outdated(list_date: date, today: date) -> bool:
    """Too old to show that anybody still holds a licence."""
    return (today - list_date).days > VOUCHES_FOR_DAYS


def letters_of(name: str) -> str:
    """The same for "PT. Bumi Mas" and "BUMIMAS"."""
    return "".join(_name_words(name))


class _Match(NamedTuple):
    listed_as: str
    is_exact: bool = False
    is_longer: bool = False
    """The listed name and then more, as another company's might be."""


class Register:
    def __init__(self, agencies: AgencyList) -> None:
        self.date = agencies.date
        self.names = agencies.names
        self._suspended = frozenset(agencies.suspended)
        listed = {name: _name_words(name) for name in self.names}
        # Of two entries for one agency the later wins, and the suspended ones come last.
        self._by_letters = {"".join(words): name for name, words in listed.items()}
        self._by_sound = {_sound(letters): name for letters, name in self._by_letters.items()}
        self._near_in_length: dict[int, list[str]] = {}
        for sound in self._by_sound:
            for length in range(len(sound) - _MOST_TYPOS, len(sound) + _MOST_TYPOS + 1):
                self._near_in_length.setdefault(length, []).append(sound)
        self._by_opening: dict[str, list[str]] = {}
        for name in sorted(self._by_letters.values(), key=listed.__getitem__):
            for opening in _openings(listed[name])[1:]:
                self._by_opening.setdefault(_sound(opening), []).append(name)
        self._company_words = vocabulary().company_words.union(*listed.values())

    def look_up(self, name: str) -> Lookup:
        words = _name_words(name)[:_MOST_WORDS]
        if all(word.isdigit() for word in words):
            return Lookup(outcome=Listing.NO_NAME, list_date=self.date)
        missing = Lookup(outcome=Listing.NOT_LISTED, list_date=self.date, name=name.strip())
        match = self._listed(words)
        # "Minori Co Ltd" is not the Indonesian MINORI, but LPK BSI INDONESIA is on the list.
        others = set(words) - set(words_of(match.listed_as) if match else ())
        if kinds := [kind for kind, signs in vocabulary().not_covered.items() if signs & others]:
            return missing.model_copy(
                update={"outcome": Listing.NOT_COVERED, "not_covered": kinds[0]}
            )
        if not match or match.is_longer:
            match = self._misspelt(words, match) or match
        fitting = () if match else self._opening_with(words)
        if len(fitting) == 1 or (fitting and len(words) > 1):
            match = _Match(fitting[0].name)
        found = missing.model_copy(update={"fitting": fitting if fitting[1:] else ()})
        return self._matched(found, match) if match else found

    def _matched(self, lookup: Lookup, match: _Match) -> Lookup:
        is_suspended = match.listed_as in self._suspended and not match.is_longer
        if not match.is_exact:
            outcome = Listing.SIMILAR
        elif is_suspended:
            outcome = Listing.SUSPENDED
        else:
            outcome = Listing.OUTDATED if is_outdated(self.date, clock.today()) else Listing.ACTIVE
        return lookup.model_copy(
            update={"outcome": outcome, "listed_as": match.listed_as, "is_suspended": is_suspended}
        )

    def _listed(self, words: list[str]) -> _Match | None:
        """The longest listed name that the words start with: an ad seldom shows where one ends."""
        for dropped, letters in enumerate(_openings(words)):
            exact = self._by_letters.get(letters) or self._by_letters.get(
                letters.removeprefix("pt")
            )
            if listed := exact or self._by_sound.get(_sound(letters)):
                if self._goes_on(words[len(words) - dropped :]):
                    return _Match(listed, is_longer=True)
                # Only the very name may be called suspended.
                return _Match(listed, is_exact=bool(exact) or listed not in self._suspended)
        return None

    def _misspelt(self, words: list[str], longer: _Match | None) -> _Match | None:
        """A listed name with a typo or two, if it accounts for more words than `longer` does."""
        for dropped, letters in enumerate(_openings(words)):
            sound = _sound(letters)
            if longer and self._by_sound.get(sound) == longer.listed_as:
                break
            typos = min(len(sound) // _LETTERS_PER_TYPO, _MOST_TYPOS)
            candidates = self._near_in_length.get(len(sound), [])
            if near := process.extractOne(
                sound, candidates, scorer=OSA.distance, score_cutoff=typos
            ):
                rest = words[len(words) - dropped :]
                return _Match(self._by_sound[near[0]], is_longer=self._goes_on(rest))
        return None

    def _goes_on(self, rest: list[str]) -> bool:
        """Whether the words after a listed name are more of a name, and no town or sentence."""
        if not rest:
            return False
        if rest[0] in vocabulary().places:
            return self._goes_on(rest[1:])  # "Asa Jaya Indonesia Makmur"
        if rest[0] in self._company_words:
            is_a_town = is_place(rest[0]) and rest[0] not in vocabulary().company_words
            return not is_a_town
        return rest[0].isalpha() and not (is_place(rest[0]) or is_common_word(rest[0]))

    def _opening_with(self, words: list[str]) -> tuple[Agency, ...]:
        """The listed names that begin with these words, then those that run on: Bumi, Bumimas."""
        sound = _sound("".join(words))
        names = self._by_opening.get(sound, [])
        if len(sound) >= _SHORTEST_OPENING:
            run_on = (name for other, name in self._by_sound.items() if other.startswith(sound))
            names = [*dict.fromkeys((*names, *sorted(run_on)))]
        return tuple(Agency(name=name, is_suspended=name in self._suspended) for name in names)


def _name_words(name: str) -> list[str]:
    without_placeholders = re.sub(r"\[[^\]]*\]", " ", name)
    return _legal_form().sub("", " ".join(words_of(without_placeholders))).split()


@cache
def _legal_form() -> re.Pattern[str]:
    forms = "|".join(vocabulary().legal_forms)
    return re.compile(rf"^(?:(?:{forms})\b ?)+|(?: (?:{forms}))+$")


def _openings(words: list[str]) -> list[str]:
    """The words run together: all of them, then all but the last, and so on."""
    return ["".join(words[:length]) for length in range(len(words), 0, -1)]


def _sound(letters: str) -> str:
    for written, usual in vocabulary().spellings.items():
        letters = letters.replace(written, usual)
    return _DOUBLED.sub(r"\1", letters)

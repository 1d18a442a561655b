"""What the ministry's list of licensed placement agencies (P3MI) says about a name."""

import re
from collections import Counter
from datetime import date
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from awas_core.case import Listing, Lookup
from awas_core.rulebook.register_files import (
    AgencyList,
    read_imported,
    shipped_list,
    vocabulary,
    words_of,
)

STALE_AFTER_DAYS = 30
_MOST_WORDS = 12
_LETTERS_PER_TYPO = 7
_MOST_TYPOS = 2
_DOUBLED = re.compile(r"(.)\1+")


def load_register(imported: Path | None = None) -> "Register":
    """The newer of the shipped list and the one that the operator imported."""
    lists = [read_imported(imported)] if imported and imported.exists() else []
    return Register(max([*lists, shipped_list()], key=lambda agencies: agencies.date))


def is_stale(list_date: date, today: date) -> bool:
    return (today - list_date).days > STALE_AFTER_DAYS


class Register:
    def __init__(self, agencies: AgencyList) -> None:
        self.date = agencies.date
        self.names = (*agencies.active, *agencies.suspended)
        self._suspended = frozenset(agencies.suspended)
        forms = "|".join(vocabulary().legal_forms)
        self._legal_form = re.compile(rf"^(?:(?:{forms})\b ?)+|(?: (?:{forms}))+$")
        listed = {name: self._words(name) for name in self.names}
        # Of two entries for one agency the later wins, and the suspended ones come last.
        self._by_letters = {"".join(words): name for name, words in listed.items()}
        self._by_sound = {_sound(letters): name for letters, name in self._by_letters.items()}
        self._near_in_length: dict[int, list[str]] = {}
        for sound in self._by_sound:
            for length in range(len(sound) - _MOST_TYPOS, len(sound) + _MOST_TYPOS + 1):
                self._near_in_length.setdefault(length, []).append(sound)
        self._by_opening: dict[str, list[str]] = {}
        for name in self._by_letters.values():
            for opening in _openings(listed[name])[1:]:
                self._by_opening.setdefault(_sound(opening), []).append(name)
        uses = Counter(word for name in self._by_letters.values() for word in listed[name])
        self._name_words = {word for word, n in uses.items() if n > 2} - vocabulary().places

    def look_up(self, name: str) -> Lookup:
        words = self._words(name)[:_MOST_WORDS]
        if all(word.isdigit() for word in words):
            return Lookup(outcome=Listing.NO_NAME, list_date=self.date)
        missing = Lookup(outcome=Listing.NOT_LISTED, list_date=self.date, name=name.strip())
        match = self._listed(words)
        # "Minori Co Ltd" is not the Indonesian MINORI, but LPK BSI INDONESIA is on the list.
        others = set(words) - set(words_of(match[1]) if match else ())
        if kinds := [kind for kind, signs in vocabulary().not_covered.items() if signs & others]:
            return missing.model_copy(
                update={"outcome": Listing.NOT_COVERED, "not_covered": kinds[0]}
            )
        if match := match or self._similar(words):
            return missing.model_copy(update={"outcome": match[0], "listed_as": match[1]})
        return missing

    def _words(self, name: str) -> list[str]:
        without_placeholders = re.sub(r"\[[^\]]*\]", " ", name)
        return self._legal_form.sub("", " ".join(words_of(without_placeholders))).split()

    def _listed(self, words: list[str]) -> tuple[Listing, str] | None:
        """The longest listed name that the words start with: an ad seldom shows where one ends."""
        for dropped, letters in enumerate(_openings(words)):
            exact = self._by_letters.get(letters) or self._by_letters.get(
                letters.removeprefix("pt")
            )
            if not (listed := exact or self._by_sound.get(_sound(letters))):
                continue
            if dropped and words[-dropped] in self._name_words:
                return Listing.SIMILAR, listed
            if listed in self._suspended:
                # Only the very name may be called suspended.
                return Listing.SUSPENDED if exact else Listing.SIMILAR, listed
            return Listing.ACTIVE, listed
        return None

    def _similar(self, words: list[str]) -> tuple[Listing, str] | None:
        """A listed name with a typo or two, or with its end left off."""
        sounds = [_sound(letters) for letters in _openings(words)]
        for sound in sounds:
            typos = min(len(sound) // _LETTERS_PER_TYPO, _MOST_TYPOS)
            candidates = self._near_in_length.get(len(sound), [])
            if near := process.extractOne(
                sound, candidates, scorer=OSA.distance, score_cutoff=typos
            ):
                return Listing.SIMILAR, self._by_sound[near[0]]
        longer = self._by_opening.get(sounds[0], [])
        if len(longer) == 1 or (longer and len(words) > 1):
            return Listing.SIMILAR, longer[0]
        return None


def _openings(words: list[str]) -> list[str]:
    """The words run together: all of them, then all but the last, and so on."""
    return ["".join(words[:length]) for length in range(len(words), 0, -1)]


def _sound(letters: str) -> str:
    for written, usual in vocabulary().spellings.items():
        letters = letters.replace(written, usual)
    return _DOUBLED.sub(r"\1", letters)

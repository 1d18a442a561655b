"""Finds the known words behind a word as it was typed."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from awas_core.reading.affixes import stems
from awas_core.reading.ordinary import ordinary_terms

Spelled = tuple[str, ...]

_DIGITS_AS_LETTERS = [
    str.maketrans("0134579@$!8v", f"o{one}eastgasib{v}") for v in "vu" for one in "il"
]
_FIGURES_AND_LETTERS = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d]+")
_STRETCHED = re.compile(r"([a-z])\1{2,}|([a-z])\2$")
_SAME_SOUND = {"ph": "f", "v": "f", "ou": "u", "oe": "u", "dj": "j", "y": "i", "c": "k", "h": ""}
_SOUNDS = re.compile("|".join(_SAME_SOUND))
_DOUBLED = re.compile(r"(.)(?=\1)")
_LONGEST_WORD = 24
_LONGEST_RUN = 80


class Speller:
    """Guesses only towards `watched` words, where a wrong guess is unlikely and a miss is dear."""

    def __init__(
        self,
        known: Collection[str],
        variants: Mapping[str, Spelled],
        watched: Collection[str],
        names: Collection[str],
    ) -> None:
        self._names = names
        self.exact: dict[str, Spelled] = {word: (word,) for word in known} | dict(variants)
        self._watched: dict[str, list[str]] = {}
        for word in sorted(watched):
            self._watched.setdefault(word[0], []).append(word)
        self._without_vowels = {_drop_vowels(word): word for word in sorted(watched)}
        self._by_sound = {_sound(word): word for word in sorted(watched)}
        self.guess = lru_cache(maxsize=8192)(self._guess)

    def unspace(self, letters: str) -> Spelled:
        """Reads "l o k e r k a m b o j a", keeping what it cannot place as one word."""
        words: list[str] = []
        at = 0
        letters = letters.translate(_DIGITS_AS_LETTERS[0])
        while at < len(letters):
            ends = range(min(len(letters), at + _LONGEST_WORD), at + 1, -1)
            end = next((end for end in ends if letters[at:end] in self.exact), at + 1)
            words += self.exact.get(letters[at:end], ())
            at = end
        return tuple(words) or (letters,)

    def _guess(self, word: str) -> Spelled:
        if len(word) > _LONGEST_RUN or word[0] == "[" or word in self._names:
            return (word,)
        if word.isalpha() and word in ordinary_terms():
            # An honest word is no typing slip: "pengantaran" is not "pendaftaran".
            return next((self.exact[stem] for stem in stems(word) if stem in self.exact), (word,))
        for candidate in self._candidates(word):
            if candidate in self.exact:
                return self.exact[candidate]
        if len(pieces := _FIGURES_AND_LETTERS.findall(word)) > 1:
            return tuple(w for piece in pieces for w in self.exact.get(piece) or self.guess(piece))
        if mistyped := self._mistyped(word):
            return mistyped
        parts = self._run_together(word) or ()
        is_telling = any(part in self._watched.get(part[0], ()) for part in parts)
        return parts if is_telling else (word,)

    def _candidates(self, word: str) -> Iterator[str]:
        forms = [word]
        if word.isalpha():
            if len(word) > 4:
                forms += _unstretched(word)
                # Machine reading, and some recruiters, swap a capital I and a small l.
                forms += word.replace("l", "i", 1), word[0] + word[1:].replace("i", "l", 1)
        elif sum(map(str.isalpha, word)) >= 2 and not re.match(r"\d\d|\d[jrkotxb]", word):
            forms += (word.translate(table) for table in _DIGITS_AS_LETTERS)
        for form in dict.fromkeys(forms):
            yield form
            yield from stems(form)
        if len(word) >= 4:
            yield self._without_vowels.get(word, word)
        if len(word) >= 6:
            yield self._by_sound.get(_sound(word), word)
        if "*" in word or "#" in word:
            yield re.sub("[*#]", "", word)
            masked = re.compile(re.sub("[*#]", ".", re.sub(r"[^a-z*#]", ".", word)))
            yield from filter(masked.fullmatch, self._watched.get(word[0], ()))

    def _mistyped(self, word: str) -> Spelled | None:
        if len(word) < 6:
            return None
        for form in (word, *stems(word)):
            watched = self._watched.get(word[0], ())
            slips = 2 if len(form) >= 11 else 1
            near = process.extractOne(form, watched, scorer=OSA.distance, score_cutoff=slips)
            if near and len(near[0]) >= 6:
                return self.exact[near[0]]
        return None

    def _run_together(self, word: str) -> Spelled | None:
        """As in "dikamboja" or "#lokerluarnegeri". Short words would split anything."""
        for at in range(min(len(word) - 3, _LONGEST_WORD), 1, -1):
            head, rest = word[:at], word[at:]
            if head in self.exact and (at >= 4 or (head in {"di", "ke"} and len(rest) >= 5)):
                tail = self.exact.get(rest) if len(rest) >= 4 else None
                if tail := tail or (len(rest) >= 8 and self._run_together(rest)) or None:
                    return self.exact[head] + tail
        return None


def _unstretched(word: str) -> tuple[str, ...]:
    if not _STRETCHED.search(word):
        return ()
    return _STRETCHED.sub(r"\1\2", word), _STRETCHED.sub(r"\1\2\1\2", word)


def _drop_vowels(word: str) -> str:
    return word[0] + re.sub("[aeiou]", "", word[1:])


def _sound(word: str) -> str:
    """A foreign name as an Indonesian would spell it by ear: Sihanoukville is "sianukfil"."""
    by_ear = _SOUNDS.sub(lambda match: _SAME_SOUND[match[0]], word)
    return _DOUBLED.sub("", by_ear).removesuffix("e")

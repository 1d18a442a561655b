"""Loads `rules/lexicon/`: spellings, the words for each concept, and what concepts add up to."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from babel import Locale
from pydantic import BaseModel, ConfigDict, field_validator

from awas_core.classifier import Classifier
from awas_core.datafiles import read_yaml, validated
from awas_core.errors import RulebookError
from awas_core.reading.affixes import stems, verb_forms
from awas_core.reading.employers import Employer, by_label
from awas_core.reading.patterns import Pattern, WrittenPattern
from awas_core.reading.senses import Senses
from awas_core.reading.spelling import Spelled, Speller
from awas_core.text import tokenize

_COUNTRY_NAME_LANGUAGES = ("id", "en", "ms")
_NOT_COUNTRIES = {"EZ", "QO", "UN", "XA", "XB", "ZZ"}


class _LexiconFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    spellings: dict[str, str] = {}
    watched: str = ""
    words: dict[str, str] = {}
    senses: dict[str, str] = {}
    shows_through: list[str] = []
    opaque: list[str] = []
    hosts: dict[str, str] = {}
    host_dressing: str = ""
    found_by_code: dict[str, str] = {}
    meanings: dict[str, list[WrittenPattern]] = {}
    facts: list[str] = []

    @field_validator("hosts")
    @classmethod
    def _are_bare(cls, hosts: dict[str, str]) -> dict[str, str]:
        """A link's host is looked up without these, so such an entry could never match."""
        for host in (host for written in hosts.values() for host in _items(written)):
            if "/" in host or host.startswith("www."):
                raise ValueError(f"write {host} as a bare domain, such as example.com")
        return hosts


@dataclass(slots=True)
class Entry:
    """A node in the tree of phrases: what the words so far mean, and how they may go on."""

    concepts: dict[str, str] = field(default_factory=dict)
    following: dict[str, "Entry"] = field(default_factory=dict)


@dataclass(frozen=True, repr=False)
class Lexicon:
    entries: Mapping[str, Entry]
    speller: Speller
    hosts: Mapping[str, str]
    host_dressing: re.Pattern[str]
    employers: Mapping[str, Employer]
    employers_by_label: Mapping[str, Sequence[Employer]]
    meanings: Sequence[tuple[str, Pattern]]
    classifier: Classifier
    senses: Senses
    facts: frozenset[str]
    concepts: frozenset[str]

    def knows(self, word: str) -> bool:
        return word in self.speller.exact

    def check(self, patterns: Iterable[Pattern], others: Iterable[str], path: Path) -> None:
        """Refuse a file whose patterns or other keys name a concept that does not exist."""
        used = {*others, *(key for pattern in patterns for key in pattern.keys)}
        _check_concepts(used, self.concepts, path)


def load_lexicon(
    folders: Sequence[Path],
    classifier: Classifier,
    agencies: Iterable[str] = (),
    employers: Mapping[str, Employer] = {},
) -> Lexicon:
    """Every file adds to the others. `agencies` are the listed names, known even without "PT"."""
    paths = [path for folder in folders for path in sorted(folder.glob("[!.]*.yaml"))]
    files = [validated(_LexiconFile, read_yaml(path) or {}, path) for path in paths]
    concepts = _defined_concepts(dict(zip(paths, files, strict=True)))
    variants = {
        variant: tuple(standard.split())
        for file in files
        for standard, written in file.spellings.items()
        for variant in _items(written)
    }
    vocabulary = _standardise(
        (*_countries(), *_phrases(files), *_big_names(employers.values(), variants)), variants
    )
    _let_words_show_through(vocabulary, files)
    _keep_meanings_of_stems(vocabulary)
    watched = {word for file in files for word in _items(file.watched)}
    known = {word for phrase in (*vocabulary, *variants.values()) for word in phrase} | watched
    # The people's names in these must not become known words, nor be taken for typing slips.
    listed = _standardise(_agencies(agencies), variants)
    return Lexicon(
        entries=_tree(vocabulary | listed),
        speller=Speller(known, variants, watched, {word for name in listed for word in name}),
        hosts={h: kind for file in files for kind, hs in file.hosts.items() for h in _items(hs)},
        host_dressing=_host_dressing(files),
        employers=employers,
        employers_by_label=by_label(employers.values()),
        meanings=[(n, p) for file in files for n, ps in file.meanings.items() for p in ps],
        classifier=classifier,
        senses=_senses(files),
        facts=frozenset(fact for file in files for fact in file.facts),
        concepts=concepts,
    )


def _defined_concepts(files: Mapping[Path, _LexiconFile]) -> frozenset[str]:
    keys = (key for f in files.values() for key in (*f.words, *f.found_by_code, *f.hosts))
    concepts = {key.partition(":")[0] for key in keys}
    for path, file in files.items():
        for name, patterns in file.meanings.items():
            _check_concepts({key for pattern in patterns for key in pattern.keys}, concepts, path)
            if any(pattern.second_opinion for pattern in patterns):
                raise RulebookError(f"{path}: {name}: only a rule can ask for a second_opinion")
            concepts.add(name.partition(":")[0])
    for path, file in files.items():
        _check_concepts((*file.facts, *file.shows_through, *file.opaque), concepts, path)
    return frozenset(concepts)


def _host_dressing(files: Sequence[_LexiconFile]) -> re.Pattern[str]:
    words = sorted((word for file in files for word in _items(file.host_dressing)), key=len)
    forms = (f"^{re.escape(w[:-1])}" if w.endswith("-") else re.escape(w) for w in words[::-1])
    return re.compile("|".join(forms))


def _senses(files: Sequence[_LexiconFile]) -> Senses:
    names = dict.fromkeys(name for file in files for name in file.senses)
    return Senses({n: [w for f in files for w in _items(f.senses.get(n, ""))] for n in names})


def _standardise(
    entries: Iterable[tuple[str, Spelled]], variants: Mapping[str, Spelled]
) -> dict[Spelled, dict[str, str]]:
    vocabulary: dict[Spelled, dict[str, str]] = {}
    for key, phrase in entries:
        spelled = tuple(word for written in phrase for word in variants.get(written, (written,)))
        concept, _, value = key.partition(":")
        vocabulary.setdefault(spelled, {})[concept] = value
    return vocabulary


def _let_words_show_through(
    vocabulary: Mapping[Spelled, dict[str, str]], files: Sequence[_LexiconFile]
) -> None:
    """So that "admin slot" is gambling and still a role, while "kerja bakti" is not work."""
    showing = {concept for file in files for concept in file.shows_through}
    opaque = {concept for file in files for concept in file.opaque}
    for phrase, concepts in vocabulary.items():
        if len(phrase) > 1 and opaque.isdisjoint(concepts):
            for word in phrase:
                concepts |= dict.fromkeys(showing.intersection(vocabulary.get((word,), ())), "")


def _keep_meanings_of_stems(vocabulary: dict[Spelled, dict[str, str]]) -> None:
    """Listing "punya kakaknya" makes "kakaknya" a known word, which must still be a relative."""
    for word in {word for phrase in vocabulary for word in phrase if (word,) not in vocabulary}:
        if stem := next((stem for stem in stems(word) if (stem,) in vocabulary), None):
            vocabulary[word,] = dict(vocabulary[stem,])


def _tree(vocabulary: Mapping[Spelled, dict[str, str]]) -> dict[str, Entry]:
    root = Entry()
    for phrase, concepts in vocabulary.items():
        entry = root
        for word in phrase:
            entry = entry.following.get(word) or entry.following.setdefault(word, Entry())
        entry.concepts = concepts
    return root.following


def _check_concepts(keys: Iterable[str], defined: Iterable[str], path: Path) -> None:
    used = {key.removeprefix("no ").partition(":")[0] for key in keys}
    if unknown := used.difference(defined):
        raise RulebookError(f"{path}: the lexicon has no concept {', '.join(sorted(unknown))}")


def _items(written: str) -> list[str]:
    return [item for item in map(str.strip, written.lower().split(",")) if item]


def _phrases(files: Iterable[_LexiconFile]) -> Iterator[tuple[str, Spelled]]:
    """Spell out `uang|dana pelicin` and `~tahan`."""
    for key, written in (item for file in files for item in file.words.items()):
        for item in _items(written):
            if item.startswith("["):
                yield key, (item,)
                continue
            for phrase in product(*(_choices(part) for part in item.split())):
                yield key, tuple(word for choice in phrase for word in choice)


def _choices(part: str) -> list[Spelled]:
    choices: list[Spelled] = []
    for word in part.split("|"):
        if word.startswith("~"):
            choices += ((form,) for form in verb_forms(word[1:]))
        else:
            choices.append((word,) if word.isascii() and word.isalnum() else _words_of(word))
    return choices


def _countries() -> Iterator[tuple[str, Spelled]]:
    for language in _COUNTRY_NAME_LANGUAGES:
        for code, name in Locale(language).territories.items():
            if code.isalpha() and code not in _NOT_COUNTRIES:
                flag = "".join(chr(0x1F1E6 + ord(letter) - ord("A")) for letter in code)
                yield f"place:{code}", _words_of(name.partition("(")[0])
                yield f"place:{code}", (flag,)


def _agencies(names: Iterable[str]) -> Iterator[tuple[str, Spelled]]:
    for name in names:
        words = _words_of(name)
        words = words[1:] if words[:1] == ("pt",) else words
        # "Cahaya Lombok" or "New Comer" could be anything; such names need their "PT".
        yield "agency", words if len(words) > 2 else ("pt", *words)


def _big_names(
    employers: Iterable[Employer], variants: Mapping[str, Spelled]
) -> Iterator[tuple[str, Spelled]]:
    for employer in employers:
        names = {_words_of(name) for name in (employer.name, *employer.aliases)}
        for words in sorted(names):
            # "PT Pos" and "PT Timah" are ordinary words without their "PT".
            is_distinct = words[1:] in names or len("".join(words[1:])) > 5
            name = words[1:] if words[:1] == ("pt",) and is_distinct else words
            if len(name) == 1 and name[0] in variants:
                continue  # In a chat, BKN is "bukan" and PGN is "pengen".
            yield f"big_name:{employer.name}", name
            if employer.kind in {"bank", "ministry"}:
                yield employer.kind, name


def _words_of(text: str) -> Spelled:
    return tuple(token.word for token in tokenize(text))

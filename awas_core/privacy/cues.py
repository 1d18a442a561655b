"""Loads `rules/privacy/cues.yaml`, on first use: the words around a personal detail."""

import re
from collections.abc import Iterable
from functools import cache, cached_property
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict

from awas_core.datafiles import read_yaml, validated
from awas_core.paths import RULES

Words = Annotated[frozenset[str], BeforeValidator(str.split)]
Phrases = Annotated[
    frozenset[str], BeforeValidator(lambda written: [p.strip() for p in written.split(",")])
]


def _by_word(written: dict[str, str]) -> dict[str, str]:
    return {word: key for key, words in written.items() for word in words.split()}


Meanings = Annotated[dict[str, str], BeforeValidator(_by_word)]


class Cues(BaseModel):
    """Each key is explained in `cues.yaml`."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    titles: Words
    introductions: Phrases
    sign_offs: Phrases
    leads: Phrases
    calls: Phrases
    quoting: Words
    doubtful_titles: Words
    month_names: Words
    signboard_words: Words
    surnames: Words
    ad_headings: Words
    ad_words: Words
    talk_words: Words
    before_locations: Words
    file_endings: Words
    personal_papers: Words
    before_initials: Phrases
    roles: Words
    offices: Words
    sequels: Words
    predicates: Words
    conjunctions: Words
    reached_at: Words
    weighty: Words
    years: Words
    capitalised: Words
    degrees: Words
    short_forms: Words
    particles: Words
    first_particles: Words
    shops: Words
    street_titles: Words
    before_places: Words
    directions: Phrases
    before_things: Words
    after_things: Words
    name_starts: Words
    name_endings: Words
    word_shape: re.Pattern[str]
    prefixes: Meanings
    suffixes: Words
    numbers: Meanings
    references: Phrases
    digits: Meanings
    currencies: Words
    scales: Words
    units: Words
    at: Words
    dot: Words
    endings: Words
    free_mail: Words
    apps: Words
    handle_fillers: Words
    chat_hosts: Words
    profile_hosts: Words
    personal_paths: Words

    @cached_property
    def openers(self) -> frozenset[str]:
        """The words after which even an ordinary word may be a name."""
        return self.titles | {
            phrase.split()[-1] for phrase in self.introductions | self.before_initials | self.calls
        }

    @cached_property
    def hints(self) -> frozenset[str]:
        """The words beside which an unknown word in an ad may be a name."""
        ends = {phrase.split()[-1] for phrase in self.leads | self.sign_offs}
        return self.roles.union(
            ends, self.sequels, self.degrees, self.conjunctions, {"s", "up"}
        )  # "S.Pd", "UP."

    @cached_property
    def not_surnames(self) -> frozenset[str]:
        """The words that often stand beside a name, with a capital, and are no part of it."""
        beside = self.titles.union(self.roles, self.offices, self.apps, self.numbers)
        return (beside | self.capitalised) - self.weighty


@cache
def cues() -> Cues:
    path = RULES / "privacy" / "cues.yaml"
    return validated(Cues, read_yaml(path), path)


@cache
def hotlines() -> frozenset[str]:
    """The official help lines, which are nobody's personal detail, with no 0 or 62 in front."""
    contacts = read_yaml(RULES / "contacts.yaml")
    numbers = (
        str(v)
        for contact in contacts
        for k, v in contact.items()
        if k.startswith(("phone", "whatsapp"))
    )
    return frozenset(national(re.sub(r"\D", "", number)) for number in numbers)


def national(digits: str) -> str:
    return digits.removeprefix("62").removeprefix("0")


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words, branching on the first letter to stay quick."""
    rests: dict[str, list[str]] = {}
    for word in sorted(words, key=lambda word: (-len(word), word)):
        rests.setdefault(word[0], []).append(re.escape(word[1:]))
    branches = (f"{re.escape(first)}(?:{'|'.join(rest)})" for first, rest in rests.items())
    return f"(?:{'|'.join(branches)})"

"""Loads `rules/evidence/`: the words by which pages are searched for, split and weighed."""

import re
from itertools import product
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict

from awas_core import paths
from awas_core.case import Frozen
from awas_core.datafiles import read_yaml, validated
from awas_core.evidence.wording import words


def _compile(written: str) -> re.Pattern[str]:
    """`a|b c, d` is "a c", "b c" or "d". The longest phrase wins."""
    phrases = {
        " ".join(words(" ".join(choice)))
        for item in written.split(",")
        for choice in product(*(part.split("|") for part in item.split()))
    }
    return re.compile(f" (?:{'|'.join(map(re.escape, sorted(phrases - {''}, reverse=True)))})(?= )")


Phrases = Annotated[re.Pattern[str], BeforeValidator(_compile)]
Names = Annotated[tuple[str, ...], BeforeValidator(lambda written: re.findall(r"[\w-]+", written))]


class Vocabulary(Frozen):
    """The YAML files explain each list."""

    model_config = ConfigDict(extra="forbid")

    company_query: Names
    warning_query: Names
    warnings: Phrases
    rules_for_code_only: Names
    rules_at_home: Names
    rules_met_by_a_lack: Names
    refusals: Phrases

    legal_forms: Phrases
    everyday: Phrases

    deeds: Phrases
    suffered: Phrases
    wrongs: Phrases
    ties_after: Phrases
    ties_before: Phrases

    leads: Phrases
    introductions: Phrases
    links: Phrases
    locators: Phrases
    conjunctions: Phrases

    denials: Phrases
    impersonation: Phrases
    doubts: Phrases
    sanctions: Phrases
    lifted: Phrases
    others: Phrases
    negations: Phrases

    claims_of_safety: Phrases
    accusations: Phrases
    internal_terms: Phrases


def load_vocabulary(overrides: Path | None = None) -> Vocabulary:
    """An operator's `evidence/*.yaml` adds to the shipped lists."""
    lists: dict[str, Any] = {}
    for folder in filter(None, (paths.RULES, overrides)):
        for path in sorted((folder / "evidence").glob("[!.]*.yaml")):
            for name, written in validated(dict[str, str], read_yaml(path) or {}, path).items():
                lists[name] = f"{lists.get(name, '')}, {written}"
    return validated(Vocabulary, lists, folder / "evidence")

"""Everything a check needs, loaded once. An operator's folder overrides the shipped files."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from awas_core import paths
from awas_core.case import Severity
from awas_core.classifier import load_classifier
from awas_core.datafiles import read_yaml, validated
from awas_core.errors import RulebookError
from awas_core.reading import Lexicon, load_lexicon
from awas_core.rulebook.contacts import Contact, load_contacts
from awas_core.rulebook.employers import load_employers
from awas_core.rulebook.guide import NAMED_CONTACTS, Guide, load_guide
from awas_core.rulebook.known_fakes import KnownFakes
from awas_core.rulebook.misnamed import refuse_misnamed
from awas_core.rulebook.paper_words import PaperWords, load_paper_words
from awas_core.rulebook.register import Register, load_register
from awas_core.rulebook.rule import CitedSource, Rule
from awas_core.rulebook.version import version_of
from awas_core.words import LANGUAGES, Language, Words


@dataclass(frozen=True, eq=False)
class Rulebook:
    rules: Mapping[str, Rule]
    """The gravest first."""
    sources: Mapping[str, CitedSource]
    contacts: Sequence[Contact]
    filed_contacts: Sequence[Contact]
    """As the files give them, before any change by a caseworker."""
    known_fakes: KnownFakes
    guide: Guide
    register: Register
    lexicon: Lexicon
    papers: PaperWords
    locales: Mapping[Language, Words]
    version: str
    """A digest of the shipped files and, after a `+`, of the operator's."""

    def words(self, language: Language) -> Words:
        return self.locales[language]


@cache
def shipped() -> Rulebook:
    return load_rulebook()


def load_rulebook(overrides: Path | None = None, register: Path | None = None) -> Rulebook:
    """`overrides` is laid out like `rules/`; `register` is the list from `awas register import`."""
    if overrides and not overrides.is_dir():
        raise RulebookError(f"{overrides}: no such folder")
    if overrides:
        refuse_misnamed(overrides)
    folders = [paths.RULES, *([overrides] if overrides else [])]
    locale_folders = [paths.LOCALES, *(folder / "locales" for folder in folders[1:])]
    locales = {language: Words(language, locale_folders) for language in LANGUAGES}
    sources = {
        source.id: source
        for path in _present(folders, "sources.yaml")
        for source in validated(list[CitedSource], read_yaml(path), path)
    }
    agencies = load_register(register)
    classifier = load_classifier(_present(folders, "classifier"))
    employers = load_employers(_present(folders, "employers.csv"))
    lexicon = load_lexicon(_present(folders, "lexicon"), classifier, agencies.names, employers)
    rules = []
    for path, fields in _rule_files(_present(folders, "flags")):
        rule = validated(Rule, _with_sources(fields, sources, path), path)
        lexicon.check(rule.patterns, rule.never_with | rule.softened_by, path)
        _check_translated(rule, locales, path)
        rules.append(rule)
    rules.sort(key=lambda rule: (rule.severity is not Severity.STOP, rule.rank))
    contacts = load_contacts(_present(folders, "contacts.yaml"), sources)
    book = Rulebook(
        rules={rule.id: rule for rule in rules},
        sources=sources,
        contacts=contacts,
        filed_contacts=contacts,
        known_fakes=KnownFakes(),
        guide=load_guide(_present(folders, "guide"), sources, locales.values()),
        register=agencies,
        lexicon=lexicon,
        papers=load_paper_words(_present(folders, "papers")),
        locales=locales,
        version=version_of(overrides, register),
    )
    for words in locales.values():
        words.check_rewording(_open_ids(book, folders))
    return book


def _open_ids(book: Rulebook, folders: Sequence[Path]) -> dict[str, Sequence[str]]:
    """The messages that an operator may add for their own data, each with its variables."""
    rules = [path.stem for folder in folders for path in folder.glob("flags/[!.]*.y*ml")]
    in_a_point = [*NAMED_CONTACTS, *book.guide.figure_names]
    return {
        **{f"{family}-{rule}": () for family in ("rule", "risk") for rule in rules},
        **{f"contact-{contact.id}": () for contact in book.contacts},
        **{f"issuer-{source}": () for source in book.sources},
        **{f"answer-{answer}": () for answer in book.guide.answers},
        **{f"point-{point}": in_a_point for point in book.guide.points},
    }


def _present(folders: Sequence[Path], name: str) -> list[Path]:
    return [folder / name for folder in folders if (folder / name).exists()]


def _rule_files(folders: Sequence[Path]) -> list[tuple[Path, dict[str, Any]]]:
    """A later file of the same name replaces only the keys that it has."""
    merged: dict[str, tuple[Path, dict[str, Any]]] = {}
    for path in (path for folder in folders for path in sorted(folder.glob("[!.]*.y*ml"))):
        _, earlier = merged.get(path.stem, (path, {"id": path.stem}))
        fields = validated(dict[str, Any], read_yaml(path), path)
        if path.stem not in merged and fields.keys() == {"enabled"}:
            raise RulebookError(f"{path}: there is no rule {path.stem} to turn on or off")
        merged[path.stem] = path, earlier | fields
    return [
        (path, fields)
        for path, fields in merged.values()
        if validated(bool, fields.pop("enabled", True), path)
    ]


def _with_sources(
    fields: dict[str, Any], sources: Mapping[str, CitedSource], path: Path
) -> dict[str, Any]:
    cited = validated(list[str], fields.get("sources") or [], path)
    if unknown := [name for name in cited if name not in sources]:
        raise RulebookError(f"{path}: sources.yaml has no source {', '.join(unknown)}")
    return fields | {"sources": [sources[name].cited() for name in cited]}


def _check_translated(rule: Rule, locales: Mapping[Language, Words], path: Path) -> None:
    for language, words in locales.items():
        for part in ("", ".name", ".why"):
            if (key := f"rule-{rule.id}{part}") not in words:
                raise RulebookError(f"{path}: no translation {key} in locales/{language}")

"""Every word a user reads, looked up in the Fluent files of one language."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from functools import lru_cache
from pathlib import Path
from typing import Literal, get_args

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from awas_core.errors import RulebookError

Language = Literal["id", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

# Parsing is half the time of loading a rulebook, which happens again with each new register.
_resource = lru_cache(maxsize=128)(FluentResource)

Patterns = dict[str, ast.Pattern]
"""By message id, or `id.attribute`. A term's id starts with a hyphen."""


class Words:
    """Call it with a message id, or `id.attribute`. Later folders reword the first one."""

    def __init__(self, language: Language, folders: Sequence[Path]) -> None:
        self.language = language
        self.resources: dict[Path, ast.Resource] = {}
        self._bundle = FluentBundle([language], use_isolating=False)
        self._entries: dict[str, ast.Message | ast.Term] = {}
        self._shipped = self._read(folders[0] / language)[0]
        self._patterns = dict(self._shipped)
        self._fixed: dict[str, str] = {}
        self._reworded: dict[str, Path] = {}
        for folder in folders[1:]:
            patterns, places = self._read(folder / language)
            self._patterns |= patterns
            self._reworded |= places
        self._bundle.add_resource(ast.Resource(list(self._entries.values())))

    def __contains__(self, key: object) -> bool:
        return key in self._patterns or key in self._entries

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        if arguments:
            return self._format(key, arguments)
        if key not in self._fixed:
            self._fixed[key] = self._format(key, {})
        return self._fixed[key]

    def _format(self, key: str, arguments: dict[str, str | int]) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise KeyError(key)
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise errors[0]
        return str(text)

    def variables(self, key: str) -> list[str]:
        """In the order of their first use, those of the messages that it refers to included."""
        return [use[1:] for use in _uses(key, self._patterns) if use.startswith("$")]

    def check_rewording(self, open_ids: Mapping[str, Collection[str]]) -> None:
        """Refuses an operator's wording that would fail in a family's answer, or never be read.

        `open_ids` are the messages that the operator's data calls for, each with its variables.
        """
        for key, path in self._reworded.items():
            try:
                self._check(key, open_ids)
            except RulebookError as fault:
                raise RulebookError(f"{path}: {fault}") from None

    def _check(self, key: str, open_ids: Mapping[str, Collection[str]]) -> None:
        name = key.partition(".")[0]
        used = _uses(key, self._patterns)
        if not (key in self._shipped or self._is_called_for(key, open_ids)):
            # The message that refers to it answers for its variables.
            if any(key in _uses(other, self._patterns) for other in self._reworded):
                return
            raise RulebookError(f"there is no message {key} to reword")
        given = [f"${variable}" for variable in open_ids.get(name, ())]
        given += _uses(key, self._shipped) if key in self._shipped else ()
        if unknown := [u for u in used if u not in given and u not in self._patterns]:
            offered = ", ".join(use for use in given if use.startswith("$")) or "no variable"
            raise RulebookError(f"{key} uses {', '.join(unknown)}, but is given {offered}")

    def _is_called_for(self, key: str, open_ids: Collection[str]) -> bool:
        """Any message may have the attributes that its shipped kin have, such as a rule's .ask."""
        name, _, attribute = key.partition(".")
        if name not in open_ids and not (attribute and name in self._shipped):
            return False
        family = name.partition("-")[0]
        kin = (other for other in self._shipped if other.startswith(f"{family}-"))
        return not attribute or any(other.endswith(f".{attribute}") for other in kin)

    def _read(self, folder: Path) -> tuple[Patterns, dict[str, Path]]:
        patterns: Patterns = {}
        places: dict[str, Path] = {}
        for path in sorted(folder.glob("[!.]*.ftl")):
            self.resources[path] = _parsed(path)
            for entry in self.resources[path].body:
                if isinstance(entry, ast.Message | ast.Term):
                    for key, pattern in _patterns_of(entry):
                        patterns[key], places[key] = pattern, path
                    self._add(entry)
        return patterns, places

    def _add(self, entry: ast.Message | ast.Term) -> None:
        """A rewording keeps the value and the attributes that it leaves out."""
        if earlier := self._entries.get(_name(entry)):
            attributes = {a.id.name: a for a in (*earlier.attributes, *entry.attributes)}
            entry = copy(entry)
            entry.attributes = list(attributes.values())
            entry.value = entry.value or earlier.value
        self._entries[_name(entry)] = entry


def _parsed(path: Path) -> ast.Resource:
    try:
        resource = _resource(path.read_text("utf-8-sig"))
    except UnicodeDecodeError:
        raise RulebookError(f"{path}: not UTF-8 text") from None
    if junk := next((entry for entry in resource.body if isinstance(entry, ast.Junk)), None):
        raise RulebookError(f"{path}: not valid Fluent near {junk.content!r:.60}")
    return resource


def _name(entry: ast.Message | ast.Term) -> str:
    return "-" * isinstance(entry, ast.Term) + entry.id.name


def _patterns_of(entry: ast.Message | ast.Term) -> Iterator[tuple[str, ast.Pattern]]:
    if entry.value:
        yield _name(entry), entry.value
    yield from ((f"{_name(entry)}.{a.id.name}", a.value) for a in entry.attributes)


def _uses(key: str, patterns: Patterns, within: tuple[str, ...] = ()) -> list[str]:
    """Each `$variable`, `FUNCTION()` and message that a message needs, at any depth."""
    if key in within:
        raise RulebookError(f"{key} refers to itself")
    references = _References()
    references.visit(patterns[key])
    uses = []
    for use in references.found:
        inner = _uses(use, patterns, (*within, key)) if use in patterns else []
        # A term's variables are its own.
        uses += [use, *(u for u in inner if not (use.startswith("-") and u.startswith("$")))]
    return list(dict.fromkeys(uses))


class _References(Visitor):
    def __init__(self) -> None:
        self.found: list[str] = []

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.found.append(f"${node.id.name}")

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:
        self.found.append(f"{node.id.name}()")
        self.generic_visit(node)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.found.append(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))

    def visit_TermReference(self, node: ast.TermReference) -> None:
        attribute = f".{node.attribute.name}" if node.attribute else ""
        self.found.append(f"-{node.id.name}{attribute}")

"""Every word a user reads, looked up in the Fluent files of one language."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, get_args

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Junk, Resource

from awas_core.errors import RulebookError

Language = Literal["id", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


class Words:
    """Call it with a message id, or `id.attribute`. Later folders override earlier ones."""

    def __init__(self, language: Language, folders: Sequence[Path]) -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self.resources: dict[Path, Resource] = {}
        for folder in folders:
            for path in sorted((folder / language).glob("*.ftl")):
                resource = FluentResource(path.read_text("utf-8-sig"))
                if junk := next((e for e in resource.body if isinstance(e, Junk)), None):
                    raise RulebookError(f"{path}: not valid Fluent near {junk.content!r:.60}")
                self._bundle.add_resource(resource, allow_overrides=True)
                self.resources[path] = resource

    def __contains__(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        return self._bundle.has_message(name) and (
            not attribute or attribute in self._bundle.get_message(name).attributes
        )

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        if pattern is None:
            raise KeyError(key)
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise errors[0]
        return str(text)

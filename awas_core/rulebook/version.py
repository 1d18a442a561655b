"""Names a rulebook by its contents, so that a result can say which one gave it."""

from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path

from awas_core import paths

_LOADED = {".yaml", ".yml", ".csv", ".ftl", ".txt", ".json", ".npz"}


def version_of(overrides: Path | None, register: Path | None) -> str:
    """The same files give the same version on any machine, wherever they lie."""
    own = list(_files(overrides)) if overrides else []
    if register and register.exists():
        own.append(("imported register", register))
    return f"{_shipped()}+{_digest(own)}" if own else _shipped()


@cache
def _shipped() -> str:
    return _digest((*_files(paths.RULES), *_files(paths.LOCALES)))


def _files(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in folder.rglob("*"):
        name = path.relative_to(folder)
        is_hidden = any(part.startswith(".") for part in name.parts)
        if path.suffix in _LOADED and not is_hidden and path.is_file():
            yield name.as_posix(), path


def _digest(files: Iterable[tuple[str, Path]]) -> str:
    digest = sha256()
    for name, path in sorted(files):
        digest.update(name.encode() + sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:12]

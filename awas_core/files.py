"""Files that a command writes: whole or not at all, and for their owner alone."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO


@contextmanager
def replacing(path: Path) -> Iterator[IO[str]]:
    """What is written takes the file's place when the block ends well, and else is thrown away."""
    if path.exists() and not path.is_file():  # A pipe or a device has no old contents to keep.
        with path.open("w", encoding="utf-8") as stream:
            yield stream
        return
    path = path.resolve()
    draft = NamedTemporaryFile(  # noqa: SIM115
        "w", encoding="utf-8", dir=path.parent, prefix=f".{path.name}.", delete=False
    )
    try:
        with draft:
            yield draft
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(path)
    finally:
        Path(draft.name).unlink(missing_ok=True)


def private_folder(path: Path) -> None:
    path.mkdir(0o700, parents=True, exist_ok=True)

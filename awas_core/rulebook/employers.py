"""Loads `employers.csv`: the names that fake vacancies borrow, and their own sites."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from awas_core.errors import RulebookError
from awas_core.reading.employers import Employer
from awas_core.rulebook.register_sheets import csv_readings

_COLUMNS = ("name", "aliases", "kind", "domains", "careers_url")


def load_employers(paths: Iterable[Path]) -> dict[str, Employer]:
    """A later file adds rows, or replaces one by its name."""
    return {employer.name: employer for path in paths for employer in _rows(path)}


def _cells(path: Path) -> list[list[str]]:
    """The rows below the header, each with the cells of `_COLUMNS` in that order."""
    missing = list(_COLUMNS)
    for sheet in csv_readings(path.read_bytes()):
        rows = ([" ".join(cell.split()) for cell in row] for row in sheet.rows)
        for row in rows:
            headings = [cell.lower().replace(" ", "_") for cell in row]
            missing = min(missing, [name for name in _COLUMNS if name not in headings], key=len)
            if not missing:
                named = (dict(zip(headings, cells, strict=False)) for cells in rows)
                return [[cells.get(name, "") for name in _COLUMNS] for cells in named]
    raise RulebookError(
        f"the header has no column {', '.join(missing)}. It must read {','.join(_COLUMNS)}."
    )


def _rows(path: Path) -> Iterator[Employer]:
    try:
        rows = _cells(path)
    except (OSError, RulebookError) as error:
        raise RulebookError(f"{path}: {error}") from None
    for name, aliases, kind, domains, careers_url in filter(any, rows):
        hosts = tuple(h.removeprefix("www.") for h in re.findall(r"[^|,;\s]+", domains.lower()))
        if not name:
            raise RulebookError(f"{path}: a row has no name")
        if any("/" in host or "." not in host for host in hosts):
            raise RulebookError(f"{path}: {name}: write domains as example.com|example.co.id")
        if careers_url and not careers_url.startswith(("https://", "http://")):
            raise RulebookError(f"{path}: {name}: careers_url must start with https://")
        yield Employer(name, _several(aliases), kind.lower() or "other", hosts, careers_url)


def _several(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, cell.split("|"))))

"""Loads `employers.csv`: the names that fake vacancies borrow, and their own sites."""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path

from awas_core.errors import RulebookError
from awas_core.reading.employers import Employer

_COLUMNS = ("name", "aliases", "kind", "domains", "careers_url")


def load_employers(paths: Iterable[Path]) -> dict[str, Employer]:
    """A later file adds rows, or replaces one by its name."""
    return {employer.name: employer for path in paths for employer in _rows(path)}


def _rows(path: Path) -> Iterator[Employer]:
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            header = file.readline()
            separator = max(",;\t", key=header.count)  # An Indonesian Excel saves with ";".
            headings = [cell.strip(' "\r\n').lower() for cell in header.split(separator)]
            table = csv.DictReader(
                file, headings, restval="", delimiter=separator, skipinitialspace=True
            )
            if missing := [name for name in _COLUMNS if name not in headings]:
                raise RulebookError(
                    f"{path}: the first line has no column {', '.join(missing)}. "
                    f"It must read {','.join(_COLUMNS)}."
                )
            rows = [[row[column].strip() for column in _COLUMNS] for row in table]
    except (OSError, UnicodeDecodeError, csv.Error) as error:
        raise RulebookError(f"{path}: not a CSV file in UTF-8 ({error})") from None
    for name, aliases, kind, domains, careers_url in filter(any, rows):
        hosts = _several(domains.lower())
        if not name:
            raise RulebookError(f"{path}: a row has no name")
        if any("/" in host or "." not in host for host in hosts):
            raise RulebookError(f"{path}: {name}: write domains as example.com|example.co.id")
        if careers_url and not careers_url.startswith(("https://", "http://")):
            raise RulebookError(f"{path}: {name}: careers_url must start with https://")
        yield Employer(name, _several(aliases), kind or "other", hosts, careers_url)


def _several(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, cell.split("|"))))

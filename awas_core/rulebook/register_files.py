"""Lists of agencies on disk: the shipped one, a spreadsheet's CSV, and the imported copy."""

import csv
import datetime
import io
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from awas_core import paths
from awas_core.case import Frozen
from awas_core.datafiles import read_yaml, validated
from awas_core.errors import RulebookError
from awas_core.text import fold

_SEPARATORS = ",;\t|"


class AgencyList(Frozen):
    format: Literal[1] = 1
    date: datetime.date
    active: tuple[str, ...]
    suspended: tuple[str, ...]


class Vocabulary(Frozen):
    date: datetime.date
    legal_forms: tuple[str, ...]
    not_covered: dict[Literal["training_centre", "foreign_employer"], frozenset[str]]
    places: frozenset[str]
    spellings: dict[str, str]
    columns: dict[Literal["name", "status"], tuple[str, ...]]
    statuses: dict[Literal["active", "suspended"], frozenset[str]]


@cache
def vocabulary() -> Vocabulary:
    path = paths.RULES / "register.yaml"
    return validated(Vocabulary, read_yaml(path), path)


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text).text)


def shipped_list() -> AgencyList:
    path = paths.RULES / "register.csv"
    return parse_csv(path.read_text("utf-8"), vocabulary().date, path)


def read_imported(path: Path) -> AgencyList:
    try:
        return AgencyList.model_validate_json(path.read_bytes())
    except (OSError, ValidationError):
        raise RulebookError(
            f"{path}: not a list of agencies in format 1, the only one that this version reads. "
            "Run `awas register import` again, or delete the file to use the shipped list."
        ) from None


def save_imported(agencies: AgencyList, path: Path) -> None:
    """All or nothing, so that a crash leaves the old list in place."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    draft.write_text(agencies.model_dump_json(indent=1), "utf-8")
    draft.replace(path)


def parse_csv(text: str, date: datetime.date, path: Path) -> AgencyList:
    """Refuses the whole file over one doubtful row: a name left out would read as unlicensed."""
    names: dict[str, list[str]] = {"active": [], "suspended": []}
    for line, name, status in _entries(text, path):
        first_word = "".join(words_of(status)[:1])
        kinds = [kind for kind, words in vocabulary().statuses.items() if first_word in words]
        if not words_of(name):
            raise RulebookError(f"{path}, line {line}: a status with no name")
        if not kinds:
            raise RulebookError(
                f"{path}, line {line}: the status of {name!r:.80} is {status!r:.40}. Write "
                "'Aktif' or 'Sanksi', or remove the row if it is no licensed agency."
            )
        names[kinds[0]].append(name)
    if not any(names.values()):
        raise RulebookError(f"{path}: there are no agencies below the header")
    return AgencyList(date=date, active=tuple(names["active"]), suspended=tuple(names["suspended"]))


def _entries(text: str, path: Path) -> Iterator[tuple[int, str, str]]:
    """The line, name and status of each row below the header, wherever that is."""
    for separator in _SEPARATORS:
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        try:
            if not (columns := next(filter(None, map(_columns, rows)), None)):
                continue
            for row in rows:
                name, status = (" ".join("".join(row[at : at + 1]).split()) for at in columns)
                if words_of(name + status) and _columns(row) != columns:
                    yield rows.line_num, name, status
        except csv.Error as error:
            raise RulebookError(f"{path}, line {rows.line_num}: {error}") from None
        return
    raise RulebookError(
        f"{path}: no header row with a name column ('nama' or 'name') and a 'status' column. "
        "Save the sheet as CSV, with those headings."
    )


def _columns(row: list[str]) -> tuple[int, int] | None:
    """Where the name and the status are, if this row is a header."""
    cells = dict(enumerate(map(words_of, row)))

    def find(column: Literal["name", "status"]) -> int | None:
        headings = vocabulary().columns[column]
        found = [at for at, words in cells.items() if set(words) & set(headings)]
        # "Nama P3MI" before "Nama Direktur" and "Alamat Perusahaan".
        return min(found, key=lambda at: len(set(cells[at]) - set(headings)), default=None)

    if (status := find("status")) is None:
        return None
    del cells[status]
    return None if (name := find("name")) is None else (name, status)

"""Lists of agencies on disk: the shipped one and the imported copy."""

import csv
import datetime
import re
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from awas_core import paths
from awas_core.case import Frozen
from awas_core.datafiles import read_yaml, validated
from awas_core.errors import RulebookError
from awas_core.files import private_folder, replacing
from awas_core.text import fold


class AgencyList(Frozen):
    format: Literal[1] = 1
    date: datetime.date
    active: tuple[str, ...]
    suspended: tuple[str, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.active, *self.suspended)


class Vocabulary(Frozen):
    """Each key is explained in `rules/register.yaml`."""

    date: datetime.date
    legal_forms: tuple[str, ...]
    not_covered: dict[Literal["training_centre", "foreign_employer"], frozenset[str]]
    places: frozenset[str]
    company_words: frozenset[str]
    spellings: dict[str, str]
    columns: dict[Literal["name", "status"], frozenset[str]]
    statuses: dict[
        Literal["active", "in_force", "suspended", "ended", "unlicensed", "denial", "none"],
        frozenset[str],
    ]


@cache
def vocabulary() -> Vocabulary:
    path = paths.RULES / "register.yaml"
    return validated(Vocabulary, read_yaml(path), path)


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text).text)


def list_in_use(imported: Path | None) -> AgencyList:
    """The newer of the shipped list and the one that the operator imported."""
    lists = [read_imported(imported)] if imported and imported.exists() else []
    return max([*lists, shipped_list()], key=lambda agencies: agencies.date)


@cache
def shipped_list() -> AgencyList:
    rows = list(csv.DictReader((paths.RULES / "register.csv").read_text("utf-8").splitlines()))
    return AgencyList(
        date=vocabulary().date,
        active=tuple(row["name"] for row in rows if row["status"] == "Aktif"),
        suspended=tuple(row["name"] for row in rows if row["status"] != "Aktif"),
    )


def read_imported(path: Path) -> AgencyList:
    try:
        return AgencyList.model_validate_json(path.read_bytes())
    except (OSError, ValidationError):
        raise RulebookError(
            f"{path}: not a list of agencies in format 1, the only one that this version reads. "
            "Run `awas register import` again, or delete the file to use the shipped list."
        ) from None


def save_imported(agencies: AgencyList, path: Path) -> None:
    """All or nothing, so that a crash or a second import at the same time leaves a whole list."""
    private_folder(path.parent)
    with replacing(path) as file:
        file.write(agencies.model_dump_json(indent=1))

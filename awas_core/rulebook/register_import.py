"""Reads a new list of agencies and says what it would change, for the command line and the desk.

One doubtful row refuses the whole file: a name left out would read as unlicensed, and a sanction
overlooked would clear an ad.
"""

import datetime
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from awas_core import clock
from awas_core.case import Frozen
from awas_core.rulebook.register import letters_of
from awas_core.rulebook.register_files import (
    AgencyList,
    list_in_use,
    shipped_list,
    vocabulary,
    words_of,
)
from awas_core.rulebook.register_sheets import (
    MOST_MEGABYTES,
    ListRefused,
    Sheet,
    csv_readings,
    is_workbook,
    workbook_sheets,
)

Status = Literal["active", "suspended"]
_MOST_REMOVED = 0.1
_RESERVATIONS = frozenset("*?!⚠❌⛔🚫")
_TICKS = frozenset("✓✔✅☑√")


class Preview(Frozen):
    """What would change if `agencies` took the place of the list in use."""

    agencies: AgencyList
    replaces: datetime.date
    size_before: int
    added: tuple[str, ...]
    removed: tuple[str, ...]
    newly_suspended: tuple[str, ...]
    reinstated: tuple[str, ...]

    @property
    def has_shrunk(self) -> bool:
        """So many are gone that this may be one page of the list, or some other list."""
        return len(self.removed) > self.size_before * _MOST_REMOVED

    @property
    def is_older(self) -> bool:
        return self.agencies.date < self.replaces

    @property
    def needs_confirmation(self) -> bool:
        return self.has_shrunk or self.is_older


def preview_import(data: bytes, copied_on: datetime.date, stored: Path) -> Preview:
    """Changes nothing: `save_imported(preview.agencies, stored)` does. Raises `ListRefused`."""
    new = read_list(data, copied_on)
    if not vocabulary().date <= copied_on <= clock.today():
        raise ListRefused("wrong_date", date=copied_on, earliest=vocabulary().date)
    try:
        old = list_in_use(stored)
    except ValueError:
        old = shipped_list()  # An import is the cure for a stored list that cannot be read.
    before, after = _by_letters(old), _by_letters(new)
    was_suspended, is_suspended = ({*map(letters_of, side.suspended)} for side in (old, new))

    def names(keys: set[str]) -> tuple[str, ...]:
        return tuple(sorted(after.get(key) or before[key] for key in keys))

    return Preview(
        agencies=new,
        replaces=old.date,
        size_before=len(old.names),
        added=names(after.keys() - before),
        removed=names(before.keys() - after),
        newly_suspended=names(is_suspended - was_suspended),
        reinstated=names((was_suspended - is_suspended) & after.keys()),
    )


def _by_letters(agencies: AgencyList) -> dict[str, str]:
    return {letters_of(name): name for name in agencies.names}


def read_list(data: bytes, copied_on: datetime.date) -> AgencyList:
    if len(data) > MOST_MEGABYTES * 1_000_000:
        raise ListRefused("too_large", megabytes=MOST_MEGABYTES)
    names: dict[Status, list[str]] = {"active": [], "suspended": []}
    for sheet, header in _tables(data):
        for name, status in _entries(sheet, header):
            names[status].append(name)
    if not any(names.values()):
        raise ListRefused("no_agencies")
    return AgencyList(date=copied_on, active=(*names["active"],), suspended=(*names["suspended"],))


class _Header(NamedTuple):
    row: int
    name: int
    status: int


def _tables(data: bytes) -> list[tuple[Sheet, _Header]]:
    tables = []
    for sheet in workbook_sheets(data) if is_workbook(data) else csv_readings(data):
        if header := _find_header(sheet):
            tables.append((sheet, header))
            if not sheet.title:
                break
        elif sheet.rows and _tells_of_a_sanction(sheet.title):
            raise ListRefused("unread_sheet", sheet=sheet.title)
    if not tables:
        raise ListRefused("no_header")
    return tables


def _find_header(sheet: Sheet) -> _Header | None:
    headings = vocabulary().columns
    for number, row in enumerate(sheet.rows, 1):
        cells = [set(words_of(cell)) for cell in row]
        statuses = [at for at, words in enumerate(cells) if words & headings["status"]]
        names = [
            at for at, words in enumerate(cells) if words & headings["name"] and at not in statuses
        ]
        if names and statuses[1:]:
            raise ListRefused("two_statuses", first=row[statuses[0]], second=row[statuses[1]])
        if names and statuses:
            # "Nama P3MI" before "Nama Direktur" and "Alamat Perusahaan".
            name = min(names, key=lambda at: len(cells[at] - headings["name"]))
            return _Header(number, name, statuses[0])
    return None


def _entries(sheet: Sheet, header: _Header) -> Iterator[tuple[str, Status]]:
    headings = sheet.rows[header.row - 1]
    for number, row in enumerate(sheet.rows[header.row :], header.row + 1):
        cells = {at: " ".join(cell.split()) for at, cell in enumerate(row) if cell}
        name, written = cells.pop(header.name, ""), cells.pop(header.status, "")
        if not words_of(name + written) or words_of(name) == words_of(headings[header.name]):
            continue  # A list copied page by page repeats its header.
        place = f"{number} ({sheet.title})" if sheet.title else number
        if not words_of(name):
            raise ListRefused("no_name", row=place)
        status = _status(written)
        if status == "unknown_status" or status == "mixed_status":
            raise ListRefused(status, row=place, name=name, status=written)
        if status == "active":
            for at, cell in cells.items():
                heading = "".join(headings[at : at + 1])
                if _tells_of_a_sanction(cell, heading):
                    remark = f"{heading}: {cell}"
                    raise ListRefused("sanction_elsewhere", row=place, name=name, remark=remark)
        yield name, status


def _status(written: str) -> Status | Literal["unknown_status", "mixed_status"]:
    """Active must be all that the cell says. A sanction may add its kind, number and dates."""
    told = vocabulary().statuses
    words = words_of(written)
    if words and words[0] in told["active"]:
        is_plain = {*words} <= told["active"] | told["in_force"]
        return "active" if is_plain and _RESERVATIONS.isdisjoint(written) else "mixed_status"
    if words and words[0] in told["suspended"]:
        return "mixed_status" if {*words} & (told["active"] | told["ended"]) else "suspended"
    return "unknown_status"


def _tells_of_a_sanction(cell: str, heading: str = "") -> bool:
    """By its own words, or by being filled in below a heading such as "Tanggal sanksi"."""
    told = vocabulary().statuses
    words, above = {*words_of(cell)}, {*words_of(heading)}
    if words & told["denial"] and (words | above) & told["active"]:
        return True  # "Tidak aktif", or "Tidak" below "Aktif"
    sanctions = told["suspended"] | told["unlicensed"]
    if words <= told["none"] | told["suspended"] and words & told["none"]:
        return False  # "Tidak ada sanksi"
    is_filled_in = words or _TICKS.intersection(cell)
    return bool(words & sanctions or (is_filled_in and above & sanctions))

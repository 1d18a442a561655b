"""The bytes of a spreadsheet, CSV or XLSX, as rows of text."""

import csv
import io
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import Literal, NamedTuple
from zipfile import ZipFile

from charset_normalizer import from_bytes

from awas_core import paths
from awas_core.errors import RulebookError
from awas_core.words import Words

MOST_MEGABYTES = 5
MOST_ROWS = 20_000
_MOST_COLUMNS = 60
_MOST_UNPACKED = 50_000_000
_SEPARATORS = ",;\t|"

Cause = Literal[
    "too_large",
    "too_many_rows",
    "not_a_sheet",
    "broken_row",
    "no_header",
    "two_statuses",
    "no_name",
    "unknown_status",
    "mixed_status",
    "sanction_elsewhere",
    "unread_sheet",
    "no_agencies",
    "wrong_date",
]


class ListRefused(RulebookError):
    """A list of agencies that cannot be used. `worded` gives the cause in any language."""

    def __init__(self, cause: Cause, **details: object) -> None:
        self.cause = cause
        self.details = {key: " ".join(str(value).split())[:80] for key, value in details.items()}
        super().__init__(self.worded(Words("en", [paths.LOCALES])))

    def worded(self, words: Words) -> str:
        return words(f"list-refused.{self.cause}", **self.details)


class Sheet(NamedTuple):
    title: str
    rows: list[list[str]]


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_sheets(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # Slow to load, and no check needs it.

    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > _MOST_UNPACKED:
            raise ListRefused("too_large", megabytes=MOST_MEGABYTES)
        with warnings.catch_warnings(action="ignore"):  # of styles that we have no use for
            sheets = []
            room = MOST_ROWS
            for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets:
                # The size that a sheet states for itself may be wrong, so give our own.
                cells = sheet.iter_rows(1, MOST_ROWS + 1, 1, _MOST_COLUMNS, values_only=True)
                rows = [["" if cell is None else str(cell) for cell in row] for row in cells]
                while rows and not any(rows[-1]):
                    rows.pop()
                if (room := room - len(rows)) < 0:
                    raise ListRefused("too_many_rows", rows=MOST_ROWS)
                sheets.append(Sheet(sheet.title, rows))
            return sheets
    except ListRefused:
        raise
    except Exception as fault:  # A damaged workbook fails in the zip, the XML or any cell.
        raise ListRefused("not_a_sheet") from fault


def csv_readings(data: bytes) -> Iterator[Sheet]:
    """The file under each usual separator. The right one is that which shows the header."""
    decoded = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise ListRefused("not_a_sheet")
    for separator in _SEPARATORS:
        reader = csv.reader(
            io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True
        )
        try:
            rows = list(islice(reader, MOST_ROWS + 1))
        except csv.Error:
            raise ListRefused("broken_row", row=reader.line_num) from None
        if len(rows) > MOST_ROWS:
            raise ListRefused("too_many_rows", rows=MOST_ROWS)
        yield Sheet("", rows)

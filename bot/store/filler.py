"""Keeps a record's value out of the SQLite pages where an erased copy could linger.

`secure_delete` zeroes a row, but not the copies left behind when rows moved between pages.
Overflow pages never move, and SQLite fills those whole. So filler that rounds a value up to whole
overflow pages leaves only its key and its owner in the row's own page.
"""

from bot.store.base import Record

PAGE_BYTES = 1024
_IN_AN_OVERFLOW_PAGE = PAGE_BYTES - 4
_ALWAYS_IN_THE_ROWS_PAGE = 103  # "M" in SQLite's file format, for this size of page.
_LONGEST_UNFILLED = 96  # Only hashes, ids and settings are as short.


def filler_for(record: Record) -> bytes:
    size = len((record.value or "").encode())
    if size <= _LONGEST_UNFILLED or (not record.owner and record.lifetime is None):
        return b""
    length = -size % _IN_AN_OVERFLOW_PAGE
    if len(record.key) + len(record.owner) + length < _ALWAYS_IN_THE_ROWS_PAGE:
        length += _IN_AN_OVERFLOW_PAGE
    return bytes(length)

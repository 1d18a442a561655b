"""Puts a page's lines in the order a person reads them: down the page, a column at a time."""

import re
from itertools import pairwise

from awas_core.media.lines import Line, Page
from awas_core.media.screens import without_the_screen
from awas_core.media.wrapping import unwrap

Row = list[Line]

_TICK = re.compile(r"^[VL√] (?=\w\w)")
_CROSS = re.compile(r"^(?:[❌×✗✘✕] ?|X |[xX] ?(?=[A-Z][a-z]))+")
_MARK = re.compile(r"\W{1,2}|\w[.)]?|\d\d[.)]")
_VALUE = re.compile(r"[:=]|(?:Rp|IDR|USD|RM|\$)\.? ?\d|\d[\d.,]{4}")
_LABEL = re.compile(r"[^\d\s]+(?: [^\d\s]+){0,3}")
_FILLED_IN = re.compile(r"[A-Z]{0,2}\d[\d./-]{5,}|\d\d? [A-Za-z]{3,9} \d{4}")


def arrange(page: Page) -> str:
    columns = _columns(without_the_screen(page) if page.by_ocr else page.lines)
    texts = [
        text
        for column in columns
        for text in unwrap([_with_bullet(line) for line in column], page.width)
    ]
    # A word up the side goes with the headline, as in "LOWONGAN KERJA / KAMBOJA".
    return "\n".join((*texts[:1], *page.asides, *texts[1:]))


def _with_bullet(line: Line) -> Line:
    """OCR takes a tick for a V and a cross for an X. The cross matters: it means "no"."""
    return line._replace(text=_CROSS.sub("❌ ", _TICK.sub("✓ ", line.text)))


def _columns(lines: list[Line]) -> list[list[Line]]:
    """Stretches that are each read from top to bottom. A headline across columns is one too."""
    rows = _rows(lines)
    columns: list[list[Line]] = [[]]
    start = 0
    while start < len(rows):
        end, gutter = _longest_gutter(rows, start)
        left = [line for row in rows[start:end] for line in row if line.right <= gutter]
        right = [line for row in rows[start:end] for line in row if line.right > gutter]
        if _is_a_form(left, right):
            columns[-1] += (line for row in rows[start:end] for line in _along(row))
            start = end
        elif _are_columns(left, right):
            columns += [*_columns(left), *_columns(right), []]
            start = end
        else:
            columns[-1] += _along(rows[start])
            start += 1
    return [column for column in columns if column]


def _rows(lines: list[Line]) -> list[Row]:
    rows: list[Row] = []
    for line in sorted(lines, key=lambda line: line.middle):
        if rows and rows[-1][0].is_level_with(line):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [_close_up(sorted(row, key=lambda line: line.left)) for row in rows]


def _close_up(row: Row) -> Row:
    """Words that were found one by one, and a bullet and its item, become one line."""
    closed = row[:1]
    for line in row[1:]:
        reach = 2 if _MARK.fullmatch(closed[-1].text) else 0.4
        if line.left - closed[-1].right < reach * min(line.height, closed[-1].height):
            closed[-1] = closed[-1].joined(line)
        else:
            closed.append(line)
    return closed


def _along(row: Row) -> Row:
    """A label and its value are one clause. Other neighbours are not."""
    cells = row[:1]
    for line in row[1:]:
        if cells[-1].text.endswith(":") or _VALUE.match(line.text):
            cells[-1] = cells[-1].joined(line)
        else:
            cells.append(line)
    return cells


def _longest_gutter(rows: list[Row], start: int) -> tuple[int, float]:
    """The blank strip that runs farthest down from this row: the row that ends it, and its x."""
    best = (start, 0.0)
    opening = sorted(
        (line for row in rows[start : start + 2] for line in row), key=lambda line: line.left
    )
    for before, after in pairwise(opening):
        low, high, end = before.right, after.left, start
        while end < len(rows) and low < high:
            for line in rows[end]:
                if line.left < before.right:
                    low = max(low, line.right)
                else:
                    high = min(high, line.left)
            if low < high:
                end += 1
                best = max(best, (end, low))
    return best


def _is_a_form(left: list[Line], right: list[Line]) -> bool:
    """Labels beside dates and numbers, as on a visa."""
    filled_in = sum(bool(_FILLED_IN.fullmatch(line.text)) for line in right)
    return filled_in >= 2 and all(_LABEL.fullmatch(line.text) for line in left)


def _are_columns(left: list[Line], right: list[Line]) -> bool:
    """Chat bubbles take turns instead of standing side by side. A table is read across."""
    beside = [(a, b) for a in left for b in right if abs(a.middle - b.middle) < a.height * 0.7]
    if len(beside) < 2:
        return False
    labelled = sum(
        a.text.endswith(":") != b.text.endswith(":") or bool(_VALUE.match(b.text))
        for a, b in beside
    )
    if labelled > len(beside) / 2:
        return False
    has_short_labels = all(len(line.text.split()) <= 2 for line in left) and len(beside) >= len(
        left
    )
    return not (has_short_labels and _width(left) < _width(right) * 0.6)


def _width(lines: list[Line]) -> float:
    return max(line.width for line in lines)

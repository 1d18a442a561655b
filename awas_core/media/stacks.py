"""Words whose upright letters stand one below the other, which OCR gives as a line each."""

from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from awas_core.media.lines import Line

_SHORTEST = 4


def stacked_words(lines: Sequence[Line]) -> Iterator[tuple[str, list[Line]]]:
    """Each with the lines that spell it. A list's bullets or its A, B, C are no word."""
    columns: list[list[Line]] = []
    for letter in sorted(filter(_as_a_letter, lines), key=lambda line: line.top):
        if column := next((it for it in columns if _is_under(letter, it[-1])), None):
            column.append(letter)
        else:
            columns.append([letter])
    for column in columns:
        word = "".join(map(_as_a_letter, column))
        if len(word) >= _SHORTEST and len(set(word)) > 2 and word not in ascii_uppercase:
            yield word, column


def _as_a_letter(line: Line) -> str:
    """Alone, O and I look like digits. Empty if it is no single letter."""
    letter = {"0": "O", "1": "I", "l": "I"}.get(line.text, line.text.upper())
    return letter if len(letter) == 1 and letter in ascii_uppercase else ""


def _is_under(letter: Line, above: Line) -> bool:
    overlaps = letter.left < above.right and above.left < letter.right
    return overlaps and letter.top - above.bottom < 2 * above.height

"""Figures as Indonesians, Malaysians and English speakers write them."""

import re

_FIGURE = re.compile(r"(\d{1,3}(?:[.,]\d{3}){1,4}|\d{1,12})(?:[.,](\d{1,2}))?")


def parse_number(word: str) -> float | None:
    """`7.500.000`, `1,352.00` or `1,3`. A mark before exactly three digits separates thousands."""
    if match := _FIGURE.fullmatch(word):
        whole = match[1].replace(".", "").replace(",", "")
        return float(f"{whole}.{match[2] or 0}")
    return None

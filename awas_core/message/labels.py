"""Dates, places, hotlines, sources and steps in a few words each."""

import re
from datetime import date
from functools import lru_cache

from babel import Locale
from babel.dates import format_date

from awas_core.case import Case, Source, Step
from awas_core.clock import JAKARTA
from awas_core.rulebook import Rulebook
from awas_core.words import Words

_LAW = re.compile(r"(.+ \d+/\d{4}) tentang .*?(?:\((\w+)\))?$")


def checked_on(case: Case) -> date:
    return case.checked_at.astimezone(JAKARTA).date()


@lru_cache(maxsize=512)
def day(when: date, words: Words) -> str:
    return format_date(when, "d MMM y", words.language)


def month(when: date, words: Words) -> str:
    return format_date(when, "MMM y", words.language)


@lru_cache(maxsize=512)
def country_name(code: str, words: Words) -> str | None:
    """None for a region that has no name of ours."""
    if (key := f"place-{code}") in words:
        return words(key)
    name: str | None = Locale.parse(words.language).territories.get(code)
    return name


def hotline(contact_id: str, book: Rulebook, words: Words) -> str:
    """Its name, with its number unless the operator has taken that out."""
    name = words(f"hotline-{contact_id}")
    numbers = (c.phone or c.whatsapp for c in book.contacts if c.id == contact_id)
    return words("hotline", name=name, phone=phone) if (phone := next(numbers, None)) else name


@lru_cache(maxsize=512)
def source_label(source: Source, words: Words, *, brief: bool = False) -> str:
    """Who said it and when. A law's number holds its year, so in brief it needs no date."""
    if law := _LAW.match(source.title):
        number = f"{law[2]}, {law[1]}" if law[2] else law[1]
        articles = source.locator or ""
        if brief:
            return " ".join([number, *re.findall(r"Pasal \d+", articles)[:1]])
        name = f"{number} {articles.partition(' (file')[0]}".strip()
    else:
        name = words(key) if (key := f"issuer-{source.id}") in words else source.issuer
    is_copy = source.unofficial_copy and not brief  # In brief, no link stands beside it.
    wording = "source.press" if source.is_press else "source.copy" if is_copy else "source"
    return words(wording, name=name, date=source_date(source.date, words))


def step_line(step: Step, words: Words) -> str:
    line = f"{words(f'step-{step.name}')}: {words(f'outcome-{step.outcome}')}"
    return f"{line} ({detail})" if (detail := cause(step, words)) else line


def cause(step: Step, words: Words) -> str:
    return words(key) if (key := f"cause-{step.cause}") in words else ""


def source_date(written: str | None, words: Words) -> str:
    if not written:
        return words("undated")
    try:
        if len(written) == len("2025-10"):
            return month(date.fromisoformat(f"{written}-01"), words)
        return day(date.fromisoformat(written), words)
    except ValueError:
        return written

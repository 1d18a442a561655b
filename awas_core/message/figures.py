"""A figure in words, never without its date."""

from datetime import date, timedelta

from babel.numbers import format_compact_decimal, format_decimal

from awas_core.message.labels import day, source_date
from awas_core.rulebook.figures import Figure
from awas_core.rulebook.guide import Guide
from awas_core.words import Words

_NOTICE = timedelta(days=92)
_MILLION = 1_000_000


def dated_figure(figure: Figure, guide: Guide, words: Words, today: date) -> str:
    """With its period, and with its successor once that is near."""
    said = amount(figure, words)
    if figure.per:
        said = words(f"figure-per.{figure.per}", sum=said)
    change = figure.last_day + timedelta(days=1)
    if change - today <= _NOTICE and (following := guide.figure(figure.id, change)):
        period = words("figure-period.next", date=day(change, words), sum=amount(following, words))
    elif figure.until:
        period = words("figure-period.until", date=day(figure.until, words))
    elif figure.since:
        period = words("figure-period.since", date=day(figure.since, words))
    elif figure.source.date:
        period = source_date(figure.source.date[: len("2025-10")], words)
    else:
        period = words("figure-period.undated")
    return f"{said} ({period})"


def amount(figure: Figure, words: Words) -> str:
    value, locale = figure.amount, words.language
    if figure.currency == "IDR" and value >= _MILLION and not value % (_MILLION // 10):
        number = format_compact_decimal(value, format_type="long", locale=locale, fraction_digits=1)
    else:
        number = format_decimal(value, "#,##0.00" if value % 1 else "#,##0", locale)
    if figure.currency == "%":
        return f"{number}%"
    return words("figure-money", currency=figure.currency, amount=number)

"""Hears a call for help, or a question put to the bot."""

from awas_core.reading import Offer
from awas_core.triage.kinds import Context, Plea, Question


def hear_plea(reading: Offer, context: Context) -> Plea | None:
    if reading.needs and (context.addressed or "alarm" in reading.marks):
        return Plea(reading.needs, _countries(reading))
    return None


def hear_question(reading: Offer, context: Context) -> Question | None:
    if context.addressed and not reading.is_offer and "?" in reading.text:
        return Question(countries=_countries(reading))
    return None


def _countries(reading: Offer) -> tuple[str, ...]:
    return tuple(reading.marks.values_of("foreign_place"))

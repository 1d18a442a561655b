"""Which sort of talk a message is, once it is known to be no offer, plea or question."""

from awas_core.reading import Offer
from awas_core.triage.kinds import Sort, Talk


def sort_talk(reading: Offer) -> Talk:
    marks = reading.marks
    if "objection" in marks:
        return Talk(Sort.OBJECTION)
    if "thanks" in marks:
        return Talk(Sort.THANKS)
    return Talk(Sort.OTHER)

"""Which sort of talk a message is, once it is known to be no offer, plea or question."""

from awas_core.reading import Offer
from awas_core.triage.kinds import Sort, Talk

_MOST_BESIDE_A_LINK = 6


def sort_talk(reading: Offer) -> Talk:
    marks = reading.marks
    if "link" in marks and len(reading.phrases) <= _MOST_BESIDE_A_LINK:
        return Talk(Sort.LINK_ONLY)
    if "objection" in marks:
        return Talk(Sort.OBJECTION)
    if "thanks" in marks:
        return Talk(Sort.THANKS)
    return Talk(Sort.NOT_A_JOB if "sale" in marks else Sort.OTHER)

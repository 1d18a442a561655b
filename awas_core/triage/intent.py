"""What the sender wants of us."""

from enum import StrEnum


class Intent(StrEnum):
    """The labels of the head `intent`."""

    PLEA = "plea"
    QUESTION = "question"
    GREETING = "greeting"
    THANKS = "thanks"
    OBJECTION = "objection"
    ERASE = "erase"
    OTHER = "other"
    """An ad, a part of one, news or talk. The heads `kind` and `part` tell those apart."""


ROUTE = "route"
"""The label of the head `topic` for every country's route. The lexicon finds the country."""
OUTSIDE = "outside"
"""Its label for a question that no prepared answer fits."""

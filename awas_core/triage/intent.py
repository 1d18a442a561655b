"""What the sender wants of us."""

from enum import StrEnum

from awas_core.classifier import Opinion
from awas_core.reading import Offer
from awas_core.reading.lexicon import Lexicon

ROUTE = "route"
"""The label of the head `topic` for every country's route. The lexicon finds the country."""
OUTSIDE = "outside"
"""Its label for a question that no prepared answer fits."""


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


class Utterance:
    """A reading, as something said to us. The heads `intent`, `need` and `topic` judge it."""

    def __init__(self, reading: Offer, lexicon: Lexicon) -> None:
        self.reading = reading
        self._features = lexicon.senses.features(reading.text, reading.phrases)
        self.intent = self.ask("intent")

    def ask(self, head: str) -> Opinion:
        return self.reading.classifier[head].classify(self._features)

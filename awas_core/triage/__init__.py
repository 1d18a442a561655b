"""What kind of message is this? One pure answer, for the door, the worker, the web and the CLI."""

from awas_core.triage.intent import Utterance
from awas_core.triage.kinds import (
    Context,
    JobOffer,
    Plea,
    PossiblePart,
    Question,
    Sort,
    Talk,
    Triaged,
    on_its_own,
)
from awas_core.triage.sorting import triage

__all__ = [
    "Context",
    "JobOffer",
    "Plea",
    "PossiblePart",
    "Question",
    "Sort",
    "Talk",
    "Triaged",
    "Utterance",
    "on_its_own",
    "triage",
]

"""Hears a call for help, and what the caller needs."""

from typing import get_args

from awas_core.case import Need
from awas_core.reading import Offer
from awas_core.reading.lexicon import Lexicon
from awas_core.triage.intent import Intent, Utterance
from awas_core.triage.kinds import Context, Plea

# Help that nobody needed costs little in private. Unasked, it gets the bot removed from the group.
_ASKED = 0.3
_ASKED_OF_AN_OFFER = 0.5
_UNASKED = 0.75
_ABOUT_OUR_WORK = ("work_abroad", "job_talk", "go_between", "passport")
# A second need is met too, if it is nearly as likely as the first.
_NEARLY = 0.5


def hear_plea(said: Utterance, context: Context) -> Plea | None:
    if said.intent[Intent.PLEA] <= _odds_needed(said, context):
        return None
    return Plea(_needs(said), said.countries)


def _odds_needed(said: Utterance, context: Context) -> float:
    if context.addressed:
        return _ASKED_OF_AN_OFFER if said.reading.kind.is_live else _ASKED
    is_ours = context.has_case or said.countries or said.reading.marks.has(_ABOUT_OUR_WORK)
    return _UNASKED if is_ours else 1


def _needs(said: Utterance) -> tuple[Need, ...]:
    opinion = said.ask("need")
    least = opinion[opinion.label] * _NEARLY
    needs = tuple(need for need in get_args(Need) if opinion[need] >= least)
    return tuple(need for need in needs if need != "cry") or needs


def plea_in(reading: Offer, lexicon: Lexicon) -> Plea | None:
    """What `triage` would hear, were the text sent to us in private."""
    if reading.kind.is_only_an_ad:  # Listening takes a fifth of a check's time.
        return None
    return hear_plea(Utterance(reading, lexicon), Context(addressed=True))

"""Hears a call for help, and what the caller needs."""

from typing import get_args

from awas_core.case import Need
from awas_core.reading import Offer
from awas_core.reading.lexicon import Lexicon
from awas_core.triage.intent import Intent, Utterance
from awas_core.triage.kinds import Context, Plea

# Help that nobody needed costs little in private. Unasked, it gets the bot removed from the group.
_ASKED = 0.22
_ASKED_THOUGH_AN_OFFER = 0.4
_MORE_LIKELY_THAN_NOT = 0.5
_UNASKED = 0.8
_BESIDE_AN_AD = 0.85
_OF_WORK_ABROAD = ("abroad", "go_between", "agent", "passport", "boss", "work")
# A second need is met too, if it is nearly as likely as the first.
_NEARLY = 0.5
_MAY_DESPAIR = 0.2
# These would contradict another need, or add nothing to it.
_ONLY_IF_FIRST: tuple[Need, ...] = ("leaving", "travelling", "cry")


def hear_plea(said: Utterance, context: Context) -> Plea | None:
    is_plea = _is_a_plea(said, context) if context.addressed else _is_a_clear_call(said, context)
    if is_plea:
        return Plea(_needs(said), said.countries or (("ID",) if said.is_at_home else ()))
    # The many words of a pasted ad would drown "my sister took this one, and has vanished".
    for remark in said.remarks() if context.addressed and said.reading.is_offer else ():
        if remark.intent[Intent.PLEA] > _BESIDE_AN_AD and (needs := _needs(remark)) != ("cry",):
            return Plea(needs, remark.countries or said.countries)
    return None


def plea_in(reading: Offer, lexicon: Lexicon) -> Plea | None:
    """What `triage` would hear, were the text sent to us in private."""
    if reading.kind.is_only_an_ad:  # Listening takes a fifth of a check's time.
        return None
    return hear_plea(Utterance(reading, lexicon), Context(addressed=True))


def _is_a_plea(said: Utterance, context: Context) -> bool:
    """Short of even odds it yields to any likelier intent, and to a term of the chat's offer."""
    odds = said.intent[Intent.PLEA]
    if odds > _MORE_LIKELY_THAN_NOT:
        return True
    least = _ASKED_THOUGH_AN_OFFER if said.reading.kind.is_live else _ASKED
    rivals = (said.intent[intent] for intent in Intent if intent not in (Intent.PLEA, Intent.OTHER))
    if odds <= max(least, *rivals) or (context.has_case and said.reads_as_a_term):
        return False
    return _needs(said) != ("travelling",)  # A journey alone is too little to guess at danger.


def _is_a_clear_call(said: Utterance, context: Context) -> bool:
    """It must speak of work or of another country, or be a few words after the chat's case."""
    is_ours = (
        (context.has_case and said.is_brief)
        or said.countries
        or said.reading.marks.has(_OF_WORK_ABROAD)
    )
    if said.reading.kind.is_only_an_ad:
        return False
    return bool(is_ours) and said.intent[Intent.PLEA] > _UNASKED


def _needs(said: Utterance) -> tuple[Need, ...]:
    odds = said.ask("need")
    despairs = odds["despair"] > _MAY_DESPAIR
    # Condolences on a guess would tell a family that someone has died.
    if despairs or odds["dead"] < _MORE_LIKELY_THAN_NOT:
        odds["dead"] = 0
    first = odds.label
    return tuple(
        need
        for need in get_args(Need)
        if need == first
        or (need == "despair" and despairs)
        or (need not in _ONLY_IF_FIRST and odds[need] >= odds[first] * _NEARLY)
    )

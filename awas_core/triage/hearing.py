"""Hears a call for help, and what the caller needs."""

from typing import get_args

from awas_core.case import Need
from awas_core.reading import Offer
from awas_core.reading.lexicon import Lexicon
from awas_core.reading.places import HOME
from awas_core.triage.intent import ANOTHER, Intent, Utterance
from awas_core.triage.kinds import Context, Plea

# Help that nobody needed costs little in private. Unasked, it gets the bot removed from the group.
_ASKED, _ASKED_OF_ANYTHING = 0.18, 0.3
_ASKED_THOUGH_AN_OFFER = 0.4
_MORE_LIKELY_THAN_NOT = 0.5
_UNASKED_IF_GRAVE, _UNASKED, _UNASKED_OF_HARM, _NO_DOUBT = 0.5, 0.8, 0.9, 0.97
_BY_ITSELF, _BESIDE_AN_AD, _IN_A_LONG_STORY = 0.8, 0.7, 0.08
_OF_WORK_ABROAD = ("abroad", "go_between", "agent", "passport", "boss", "work")
_OF_A_COMPOUND = ("compound_country", "compound_town")
_OF_THE_PRESS = frozenset(("press",))
_OF_SOMEONE = frozenset(("self", "kin", "friend", "third", "begs", "here"))
_OF_MIGRANTS = frozenset(("master", "broker", "migrant", "state", "ship", "promised"))
_OF_ONES_OWN = frozenset(("self", "kin", "friend", "begs", "already", "still"))
_OF_AN_OFFER = frozenset(("offered", "promised"))
_OF_VIOLENCE = frozenset(("confined", "hurt", "ransom"))
_OF_HARM = _OF_VIOLENCE | {"fled", "unpaid", "cheated", "menaced", "ending_it", "afraid"}
_OF_BEING_CUT_OFF = frozenset(("taken", "barred", "silent", "no_way_out"))
_OF_ILLNESS = frozenset(("ill", "dead"))
_OF_TROUBLE = _OF_HARM.union(
    _OF_BEING_CUT_OFF | _OF_ILLNESS,
    ("turned_out", "gave", "device", "going", "very_soon", "port", "arrived", "begs"),
)
# A second need is met too, if it is nearly as likely as the first.
_NEARLY = 0.5
_MAY_DESPAIR, _HAS_DIED = 0.2, 0.55
# These would contradict another need, or add nothing to it.
_ONLY_IF_FIRST: tuple[Need, ...] = ("leaving", "travelling", "cry")


def hear_plea(said: Utterance, context: Context) -> Plea | None:
    is_plea = _is_a_plea(said, context) if context.addressed else _is_a_clear_call(said, context)
    if is_plea:
        return Plea(_needs(said), said.countries or ((HOME,) if said.is_at_home else ()))
    is_heeded = said.reading.is_offer if context.addressed else said.reading.kind.is_live
    return _beside_an_ad(said, context) if is_heeded else None


def _beside_an_ad(said: Utterance, context: Context) -> Plea | None:
    """The many words of a pasted ad would drown "my sister took this one, and has vanished"."""
    # Taken for part of the ad, a plan to escape would be kept, and shown on the case's page.
    plight = said.plight
    least = _BY_ITSELF if said.reading.kind.reads_as_lawful else _MORE_LIKELY_THAN_NOT
    if plight and plight.intent[Intent.PLEA] > least:
        return Plea(_needs(plight), plight.countries or said.countries)
    for remark in said.remarks() if context.addressed else ():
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
    if said.reading.is_offer and said.speaks_of(_OF_AN_OFFER) and not said.speaks_of(_OF_ONES_OWN):
        return odds > _BY_ITSELF  # A stranger's story of an offer is sent for its verdict.
    if odds > _MORE_LIKELY_THAN_NOT:
        return True
    if odds > _IN_A_LONG_STORY and not said.is_brief and _tells_of_a_plight(said):
        return True
    is_ours = context.has_case or _is_of_work_abroad(said) or said.speaks_of(_OF_HARM)
    least = _ASKED if is_ours and said.speaks_of(_OF_TROUBLE) else _ASKED_OF_ANYTHING
    if said.reading.kind.is_live:
        least = _ASKED_THOUGH_AN_OFFER
    rivals = (said.intent[intent] for intent in Intent if intent not in (Intent.PLEA, Intent.OTHER))
    if odds <= max(least, *rivals):
        return False
    if context.has_case and said.reads_as_a_term and not said.speaks_of(_OF_VIOLENCE):
        return False
    # A journey alone is too little to guess at danger, unless it may be to the chat's offer.
    return (context.has_case and odds > _ASKED_OF_ANYTHING) or _needs(said) != ("travelling",)


def _tells_of_a_plight(said: Utterance) -> bool:
    """One sentence may hold the danger, and the rest only how the family has tried for help."""
    plight = said.plight
    return plight is not None and plight.intent[Intent.PLEA] > _BY_ITSELF


def _is_a_clear_call(said: Utterance, context: Context) -> bool:
    """It must speak of work abroad or of harm, or be a few words after the chat's case."""
    if said.reading.kind.is_only_an_ad:
        return False
    if context.has_case and said.is_brief:
        # A bare "he" is whoever had the offer, and at the airport he can still be stopped.
        is_leaving = said.speaks_of(frozenset(("third",))) and said.speaks_of(frozenset(("port",)))
        return said.intent[Intent.PLEA] > (_UNASKED_IF_GRAVE if is_leaving else _UNASKED)
    least = _odds_to_interrupt(said)
    return least is not None and said.intent[Intent.PLEA] > least and not said.is_set_as_news


def _odds_to_interrupt(said: Utterance) -> float | None:
    """The graver it would be, the less sure we need be. None for most of what a family says."""
    marks, is_of_work = said.reading.marks, _is_of_work_abroad(said)
    if said.speaks_of(_OF_SOMEONE) and (said.countries or "abroad" in marks):
        is_grave = marks.has(_OF_A_COMPOUND) or said.speaks_of(_OF_VIOLENCE)
        # An offer must still get its STOP, and news is full of such words.
        if is_grave and not (said.reading.kind.is_live or said.speaks_of(_OF_THE_PRESS)):
            return _UNASKED_IF_GRAVE
        if said.speaks_of(_OF_HARM | _OF_BEING_CUT_OFF):
            return _UNASKED
    if said.speaks_of(_OF_TROUBLE if is_of_work else _OF_HARM):
        return _UNASKED_OF_HARM
    if is_of_work:
        return _NO_DOUBT
    is_cut_off = said.speaks_of(ANOTHER) and said.speaks_of(_OF_BEING_CUT_OFF)
    # "Father is dying, come home" is the family's own affair.
    return _NO_DOUBT if is_cut_off and not said.speaks_of(_OF_ILLNESS) else None


def _is_of_work_abroad(said: Utterance) -> bool:
    marks = said.reading.marks
    return bool(said.countries) or marks.has(_OF_WORK_ABROAD) or said.speaks_of(_OF_MIGRANTS)


def _needs(said: Utterance) -> tuple[Need, ...]:
    odds = said.ask("need")
    despairs = odds["despair"] > _MAY_DESPAIR
    # Condolences on a guess would tell a family that someone has died.
    if despairs or odds["dead"] < _HAS_DIED:
        odds["dead"] = 0
    first = odds.label
    return tuple(
        need
        for need in get_args(Need)
        if need == first
        or (need == "despair" and despairs)
        or (need not in _ONLY_IF_FIRST and odds[need] >= odds[first] * _NEARLY)
    )

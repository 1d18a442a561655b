"""Someone needs help. It comes before all else, and makes no case, page, code or search."""

from collections.abc import Sequence
from typing import get_args

from awas_core.blocks import paragraphs
from awas_core.case import Case, Frozen, Listing, Need, Verdict
from awas_core.message import answer, help_message
from awas_core.message.hotlines import help_forms
from awas_core.parts import Piece, extend
from awas_core.reading.places import HOME
from awas_core.triage import Context, JobOffer, PossiblePart, Question, Triaged, on_its_own
from awas_core.triage.kinds import CaseTopic
from bot.casework import counts
from bot.conversation import filing, handover, subject
from bot.conversation.turn import Turn
from bot.inbox.jobs import CallForHelp, Received

_REMEMBERED_SECONDS = 86_400
_FRESH_SECONDS = 30 * 60
_BEFORE_LEAVING = {"paid", "documents", "leaving"}
_IN_DANGER = {"held", "ransom", "missing", "escaped"}
_OF_SETTING_OUT = (Question("find-lawful-job"), Question("going-anyway"))
_SUPERSEDED = ("leaving", "travelling", "cry")


class Trouble(Frozen):
    """All that is remembered of a plea, so that the next line need not name the country again."""

    needs: tuple[Need, ...]
    countries: tuple[str, ...]
    at: float


def key(turn: Turn) -> str:
    return turn.member_key("trouble")


async def hear(turn: Turn, call: CallForHelp) -> None:
    if call.otherwise and not (await context_of(turn, call.otherwise)).has_case:
        turn.start(call.otherwise)  # Its ad may still be waiting in the chat's own lane.
    elif turn.may_speak:
        await give_help(turn, call.needs, call.countries)


async def give_help(
    turn: Turn, needs: Sequence[Need], countries: Sequence[str], note: str | None = "ring-them"
) -> None:
    """If the story brings nothing new, `note` and two numbers take the place of the whole."""
    earlier, is_going_on = await _latest(turn), await is_fresh(turn)
    if earlier and (is_going_on or tuple(needs) == ("cry",)):
        needs = _together(earlier.needs, needs)
    filed = await filing.current(turn)
    if filed and not earlier and _is_a_lawful_journey(filed.case, needs, countries):
        turn.say(turn.phrase("lawful-journey"), case_id=filed.id)
        return
    if not countries and earlier and (is_going_on or earlier.countries != (HOME,)):
        countries = earlier.countries
    if not countries and filed:
        countries = filed.case.summary.countries
    trouble = Trouble(needs=tuple(needs), countries=tuple(countries), at=turn.origin.received_at)
    turn.memory.seal(key(turn), trouble, _REMEMBERED_SECONDS, turn.member_owner)
    turn.urgency = "help"
    await _count(turn, countries)
    offer = await handover.offer(turn, needs, countries)
    ending = turn.notice() + offer.message if offer.message else turn.operator()
    is_same = earlier and (earlier.needs, earlier.countries) == (trouble.needs, trouble.countries)
    if note and is_going_on and is_same and needs[0] != "despair":
        *_, (_, numbers, *_) = help_forms(turn.book, turn.language, needs, countries, None)
        said = (*paragraphs(f"🆘 {turn.words(f'chat-{note}')}"), numbers, *ending)
    else:
        said = help_message(turn.book, turn.language, needs, countries, offer=ending)
    turn.say(said, buttons=offer.buttons)


async def give_help_again(
    turn: Turn, countries: Sequence[str], note: str | None = "ring-them"
) -> None:
    await give_help(turn, ("cry",), countries, note)


def _is_a_lawful_journey(case: Case, needs: Sequence[Need], countries: Sequence[str]) -> bool:
    """Leaving is no emergency if it is for a licensed agency's job in which we found nothing."""
    return (
        set(needs) <= {"leaving", "travelling"}
        and set(countries) <= set(case.summary.countries)
        and case.verdict is Verdict.NO_RED_FLAGS
        and any(lookup.outcome is Listing.ACTIVE for lookup in case.lookups)
    )


def _together(earlier: Sequence[Need], now: Sequence[Need]) -> list[Need]:
    """A held son still comes first when the next line is about the money sent."""
    both = [need for need in get_args(Need) if need in {*earlier, *now}]
    return [need for need in both if need not in _SUPERSEDED] or both[:1]


async def context_of(turn: Turn, message: Received) -> Context:
    """An earlier plea gives a few words their meaning, just as a case does."""
    has_case = await filing.has_case(turn, is_addressed=message.is_addressed)
    return Context(message.is_addressed, has_case or await is_fresh(turn))


async def is_fresh(turn: Turn) -> bool:
    """The sender was given help a moment ago, and no offer has been checked since."""
    trouble = await _latest(turn)
    return bool(trouble and turn.origin.received_at - trouble.at <= _FRESH_SECONDS)


async def is_in_danger(turn: Turn) -> bool:
    """Then talk of money is no prize draw, and a vague question is not about finding work."""
    trouble = await _latest(turn)
    return bool(trouble and _IN_DANGER.intersection(trouble.needs)) and await is_fresh(turn)


async def goes_on(turn: Turn, message: Received, triaged: Triaged) -> bool:
    """The rest of the story is more of the plea, however much it reads like a job's terms."""
    if message.forwarded or message.insists or message.steps or not await is_fresh(turn):
        return False
    trouble = await _latest(turn)
    if not trouble or await _can_still_be_warned(turn, trouble, message, triaged):
        return False
    asked = on_its_own(triaged)
    has_not_left = set(trouble.needs) <= _BEFORE_LEAVING
    if asked == Question("is-it-safe") and has_not_left and await filing.current(turn):
        return False  # The verdict may yet keep someone at home.
    if isinstance(asked, Question) and asked.topic in get_args(CaseTopic):
        await give_help_again(
            turn, asked.countries, None if asked.topic == "what-next" else "ring-them"
        )
        return True
    if asked in _OF_SETTING_OUT and await is_in_danger(turn):
        await give_help_again(turn, ())
        return True
    is_of_a_job = (await subject.latest(turn)).at > trouble.at and trouble.needs == ("cry",)
    if asked == Question("cost") and not is_of_a_job:  # Of getting help.
        if "dead" in trouble.needs:
            turn.say(answer("death", turn.book, turn.language))
        else:
            await give_help_again(turn, (), "no-money")
        return True
    match triaged:
        case PossiblePart(otherwise=Question(topic=str())) | JobOffer(is_live=True):
            return False
        case JobOffer() | PossiblePart():
            named = (fact.partition(":") for fact in triaged.facts)
            countries = [value for kind, _, value in named if kind == "destination" and value]
        case Question(topic=None):
            countries = list(triaged.countries)
        case _:
            return False
    if message.is_addressed:
        await give_help_again(turn, countries)
    return True


async def _can_still_be_warned(
    turn: Turn, trouble: Trouble, message: Received, triaged: Triaged
) -> bool:
    """Nobody has left yet, and the recruiter's next term turns the verdict to STOP."""
    filed = await filing.current(turn)
    if not (filed and isinstance(triaged, PossiblePart) and triaged.is_likely):
        return False
    if filed.case.verdict is Verdict.STOP or not set(trouble.needs) <= _BEFORE_LEAVING:
        return False
    piece = Piece(source="relayed", text=message.text)
    return extend(filed.case, piece, turn.book).verdict is Verdict.STOP


async def _count(turn: Turn, countries: Sequence[str]) -> None:
    """A chat counts once a day, however many lines its story takes."""
    if not await turn.memory.recall(helped := turn.chat_key("helped")):
        turn.memory.keep(helped, "1", _REMEMBERED_SECONDS)
        counts.help_request(turn.memory.change, turn.origin.channel, countries)


async def _latest(turn: Turn) -> Trouble | None:
    trouble = await turn.memory.unseal(Trouble, key(turn))
    since_case = await filing.age(turn, filing.latest_key(turn))
    return trouble if trouble and turn.origin.received_at - trouble.at <= since_case else None

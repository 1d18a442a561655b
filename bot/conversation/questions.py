"""Questions put to the bot, answered with prepared text. There is no open chat."""

from awas_core import clock
from awas_core import message as wording
from awas_core.case import Listing, Verdict
from awas_core.classifier.features import words_of
from awas_core.reading.senses import country_of
from awas_core.triage import Question, Utterance
from bot.conversation import filing, objections, subject, verdicts
from bot.conversation.filing import Filed
from bot.conversation.subject import Subject
from bot.conversation.turn import Turn
from bot.inbox.jobs import Command, Received
from bot.store.cases import CODE, code_in

_JUST_NOW_SECONDS = 10 * 60


async def answer(turn: Turn, message: Received, question: Question) -> None:
    book, language, topic = turn.book, turn.language, question.topic
    filed = await filing.current(turn, message.quote.message_id)
    if filed and topic in ("is-it-safe", "what-next"):
        filed = await _offer_meant(turn, message, question, filed)
    spoken_of = await subject.latest(turn)
    if question.countries:
        subject.note(turn, Subject(countries=question.countries))
    elif topic == "is-it-safe" and spoken_of.is_no_job and not message.quote.is_verdict:
        turn.say(wording.no_verdict("not_a_job", book, language) + turn.phrase("what-else"))
        return
    if topic == "is-it-safe":
        # With a country or a company that is not the case's, it is not about the case.
        known = filed.case.summary.countries if filed else ()
        if question.countries and set(question.countries).isdisjoint(known):
            topic = "find-lawful-job"
        elif not filed and _looks_up(turn, question):
            return
    if filed and filed.progress.is_pending and topic in (None, "is-it-safe", "what-next"):
        turn.tell("still-checking")
    elif filed and topic == "is-it-safe":
        verdicts.say_about(turn, filed, wording.verdict_again(filed.case, book, language))
    elif filed and topic == "what-next":
        turn.say(wording.next_step(filed.case, book, language), case_id=filed.id)
    elif topic in ("is-it-safe", "what-next"):
        turn.say(turn.phrase("no-case") + turn.phrase("what-else"))
    elif topic is None:
        hint = turn.phrase("about-the-case") if filed else ()
        cannot = wording.answer(None, book, language)
        turn.say(cannot + turn.operator() + hint + turn.phrase("what-else"))
    elif not (topic == "check-agency" and _looks_up(turn, question)):
        of_case = filed.case.summary.countries if filed else ()
        countries = question.countries or spoken_of.countries or of_case
        prepared = wording.answer(topic, book, language, countries)
        if topic == "agency-complaint":
            code = code_in(message.text) if CODE.search(message.text) else ""
            about = await objections.elsewhere(turn, code, message.quote) or filed
            key = await objections.keep(turn, about, message.text)
            noted = turn.phrase("objection-noted") if key else ()
            await objections.acknowledge(turn, noted + prepared + turn.operator(), key)
        else:
            named = question.countries or spoken_of.countries
            subject.note(turn, Subject(countries=named, topic=topic))
            is_said = _has_just_had(turn, spoken_of, topic) and not question.countries
            turn.say(turn.phrase("no-more-on-it") if is_said else prepared)


def _has_just_had(turn: Turn, spoken_of: Subject, topic: str) -> bool:
    """A question on a detail gets the lawful route for want of better, but not over and over."""
    is_recent = turn.origin.received_at - spoken_of.at <= _JUST_NOW_SECONDS
    return is_recent and topic == spoken_of.topic == "find-lawful-job"


async def what_about(turn: Turn, message: Received, said: Utterance) -> Question | None:
    """ "And Korea?" asks the last question again, of another country."""
    if not (message.is_addressed and (topic := (await subject.latest(turn)).topic)):
        return None
    phrases = said.reading.phrases
    countries = tuple(filter(None, map(country_of, phrases)))
    fillers = turn.words("what-about-words").split()
    says_no_more = all(country_of(phrase) or phrase.words in fillers for phrase in phrases)
    return Question(topic, countries) if countries and says_no_more else None


async def for_the_recruiter(turn: Turn, command: Command) -> None:
    """In a message of their own, so that it can be forwarded as it is."""
    if filed := await _case_meant(turn, command):
        is_stop = filed.case.verdict is Verdict.STOP
        asked = () if is_stop else wording.questions(filed.case, turn.book, turn.language)
        turn.say(asked or wording.next_step(filed.case, turn.book, turn.language), case_id=filed.id)


async def route(turn: Turn, command: Command) -> None:
    filed = await filing.current(turn, command.quote.message_id)
    if filed:
        turn.say(wording.lawful_route(filed.case, turn.book, turn.language))
    else:
        turn.say(wording.answer("find-lawful-job", turn.book, turn.language))


async def _offer_meant(turn: Turn, message: Received, question: Question, latest: Filed) -> Filed:
    """To a question on "the Cambodia one", a later ad's verdict would be false comfort."""
    said = " ".join(words_of(message.text))
    is_first, is_previous = (
        any(name in said for name in turn.words(f"offer-words.{which}").split(", "))
        for which in ("first", "previous")
    )
    if not (question.countries or is_first or is_previous):
        return latest
    since = clock.now().timestamp() - filing.WEEK
    cases = await filing.back_from(turn, latest)
    told = [it for it in cases if it.progress.told and it.case.checked_at.timestamp() > since]
    if question.countries:
        told = [it for it in told if set(question.countries) & set(it.case.summary.countries)][:1]
    return (told if is_first else told[:2])[-1] if told else latest


async def _case_meant(turn: Turn, command: Command) -> Filed | None:
    if not (filed := await filing.current(turn, command.quote.message_id)):
        turn.say(turn.phrase("no-case") + turn.phrase("what-else"))
    return filed


def _looks_up(turn: Turn, question: Question) -> bool:
    """ "Is PT Maju Jaya licensed?" gets the register's word, and then how to check further."""
    book, language = turn.book, turn.language
    lookup = book.register.look_up(question.companies[0]) if question.companies else None
    if not lookup or lookup.outcome is Listing.NO_NAME:
        return False
    turn.say(
        wording.agency(lookup, book, language) + wording.answer("check-agency", book, language)
    )
    return True

"""Whether a command word is meant as one, and the job that it makes."""

from itertools import dropwhile

from awas_core.case import Lookup, RedactedText
from awas_core.rulebook import Rulebook
from awas_core.triage import Context, JobOffer, Plea, PossiblePart, Triaged, triage
from bot.channels.base import Incoming
from bot.inbox.jobs import UNCLEAR, Command
from bot.intake.command_words import Typed
from bot.intake.envelope import is_addressed, origin_of, quote_of
from bot.intake.messages import redacted

_LONGEST_NOTE = 1000
_WORDS_IN_A_NAME = 6
_WORDS_IN_A_QUESTION = 3

# Said alone in a family group, these can only be meant for the bot.
_UNMISTAKABLE = ("contacts", "privacy")
# Said alone in a family group, these are for the bot if it has only just spoken.
_IN_ANSWER = ("why", "more")


def is_meant(event: Incoming, typed: Typed, triaged: Triaged, book: Rulebook) -> bool:
    """Command words are everyday words, so the rest of the message must fit the command."""
    if isinstance(triaged, Plea) and not typed.argument:
        if typed.is_alone:  # "Help!" is a cry, and "/help" is not.
            return not (typed.is_plain and typed.name == "help") and _may_stand_alone(event, typed)
        return typed.name == "erase" and not typed.is_plain
    if not typed.is_plain:
        return True
    if typed.argument:
        return typed.name != "erase" or is_addressed(event)
    if typed.is_alone:
        return _may_stand_alone(event, typed)
    return is_addressed(event) and _fits(event, typed, triaged, book)


def job_for(event: Incoming, typed: Typed, book: Rulebook) -> Command:
    is_certain = is_addressed(event) or bool(typed.argument) or typed.name not in _IN_ANSWER
    details: dict[str, object] = {}
    match typed.name:
        case "agency":
            details["lookup"] = _look_up(_less_its_lead(typed.rest, book), book)
            if typed.is_plain and not typed.is_alone:
                details["text"] = redacted(event.text, book)
        case "report":
            details["note"] = RedactedText(redacted(typed.rest, book)[:_LONGEST_NOTE])
            details["text"] = _missed_ad(event, book)
        case "erase" if not (typed.argument or typed.is_alone):
            details["argument"] = UNCLEAR
    return Command(
        origin=origin_of(event, asked=is_certain),
        quote=quote_of(event),
        name=typed.name,
        argument=typed.argument,
        page=typed.page,
        button_id=event.button_id,
    ).model_copy(update=details)


def _may_stand_alone(event: Incoming, typed: Typed) -> bool:
    is_in_answer = typed.name in _IN_ANSWER and not event.quoted
    return is_addressed(event) or typed.name in _UNMISTAKABLE or is_in_answer


def _fits(event: Incoming, typed: Typed, triaged: Triaged, book: Rulebook) -> bool:
    words = len(typed.rest.split())
    if typed.name == "agency":  # "pt maju jaya", but not "PT Maju Jaya membuka lowongan..."
        if (name := _less_its_lead(typed.rest, book)) != typed.rest:
            return bool(book.register.look_up(name).listed_as)  # Or it is "PT nya ga jelas".
        return words <= _WORDS_IN_A_NAME and _is_only_a_name(typed.rest, triaged, book)
    if isinstance(triaged, JobOffer):
        return False
    match typed.name:
        case "report":  # "salah, ini resmi", but not "salah satu teman saya..."
            return typed.is_set_off or bool(event.quoted and event.quoted.from_bot)
        case "why" | "contacts" | "help":  # "kenapa begitu?", but not "kenapa paspor ditahan?"
            return words <= _WORDS_IN_A_QUESTION and not isinstance(triaged, PossiblePart)
    return False


def _less_its_lead(rest: str, book: Rulebook) -> str:
    """In "PT nya namanya PT Maju Jaya", the first "PT" starts no name."""
    leads, words = book.words("id")("agency-lead-words").split(), rest.split()
    if not words or words[0].lower().strip("-:,") != leads[0]:
        return rest
    return " ".join(dropwhile(lambda word: word.lower().strip("-:,.") in leads, words))


def _is_only_a_name(name: str, triaged: Triaged, book: Rulebook) -> bool:
    """Agencies have words such as "Visa" or "Taiwan" in their names, so the register has a say."""
    facts = triaged.facts if isinstance(triaged, JobOffer | PossiblePart) else ()
    if any(fact in ("hiring", "role") for fact in facts):
        return False
    lookup = book.register.look_up(name)
    says_more = "?" in name or any(not fact.startswith("organisation") for fact in facts)
    return bool(lookup.listed_as or lookup.fitting) or not says_more


def _missed_ad(event: Incoming, book: Rulebook) -> RedactedText:
    quoted = event.quoted.text if event.quoted and not event.quoted.from_bot else ""
    is_ad = quoted and isinstance(triage(quoted, Context(), book), JobOffer | PossiblePart)
    return redacted(quoted if is_ad else "", book)


def _look_up(name: str, book: Rulebook) -> Lookup | None:
    """The register sees the name as typed, since some agencies are named after people."""
    if not (shown := redacted(name, book)):
        return None
    lookup = book.register.look_up(name)
    return lookup.model_copy(update={"name": lookup.name and shown})

"""What to ask the recruiter, and what the offer still leaves open."""

from awas_core.blocks import Block, Message
from awas_core.case import Case, Listing, Topic
from awas_core.message.advice import situation
from awas_core.message.papers import paper_questions
from awas_core.message.quoting import lines
from awas_core.rulebook import Rulebook
from awas_core.words import Language, Words

FEWEST_QUESTIONS = 2
_MOST_QUESTIONS = 3
_ALWAYS_WORTH_ASKING = ("ask-contract", "ask-address")


def questions(case: Case, book: Rulebook, lang: Language) -> Message:
    """In the family's voice and with no word of a verdict, to be forwarded as it is."""
    words = book.words(lang)
    if asked := open_questions(case, book, lang):
        return (lines(question_list(words("ask.greeting"), asked), words("ask.thanks")),)
    return ()


def open_questions(case: Case, book: Rulebook, lang: Language) -> list[str]:
    """Two or three: first what the findings call for, then what the ad leaves unsaid."""
    if situation(case, book).endswith(("install", "task")):
        return []  # Talking on is how they get the code, or the deposit.
    words = book.words(lang)
    asked = unanswered(case, words)
    spare = (words(key) for key in _ALWAYS_WORTH_ASKING)
    return list(dict.fromkeys([*asked, *spare]))[: max(FEWEST_QUESTIONS, len(asked))]


def unanswered(case: Case, words: Words) -> list[str]:
    keys = [f"rule-{finding.rule}.ask" for finding in case.findings]
    keys += [f"ask-{topic}" for topic in unstated(case)]
    asked = [*paper_questions(case, words), *(words(key) for key in keys if key in words)]
    return list(dict.fromkeys(asked))[:_MOST_QUESTIONS]


def unstated(case: Case) -> list[Topic]:
    """A company that we looked for in the register has been named as the agency, found or not."""
    is_named = any(it.listed_as or it.outcome is Listing.NOT_LISTED for it in case.lookups)
    return [topic for topic in case.summary.unstated if not (is_named and topic == "agency")]


def question_list(title: str, asked: list[str]) -> Block:
    return lines(title, *(f"• {question}" for question in asked))


def still_unstated(case: Case, words: Words) -> str:
    topics = [words(f"ask-{topic}.topic") for topic in unstated(case)[:_MOST_QUESTIONS]]
    return words("unstated", topics=", ".join(topics)) if topics else ""

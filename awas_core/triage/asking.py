"""Hears a question put to the bot, and finds its topic."""

from typing import cast, get_args

from awas_core.rulebook.guide import Guide
from awas_core.topics import QuestionTopic
from awas_core.triage.intent import OUTSIDE, ROUTE, Intent, Utterance
from awas_core.triage.kinds import CaseTopic, Context, Question

_ASKS = 0.4
_ASKS_THOUGH_AN_OFFER = 0.6
_ON_A_TOPIC = 0.2
# Beside an offer, these ask for its verdict.
_ABOUT_AN_OFFER = (None, *get_args(CaseTopic))


def hear_question(said: Utterance, context: Context, guide: Guide) -> Question | None:
    if not context.addressed:
        return None
    reading, intent = said.reading, said.intent
    if intent[Intent.QUESTION] < (_ASKS_THOUGH_AN_OFFER if reading.kind.is_live else _ASKS):
        only_has_the_mark = "?" in reading.text and intent.label == Intent.OTHER
        return (
            Question(None, reading.countries)
            if only_has_the_mark and not reading.is_offer
            else None
        )
    topic = _topic(said, guide)
    if reading.kind.can_be_cleared and topic in _ABOUT_AN_OFFER:
        return None
    return Question(topic, reading.countries)


def _topic(said: Utterance, guide: Guide) -> QuestionTopic | CaseTopic | None:
    opinion = said.ask("topic")
    if opinion.label == OUTSIDE or opinion[opinion.label] < _ON_A_TOPIC:
        return None
    if opinion.label == ROUTE:
        return _route(said.reading.countries, guide)
    return cast("QuestionTopic | CaseTopic", opinion.label)


def _route(countries: tuple[str, ...], guide: Guide) -> QuestionTopic:
    routes = [answer for answer in guide.answers.values() if answer.topic.startswith(ROUTE)]
    fitting = (r.topic for country in countries for r in routes if country in r.countries)
    return next(fitting, "find-lawful-job")

"""Hears a question put to the bot, and finds its topic."""

from typing import cast, get_args

from awas_core.rulebook.guide import Guide
from awas_core.topics import QuestionTopic
from awas_core.triage.intent import OUTSIDE, Intent, Utterance
from awas_core.triage.kinds import CaseTopic, Context, Question

_ASKS = 0.25
_ASKS_THOUGH_AN_OFFER = 0.5
_MAY_ASK, _CLEARLY = 0.03, 0.7
_ASKING = frozenset(("how", "how_much", "where", "what", "whether", "inquires", "verify", "not"))
_ON_A_TOPIC, _ONE_ROUTE = 0.2, 0.5
# Most of what is put to this bot is about work, whatever share of the cases is not.
_OUTSIDE_COUNTS = 0.4
_ANY_ROUTE: QuestionTopic = "find-lawful-job"
_SEA_ROUTE: QuestionTopic = "route-crew"
# Beside an offer, these ask for its verdict.
_ABOUT_AN_OFFER = (None, *get_args(CaseTopic))


def hear_question(said: Utterance, context: Context, guide: Guide) -> Question | None:
    if not context.addressed:
        return None
    kind = said.reading.kind
    if said.intent.label not in (Intent.QUESTION, Intent.OTHER, Intent.PLEA):
        return None
    is_a_term = kind.is_live or (context.has_case and said.reads_as_a_term)
    has_a_rival = is_a_term and not said.asks_yes_or_no
    if not (said.intent[Intent.QUESTION] >= _ASKS_THOUGH_AN_OFFER if has_a_rival else _asks(said)):
        only_has_the_mark = "?" in said.reading.text and not kind.is_offer
        return Question(None, said.countries) if only_has_the_mark else None
    topic = _topic(said, guide)
    if kind.can_be_cleared and topic in _ABOUT_AN_OFFER:
        return None
    return Question(topic, said.countries, said.reading.companies)


def _asks(said: Utterance) -> bool:
    """A few words give `intent` little to go by, so a clear topic makes up for its doubt."""
    odds = said.intent[Intent.QUESTION]
    if odds >= _ASKS:
        return True
    if odds < _MAY_ASK or said.reading.kind.can_be_cleared or not said.speaks_of(_ASKING):
        return False
    topics = said.ask("topic")
    return topics.label != OUTSIDE and topics[topics.label] > _CLEARLY


def _topic(said: Utterance, guide: Guide) -> QuestionTopic | CaseTopic | None:
    opinion = said.ask("topic")
    if opinion.label == "what-next" and not said.countries:
        return "what-next"  # Vague words give every route a little, and together they would win.
    # The head sees all countries as one, so it tells routes apart only by words such as "EPS".
    routes = [t for t in opinion if t == _ANY_ROUTE or (t.startswith("route-") and t != _SEA_ROUTE)]
    odds = {**opinion, max(routes, key=opinion.__getitem__): opinion.of(*routes)}
    odds[OUTSIDE] *= _OUTSIDE_COUNTS
    topic = max(odds, key=odds.__getitem__)
    if topic == OUTSIDE or odds[topic] < _ON_A_TOPIC:
        return None
    if topic in routes and (said.countries or opinion[topic] < _ONE_ROUTE):
        return _route_to(said.countries, guide)
    return cast("QuestionTopic | CaseTopic", topic)


def _route_to(countries: tuple[str, ...], guide: Guide) -> QuestionTopic:
    routes = [answer for answer in guide.answers.values() if answer.topic.startswith("route-")]
    return next((r.topic for code in countries for r in routes if code in r.countries), _ANY_ROUTE)

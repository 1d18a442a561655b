"""A model points at stretches of the ad. Code keeps those that are there, and are offered."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, model_validator

from awas_core.case import Case, Extracted, Finding, Frozen, RedactedText, Span
from awas_core.evidence import prompts
from awas_core.evidence.vocabulary import Vocabulary
from awas_core.evidence.wording import Wording, unescape, words
from awas_core.reading import Offer
from awas_core.reading.phrases import Scope
from awas_core.rulebook import Rule, Rulebook

_LONGEST_QUOTE = 160
_MOST_QUOTES = 3
_ABSTAIN = "none"
_FIELDS: dict[str, Literal["company", "destination", "job", "visa", "pay", "fee"]] = {
    "company": "company",
    "destination": "destination",
    "job": "job",
    "visa": "visa",
    "pay": "pay",
    "fees": "fee",
}
_TASK = """\
You read a job ad, usually in informal Indonesian. Copy short stretches of it letter for letter. \
Never translate, correct or explain. Where the ad is silent, give an empty list.
company: the full name of each employer or agency, never a person. destination: where the work \
is. job: the job title. visa: the visa or permit. pay: the wage. fees: what the applicant pays.
flags: each rule below that the ad plainly meets, with the words that meet it. Count only what \
the ad offers or demands, not what it denies or warns of. Most lawful ads meet no rule.
Rules:
"""

_Quotes = Annotated[
    list[str], BeforeValidator(lambda given: [given] if isinstance(given, str) else given or [])
]


class _Flag(BaseModel):
    rule: str
    quote: str


class Answer(BaseModel):
    company: _Quotes = []
    destination: _Quotes = []
    job: _Quotes = []
    visa: _Quotes = []
    pay: _Quotes = []
    fees: _Quotes = []
    flags: list[_Flag] | None = None

    @model_validator(mode="after")
    def _answers_something(self) -> Self:
        if not self.model_fields_set:
            raise ValueError("none of the fields is there")
        return self


class Pointers(Frozen):
    """An answer as offsets into the ad, so that no word of either is cached."""

    extracted: tuple[Extracted, ...] = ()
    flags: tuple[tuple[str, Span], ...] = ()


def open_rules(case: Case, offer: Offer, book: Rulebook, vocabulary: Vocabulary) -> dict[str, Rule]:
    """The rules that a model may point at: those that could apply here, and have not fired."""
    closed = {*vocabulary.rules_for_code_only, *(finding.rule for finding in case.findings)}
    return {
        name: rule
        for name, rule in book.rules.items()
        if name not in closed and (not offer.is_at_home or name in vocabulary.rules_at_home)
    }


def prompt(ad: RedactedText, rules: Iterable[Rule]) -> prompts.Prompt:
    meanings = {rule.id: rule.catches for rule in rules} | {_ABSTAIN: "No rule fits."}
    quote = prompts.text(_LONGEST_QUOTE)
    flag = prompts.record(quote=quote, rule=prompts.one_of(meanings))
    return prompts.Prompt(
        name="ad",
        task=_TASK + "\n".join(f"{name}: {meaning}" for name, meaning in meanings.items()),
        data={"ad": ad},
        schema=prompts.record(
            **dict.fromkeys(_FIELDS, prompts.several(quote, _MOST_QUOTES)),
            flags=prompts.several(flag, _MOST_QUOTES),
        ),
        longest_answer=1200,
    )


def locate(
    answer: Answer, offer: Offer, rules: dict[str, Rule], vocabulary: Vocabulary
) -> Pointers:
    ad = Wording(offer.text)

    def offered(quote: str, rule: str | None = None) -> Span | None:
        plain = rule is not None and rule not in vocabulary.rules_met_by_a_lack
        spans = (ad.span(*found) for found in ad.find(words(unescape(quote))))
        return next(
            (span for span in spans if _is_offered(span, offer, in_a_plain_clause=plain)), None
        )

    extracted = [
        Extracted(field=field, span=span)
        for key, field in _FIELDS.items()
        for quote in getattr(answer, key)[:_MOST_QUOTES]
        if (span := offered(quote))
    ]
    flags = {
        flag.rule: span
        for flag in answer.flags or ()
        if flag.rule in rules and (span := offered(flag.quote, flag.rule))
    }
    gravest = [(name, flags[name]) for name in rules if name in flags][:_MOST_QUOTES]
    return Pointers(extracted=tuple(dict.fromkeys(extracted)), flags=tuple(gravest))


def findings(pointers: Pointers, ad: RedactedText, book: Rulebook) -> tuple[Finding, ...]:
    return tuple(book.rules[name].finding(ad, span, "model") for name, span in pointers.flags)


def _is_offered(span: Span, offer: Offer, *, in_a_plain_clause: bool) -> bool:
    """In a plain clause nothing is negated: no part of "paspor tidak ditahan" is a flag."""
    start, end = span
    clauses = {
        phrase.clause for phrase in offer.phrases if start < phrase.end and phrase.start < end
    }
    is_plain = not any(p.scope is Scope.ABSENT for p in offer.phrases if p.clause in clauses)
    return (
        end - start <= _LONGEST_QUOTE
        and offer.asserts(span)
        and (is_plain or not in_a_plain_clause)
    )

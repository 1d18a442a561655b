"""Proposes lines from the returned pages: a model where there is one, and code."""

from collections.abc import Iterator, Sequence
from itertools import islice

from pydantic import BaseModel

from awas_core.evidence import prompts
from awas_core.evidence.gate import FEWEST_WORDS, Proposal
from awas_core.evidence.pages import Page
from awas_core.evidence.sentences import sentences
from awas_core.evidence.subject import Subject
from awas_core.evidence.vocabulary import Vocabulary
from awas_core.evidence.weigh import weigh
from awas_core.evidence.wording import Wording, count_words, words

_MOST_LINES = 5
_MOST_READ = 20
_MOST_PICKS_OF_A_KIND = 2
_LONGEST_QUOTE = 500
_LONGEST_CHUNK = 1500
_MOST_CHUNKS = 3
_TASK = f"""\
A family is weighing a job offer. From the pages, choose up to {_MOST_LINES} sentences that they \
should read: what is reported about this very company, good or bad, then warnings about such \
work in this destination. Skip advertisements, and companies with a merely similar name.
url: the page's url, unchanged. quote: one whole sentence of at least {FEWEST_WORDS} words, \
copied letter for letter from one passage. claim: what it shows, in a few words.
If nothing bears on the offer, give an empty list."""


class Answer(BaseModel):
    lines: list[Proposal]
    """Without the claims: a model's own words go no further than this."""

    def proposals(self) -> list[Proposal]:
        return [
            Proposal(url=line.url, quote=line.quote[:_LONGEST_CHUNK])
            for line in self.lines[:_MOST_READ]
        ]


def prompt(subject: Subject, pages: Sequence[Page]) -> prompts.Prompt:
    """It holds nothing of the ad but its subject, so like ads share one answer."""
    url = prompts.text(max(len(page.url) for page in pages))
    most = min(_MOST_LINES, sum(len(sentences(c.text)) for page in pages for c in page.chunks))
    line = prompts.record(url=url, quote=prompts.text(_LONGEST_QUOTE), claim=prompts.text(120))
    return prompts.Prompt(
        name="lines",
        task=_TASK,
        data={
            "companies": list(subject.companies),
            "destination": list(subject.country_names),
            "job": subject.job,
            "pages": [
                {
                    "url": page.url,
                    "title": page.title,
                    "passages": [c.text[:_LONGEST_CHUNK] for c in page.chunks[:_MOST_CHUNKS]],
                }
                for page in pages
            ],
        },
        schema=prompts.record(lines=prompts.several(line, most)),
        longest_answer=1500,
    )


def pick(
    subject: Subject, pages: Sequence[Page], vocabulary: Vocabulary, *, harm_only: bool
) -> list[Proposal]:
    """Code's choice: reports of harm, other lines on the company, warnings on the destination."""
    weighed = [(weigh(p.quote, subject.companies, vocabulary), p) for p in _sentences(pages)]
    kinds = [
        (line for bearing, line in weighed if bearing == "harm"),
        (line for bearing, line in weighed if bearing == "mention"),
        (
            line
            for bearing, line in weighed
            if bearing == "background" and _warns(Wording(line.quote), subject, vocabulary)
        ),
    ]
    wanted = kinds[:1] if harm_only else kinds
    return [line for kind in wanted for line in islice(kind, _MOST_PICKS_OF_A_KIND)]


def _sentences(pages: Sequence[Page]) -> Iterator[Proposal]:
    quotes = {
        chunk.text[start:end]: page.url
        for page in pages
        for chunk in page.chunks
        for start, end in sentences(chunk.text)
    }
    for quote, url in quotes.items():
        if count_words(quote) >= FEWEST_WORDS and len(quote) <= _LONGEST_QUOTE:
            yield Proposal(url=url, quote=quote)


def _warns(sentence: Wording, subject: Subject, vocabulary: Vocabulary) -> bool:
    return any(any(sentence.find(words(name))) for name in subject.country_names) and any(
        map(sentence.matches, (vocabulary.warnings, vocabulary.wrongs))
    )

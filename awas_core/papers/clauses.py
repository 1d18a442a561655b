"""Which terms a paper's sentences state, going by the concepts in each."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from awas_core.papers.sentences import Mention, actor, mentions_in
from awas_core.rulebook.paper_words import PaperWords, Way
from awas_core.text import fold

_LONGEST_OPENING = 200
_ITEM = r"\(?\w\w?[.)]|[-*•]"
_HEADING = re.compile(r"[\w ]{1,50}")
_SENTENCE_END = re.compile(
    r"(?<!\brp\.)(?<!\bno\.)(?<!\bpt\.)(?<!\s\w\.)(?<!^\w\.)(?<=[.;])\s"
    rf"|\n(?=\s*(?:(?:{_ITEM})\s|(?:pasal|butir|fasal|article|clause) \d|[^\n,]{{0,25}}:))"
)


def terms_in(text: str, words: PaperWords) -> dict[str, bool]:
    """Each term that is stated, and whether plainly enough for its rule's full weight."""
    stated: dict[str, bool] = {}
    for sentence in _sentences(text):
        mentions = mentions_in(sentence, words)
        said = _meanings(mentions)
        for name, term in words.terms.items():
            ways = [way for way in term.ways if said.isdisjoint(term.unless | way.unless)]
            for way in (way for way in ways if _is_said(way, mentions)):
                is_plain = not way.softened and said.isdisjoint(term.softened_by)
                stated[name] = stated.get(name) or is_plain
    return {name: stated[name] for name in words.terms if name in stated}


def is_protective(excerpt: str, text: str, words: PaperWords) -> bool:
    """Whether the excerpt is from a sentence that forbids something or makes the company pay."""
    ending = " ".join(fold(excerpt).text.strip().rpartition("\n")[2].split()[-4:]).rstrip(".;")
    mentions = mentions_in(next((it for it in _sentences(text) if ending in it), ""), words)
    payers = (actor(mentions, at) for at, it in enumerate(mentions) if it.meaning == "pays")
    return "company" in payers or not words.protects.isdisjoint(_meanings(mentions))


def _sentences(text: str) -> Iterator[str]:
    """Each item of a list is read after the heading or the words that open the list."""
    opening = ""
    for sentence in (" ".join(it.split()) for it in _SENTENCE_END.split(fold(text).text)):
        item = re.match(rf"(?:{_ITEM}) ", sentence)
        opening = opening if item else ""
        yield f"{opening} {sentence[item.end() if item else 0 :]}"
        if sentence.endswith(":") or (not item and _HEADING.fullmatch(sentence)):
            opening = sentence[-_LONGEST_OPENING:]


def _meanings(mentions: Sequence[Mention]) -> set[str]:
    """A denied concept is there too: "no refund on withdrawal" still speaks of withdrawing."""
    handed = (f"to {it.concept}" for it in mentions if it.follows == "to")
    return {*handed, *(it.concept for it in mentions), *(it.meaning for it in mentions)}


def _is_said(way: Way, mentions: Sequence[Mention]) -> bool:
    acts, *others = way.says
    for stretch in _unbroken(mentions) if way.unbroken else [mentions]:
        said = _meanings(stretch)
        if not any(said.isdisjoint(concepts) for concepts in others) and any(
            mention.meaning in acts and way.by in (None, actor(stretch, at))
            for at, mention in enumerate(stretch)
        ):
            return True
    return False


def _unbroken(mentions: Sequence[Mention]) -> list[Sequence[Mention]]:
    starts = [at for at, mention in enumerate(mentions) if not mention.follows]
    return [mentions[start:end] for start, end in pairwise([*starts, len(mentions)])]
